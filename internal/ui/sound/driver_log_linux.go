package sound

import "github.com/ebitengine/purego"

// silenceDriverLog stops ALSA from printing a page of complaints when there is no device.
func silenceDriverLog() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_NOW|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
