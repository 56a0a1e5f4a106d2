package places

import (
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/scenery"
	"lastone/internal/ui"
	"lastone/sprites"
)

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

// DrawRamparts is the castle's Backdrop without its distant tower, for a scene that has the tower close by.
func DrawRamparts(f *ui.Frame, horizon float64) geom.Rect {
	v := windowVista(f, horizon)
	v.castleSky()
	v.ramparts()
	return f.Margins()
}

// DrawTower stands the Overlord's tower on the foot of r, as large as fits, and returns what it fills.
func DrawTower(f *ui.Frame, r geom.Rect) geom.Rect {
	const width, height = 100, 142
	floodlit := pixels.White.Colour().Lit(1.45)
	scale := math.Floor(min(r.W/width, r.H/height)*f.Scale*16) / 16
	if scale > 0 {
		drawProp(f, scenery.PropPicture{Prop: scenery.Tower, Scale: scale}, r.At(0.5, 1), floodlit, 0)
	}
	w, h := width*scale/f.Scale, height*scale/f.Scale
	return r.At(0.5, 1).Move(0, -h/2).Box(w, h)
}
