//go:build !linux && !js

package sound

// hushDriver has nothing to do: only ALSA writes to standard error.
func hushDriver() {}
