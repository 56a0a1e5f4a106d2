package ui

import (
	"image"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// Bubble draws the paper of a robot's words. Its tail is centred in a square on the body's edge.
func (f *Frame) Bubble(body, tail geom.Rect, radius float64) {
	paper := pixels.Hex(0xfbf3df).Colour()
	f.Shadow(body.Move(1, 4), radius, 8, pixels.Black.Alpha(0.3))
	f.Painted(func(size image.Point) canvas.Picture { return diamond{size.X} }, tail, canvas.Look{Tint: paper})
	f.Fill(body, radius, paper)
}

// A diamond is a bubble's tail: whichever edge it lies on, one point shows.
type diamond struct{ size int }

func (d diamond) Paint() *image.RGBA {
	whole, half := float64(d.size), float64(d.size)/2
	corners := []geom.Point{geom.Pt(half, 0), geom.Pt(whole, half), geom.Pt(half, whole), geom.Pt(0, half)}
	return pixels.Paint(d.size, d.size, func(p geom.Point) pixels.Colour {
		return pixels.White.Alpha(pixels.Cover(pixels.Polygon(p, corners)))
	})
}
