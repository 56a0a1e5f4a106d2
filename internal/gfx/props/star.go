package props

import (
	"image"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A Surface shows pictures. A canvas is one, and so is a frame.
type Surface interface {
	Painted(sized func(size image.Point) canvas.Picture, r geom.Rect, look canvas.Look)
}

// DrawStar draws a gold star in the middle of r, or the socket that waits for one.
func DrawStar(on Surface, r geom.Rect, earned bool) { DrawStarAs(on, r, earned, canvas.Look{}) }

// DrawStarAs is DrawStar for a star that turns, grows or fades.
func DrawStarAs(on Surface, r geom.Rect, earned bool, look canvas.Look) {
	sized := func(size image.Point) canvas.Picture { return star{size.X, earned} }
	on.Painted(sized, r.Centre().Square(min(r.W, r.H)), look)
}

type star struct {
	size   int
	earned bool
}

func (s star) Paint() *image.RGBA {
	corners := pixels.Star(5, 0.88, 0.43)
	return pixels.PaintRound(s.size, s.size, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		p.Y -= 0.07
		edge := pixels.Polygon(p, corners) - 0.13
		rim, face := pixels.Hex(0x93a6ab).Colour(), pixels.Hex(0x12222a).Alpha(0.35)
		if s.earned {
			rim, face = pixels.Hex(0x96560c).Colour(), pixels.Hex(0xfff0a8).To(0xf5a81f, pixels.Unit(0.5+0.4*p.X+0.7*p.Y))
		}
		return rim.To(face, cover(edge+0.1)).Alpha(cover(edge))
	})
}
