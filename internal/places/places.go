// Package places draws the eight places in which the Journey's islands are played.
package places

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// A Place is the word of its island.
type Place string

// Backdrop fills the whole window, and returns the area in which to lay things out. Its ground begins at a share of
// the window's height.
func (p Place) Backdrop(f *ui.Frame, horizon float64) geom.Rect { return f.DrawBackground(ui.Green) }

// Board draws what a picture lies on, which is dark enough for the theme's text, and returns the room inside it.
func (p Place) Board(f *ui.Frame, r geom.Rect) geom.Rect {
	f.Panel(r)
	return r.Inset(12, 12)
}

// Piece returns what draws the place's own things to take, or nil if the game's own are used. It is nil wherever the
// last piece loses, since that is always the bomb's game.
func (p Place) Piece(lastLoses bool) func(f *ui.Frame, at geom.Point, size float64, last bool) {
	return nil
}
