//go:build !linux && !js

package sound

// silenceDriverLog has nothing to do: only ALSA writes to standard error.
func silenceDriverLog() {}
