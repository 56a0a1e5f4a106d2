package ui

import (
	"image"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
)

// Snapshot paints a still drawing of a size in units into memory, for a page to print.
func Snapshot(words *lang.Language, size geom.Point, scale float64, draw func(f *Frame, area geom.Rect)) *image.RGBA {
	area, f := geom.Rect{W: size.X, H: size.Y}, &Frame{}
	f.Reset(View{
		Size: image.Pt(int(size.X*scale), int(size.Y*scale)), Scale: scale, Safe: area, Seen: area,
		Theme: NewTheme(false), Words: words, Touch: true, ReducedMotion: true,
	}, &State{})
	draw(f, area)
	return f.Snapshot()
}
