package places

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/scenery"
	"lastone/internal/ui"
	"lastone/sprites"
)

// Piece returns what draws the place's own things to take, or nil if the game's own are used. It is nil wherever the
// last piece loses, since that is always the bomb's game.
func (p Place) Piece(lastLoses bool) func(f *ui.Frame, at geom.Point, size float64, last bool) {
	pieces := p.style().pieces
	if lastLoses || pieces == nil {
		return nil
	}
	return func(f *ui.Frame, at geom.Point, size float64, last bool) {
		piece := pieces[0]
		if last {
			piece = pieces[1]
		}
		glow(f, at.Move(size*0.07, size*0.15).Square(size*1.35), pixels.Black.Alpha(0.8))
		// Even sizes halve the pictures that a growing piece needs.
		across := max(f.Pixels(size)&^1, 2)
		drawProp(f, scenery.PropPicture{Prop: piece, Scale: float64(across) / scenery.PieceSize}, at, pixels.White.Colour(), 0)
	}
}

// PieceIn is Piece for a game of one pile or of several. Any piece of several piles may be the last, so the one that
// wins is crowned and keeps its colour.
func (p Place) PieceIn(severalPiles, lastLoses bool) func(f *ui.Frame, at geom.Point, size float64, last bool) {
	draw := p.Piece(lastLoses)
	if draw == nil || !severalPiles || lastLoses {
		return draw
	}
	return func(f *ui.Frame, at geom.Point, size float64, last bool) {
		draw(f, at, size, false)
		if last {
			f.Sprite(sprites.Crown, 0, at.Move(size*0.3, -size*0.36).Square(size*0.62), canvas.Look{Angle: 0.6})
		}
	}
}

// Keepsake draws the i-th of the small things that a beaten host gives away.
func (p Place) Keepsake(f *ui.Frame, at geom.Point, size float64, i int) {
	const dieWidth = 32
	switch piece := p.Piece(false); {
	case piece != nil:
		piece(f, at, size, i%3 == 0)
	case p == "bomb":
		f.Sprite(sprites.Pebble, i, at.Square(size), canvas.Look{})
	case p == "dice":
		die := scenery.PropPicture{Prop: scenery.Die, Scale: float64(f.Pixels(size)) / dieWidth}
		drawProp(f, die, at.Move(0, size/2), pixels.White.Colour(), 0)
	default:
		f.Sprite(sprites.Coin, 0, at.Square(size), canvas.Look{})
	}
}
