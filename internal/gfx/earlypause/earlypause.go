// Package earlypause splits the start of the program in two, for a page that would freeze throughout it.
//
// Go initialises each package once its imports are ready, and otherwise in the order of their paths. Importing regexp
// puts this one after most of the standard library, and before Ebitengine compiles its shaders, which takes as long.
package earlypause

import (
	_ "regexp" // only for the order

	"lastone/internal/gfx/pixels"
)

func init() { pixels.GiveWay() }
