package platform

import "github.com/ebitengine/purego"

// returnFreedTextures has glibc give large blocks back to the system. With no graphics card textures live in its
// heap, and once it has seen a large one freed, it would keep the room of all that follow.
func returnFreedTextures() {
	const mmapThreshold, large = -3, 128 << 10
	if address, err := purego.Dlsym(purego.RTLD_DEFAULT, "mallopt"); err == nil {
		var mallopt func(option, value int32) int32
		purego.RegisterFunc(&mallopt, address)
		mallopt(mmapThreshold, large)
	}
}
