package table

import (
	"image"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A diamond is a bubble's tail: whichever edge it lies on, one point shows.
type diamond struct{ size int }

func tail(size image.Point) canvas.Picture { return diamond{size.X} }

func (d diamond) Paint() *image.RGBA {
	whole, half := float64(d.size), float64(d.size)/2
	corners := []geom.Point{geom.Pt(half, 0), geom.Pt(whole, half), geom.Pt(half, whole), geom.Pt(0, half)}
	return pixels.Paint(d.size, d.size, func(p geom.Point) pixels.Colour {
		return pixels.White.Alpha(pixels.Cover(pixels.Polygon(p, corners)))
	})
}
