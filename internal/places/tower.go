package places

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/scenery"
	"lastone/internal/ui"
)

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
