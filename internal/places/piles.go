package places

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/sprites"
)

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
