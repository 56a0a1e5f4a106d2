// Package props paints what the great moments of a game need: its prize, and its explosion.
package props

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A Jewel is a cut ruby in a gold setting with pearls round it, to be laid on a coin. Its size is in pixels.
type Jewel struct{ Size int }

// Paint implements canvas.Picture.
func (j Jewel) Paint() *image.RGBA {
	const sides, stone, table = 8, 0.52, 0.28
	const step = 2 * math.Pi / sides
	light := geom.Pt(-0.6, -0.8)
	return pixels.PaintRound(j.Size, j.Size, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		side := geom.Polar(1, math.Round(p.Angle()/step)*step)
		out, facing := p.Dot(side), side.Dot(light)
		c := pixels.Hex(0x5a3204).Alpha(0.7 * pixels.Smooth(stone+0.2, stone+0.08, out+0.03*facing))
		c = c.To(pixels.Hex(0xc4861c).To(0xfff4c2, 0.55+0.45*facing), cover(out-stone-0.09))
		c = c.To(pixels.Hex(0x6e0620).To(0xff5a70, 0.45+0.5*facing), cover(out-stone))
		c = c.To(pixels.Hex(0xd0123c).To(0xff8a9a, 0.35+1.5*p.Dot(light)), cover(out-table))
		glint := p.Move(0.2, 0.25)
		c = c.To(pixels.White.Colour(), cover(math.Sqrt(math.Abs(glint.X))+math.Sqrt(math.Abs(glint.Y))-0.45))
		pearl := p.Sub(side.Mul(0.84))
		c = c.To(pixels.Hex(0x7a4a0a).Colour(), cover(pearl.Len()-0.105))
		return c.To(pixels.Hex(0x2f9fd8).To(0xffffff, 0.55+7*pearl.Dot(light)), cover(pearl.Len()-0.08))
	})
}

// Rays are white beams that fade away from their centre.
type Rays struct{ Size int }

// Paint implements canvas.Picture.
func (r Rays) Paint() *image.RGBA {
	return pixels.PaintRound(r.Size, r.Size, func(p geom.Point, _ func(float64) float64) pixels.Colour {
		beam := pixels.Smooth(-0.25, 0.25, math.Cos(12*p.Angle()))
		return pixels.White.Alpha(pixels.Smooth(1, 0.25, p.Len()) * (0.2 + 0.8*beam))
	})
}
