package notebook

import (
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/robots"
	"lastone/internal/ui"
	"lastone/sprites"
)

// drawBorder draws a sheet with a gilt border, and returns the room inside it.
func drawBorder(f *ui.Frame, r geom.Rect) geom.Rect {
	drawSheet(f, r, rightPaper)
	step := f.Pick(10, 6, 3)
	f.Outline(r.Inset(step, step), 8, step*0.6, gilt.Colour())
	inner := r.Inset(2*step, 2*step)
	f.Outline(inner, 4, 1.2, gilt.Colour())
	for corner := range 4 {
		props.DrawStar(f, inner.Inset(-step/2, -step/2).At(float64(corner%2), float64(corner/2)).Square(step*3.6), true)
	}
	return inner.Inset(step*1.5, step)
}

// drawRosette draws a gold medal with a crown on it, whose ribbons hang below its size.
func drawRosette(f *ui.Frame, at geom.Point, size float64) {
	disc := func(centre geom.Point, share float64, colour pixels.Hex) {
		f.Mark(canvas.Disc, centre.Square(size*share), colour.Colour(), canvas.Look{})
	}
	for _, side := range []float64{-1, 1} {
		f.Line(at, at.Move(side*size*0.28, size*0.74), size*0.24, pixels.Hex(0xc43d3d).Colour())
		f.Line(at, at.Move(side*size*0.28, size*0.74), size*0.05, pixels.Hex(0xffdf8a).Colour())
	}
	const petals = 16
	for i := range petals {
		disc(at.Add(geom.Polar(size*0.41, 2*math.Pi*float64(i)/petals)), 0.19, gilt)
	}
	disc(at, 0.86, 0xf6c453)
	disc(at, 0.72, gilt)
	disc(at, 0.67, 0x2e2850)
	f.Sprite(sprites.Crown, 0, at.Move(0, -size*0.02).Box(size*0.5, size*0.41), canvas.Look{})
}

// drawCast has the hosts cheer on both sides of the rosette, or under it where there is the height.
func drawCast(f *ui.Frame, r geom.Rect, age float64) {
	cast := robots.All()
	columns, rows, middle := len(cast), 1, 0.0
	if r.H > r.W*0.4 {
		columns, rows = len(cast)/2, 2
		top := r.CutTop(r.H*0.36, 0)
		drawRosette(f, top.At(0.5, 0.42), top.H*0.72)
	} else {
		middle = min(r.H*0.74, r.W*0.22)
		drawRosette(f, r.At(0.5, 0.42), middle)
	}
	width := (r.W - middle) / float64(columns)
	height := min(r.H/float64(rows), width*1.5)
	for i, robot := range cast {
		column, rowsBelow := i%columns, rows-i/columns
		stand := geom.Rect{X: r.X + float64(column)*width, Y: r.Bottom() - float64(rowsBelow)*height, W: width, H: height}
		if 2*column >= columns {
			stand.X += middle
		}
		robot.Draw(f, stand.Inset(2, 2), robots.Pose{Mood: robots.Cheering, Age: age})
	}
}
