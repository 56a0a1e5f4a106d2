package robots

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
)

// Draw shows the whole robot as large as fits, standing on the bottom of r. It returns where its hands are, the
// viewer's left one first.
func (r Robot) Draw(f *ui.Frame, area geom.Rect, pose Pose) (hands [2]geom.Point) {
	r.DrawHead(f, area, pose)
	return [2]geom.Point{area.At(0.2, 0.9), area.At(0.8, 0.9)}
}

// DrawHead shows the head alone, as large as fits.
func (r Robot) DrawHead(f *ui.Frame, area geom.Rect, _ Pose) {
	r.DrawHand(f, area.Centre(), min(area.W, area.H))
}

// DrawHand shows one hand by itself.
func (r Robot) DrawHand(f *ui.Frame, at geom.Point, size float64) {
	f.Mark(canvas.Disc, at.Square(size), pixels.Seat(int(r)).Colour(), canvas.Look{})
}
