package props

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A Bang is the jagged star of a comic. Its size is in pixels.
type Bang struct{ Size int }

// Paint implements canvas.Picture.
func (b Bang) Paint() *image.RGBA {
	const spikes = 13
	return pixels.PaintRound(b.Size, b.Size, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		turn := (p.Angle()/(2*math.Pi) + 0.5) * spikes
		spike, along := math.Modf(turn)
		tip := 0.72 + 0.28*pixels.Hash(int(spike)%spikes, 3)
		edge := 1 / (1/tip + (1/0.5-1/tip)*math.Abs(2*along-1)) // straight sides
		inside := func(scale float64) float64 { return cover((p.Len() - edge*scale) * 0.45) }
		c := pixels.Hex(0xf0452a).To(0xff9a1f, inside(0.88)).To(pixels.Hex(0xffe14d).Colour(), inside(0.7))
		return c.To(pixels.Hex(0xfffbe6).Colour(), inside(0.45)).Alpha(inside(1))
	})
}

// billow is how thick a cloud is at a point: 1 in its heart, and under 0 outside its ragged edge.
func billow(p geom.Point, shape int) float64 {
	p, r := p.Move(float64(shape)*7.3+20, 20), p.Len()
	fold := func(scale, slant float64) float64 { // each is turned its own way, or the noise's grid would show
		return math.Abs(2*pixels.Noise((p.X+slant*p.Y)*scale, (p.Y-slant*p.X)*scale) - 1)
	}
	return 0.62 - r*r*1.25 + 0.38*fold(2, 0.5) + 0.18*fold(3.8, -0.8) + 0.05*fold(9, 0.3)
}

// A Fireball is white hot in its heart and red at its edge.
type Fireball struct{ Size, Shape int }

// Paint implements canvas.Picture.
func (f Fireball) Paint() *image.RGBA {
	return pixels.PaintRound(f.Size, f.Size, func(p geom.Point, _ func(float64) float64) pixels.Colour {
		if p.Len() > 1 {
			return pixels.Colour{}
		}
		heat := billow(p, f.Shape)
		c := pixels.Hex(0xb8241a).To(0xff6a1a, pixels.Smooth(0.04, 0.26, heat))
		c = c.To(pixels.Hex(0xffc12e).Colour(), pixels.Smooth(0.34, 0.52, heat))
		return c.To(pixels.Hex(0xfff8d6).Colour(), pixels.Smooth(0.62, 0.9, heat)).Alpha(pixels.Smooth(0, 0.07, heat))
	})
}

// Smoke is one pale, ragged cloud, lit from the upper left.
type Smoke struct{ Size, Shape int }

// Paint implements canvas.Picture.
func (s Smoke) Paint() *image.RGBA {
	return pixels.PaintRound(s.Size, s.Size, func(p geom.Point, _ func(float64) float64) pixels.Colour {
		if p.Len() > 1 {
			return pixels.Colour{}
		}
		thick := billow(p, s.Shape)
		lit := thick - billow(p.Move(-0.05, -0.07), s.Shape)
		return pixels.Hex(0x77727e).To(0xf0ecf0, 0.5+1.7*lit).Alpha(pixels.Smooth(0, 0.28, thick))
	})
}
