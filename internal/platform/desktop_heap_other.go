//go:build !linux && !js

package platform

func returnFreedTextures() {}
