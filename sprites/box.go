package sprites

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// grain is wood with its fibres along one axis. The box is the largest sprite,
// so its noise is worked out for each line instead of each pixel.
type grain struct {
	fibres []float64 // across the plank
	drift  []float64 // along it
}

func newGrain(length int, unit float64) grain {
	g := grain{make([]float64, 2*length+2), make([]float64, length+1)}
	for i := range g.fibres {
		x := float64(i) / unit
		g.fibres[i] = 0.86 + 0.12*pixels.Noise(x*1.1, 0.5) + 0.13*pixels.Noise(x*4.6, 7.5)
	}
	for i := range g.drift {
		g.drift[i] = min(unit*(1.1*pixels.Noise(float64(i)/unit/9, 3.5)+0.25*pixels.Noise(float64(i)/unit/2.5, 5.5)),
			float64(length))
	}
	return g
}

func (g grain) at(along, across float64) float64 {
	x := across + g.drift[int(along)%len(g.drift)]
	i := int(x)
	return g.fibres[i] + (g.fibres[i+1]-g.fibres[i])*(x-float64(i))
}

// paintBox shows the box from above, with a strip of its front. Its rim is 7.5%
// of the shorter side, and the front half of that.
func paintBox(w, h int, closed bool) *image.RGBA {
	const pine, shade pixels.Hex = 0xd89a55, 0x9a5f2b
	width, rim := float64(w), 0.075*float64(min(w, h))
	top := geom.Rect{W: width, H: float64(h) - rim/2}
	wood, centre := newGrain(max(w, h), rim/2.6), top.Centre()
	plank := (top.H - 2*rim) / 5
	return pixels.Paint(w, h, func(p geom.Point) pixels.Colour {
		q := p.Sub(centre)
		outer := pixels.Box(q, top.W/2, top.H/2, rim*0.65)
		inner := pixels.Box(q, top.W/2-rim, top.H/2-rim, rim*0.3)
		light := (p.X/width + p.Y/top.H) / 2
		var c pixels.Colour
		if inner < 0.5 {
			row := (p.Y - rim) / plank
			seam := pixels.Cover(math.Abs(row-math.Round(row))*plank - rim/30)
			tone := wood.at(p.X+(math.Floor(row)+1)*width*0.37, p.Y) * (0.94 + 0.1*pixels.Hash(int(row), 4)) *
				(1 - 0.45*seam)
			if closed {
				c = pine.To(shade, light).Lit(tone * (1 - 0.3*pixels.Smooth(-rim/4, 0, inner)))
			} else { // the walls nearest the light shade the floor
				open := pixels.Smooth(0, 2.6*rim, p.Y-rim*0.6) * pixels.Smooth(-rim, 1.6*rim, p.X-rim)
				c = pixels.Hex(0x6a3f1b).Colour().Lit(tone * (0.4 + 0.6*open) * (1 - 0.3*pixels.Smooth(-rim, 0, inner)))
			}
		}
		if inner > -0.5 {
			front := pixels.Hex(0x573113).Colour().Lit(wood.at(p.X, p.Y))
			front = front.Alpha(pixels.Cover(pixels.Box(q.Move(0, -rim/2), top.W/2, top.H/2, rim*0.65)))
			frame := pine.To(shade, light).Lit(rimTone(wood, p, q, top, rim, outer, inner))
			frame = frame.Under(nail(geom.Pt(math.Abs(q.X)-top.W/2+rim*0.55, math.Abs(q.Y)-top.H/2+rim*0.55), q,
				rim*0.19))
			c = c.To(front.To(frame, pixels.Cover(outer)), pixels.Cover(-inner))
		}
		return c
	})
}

// rimTone shades four mitred planks with bevelled edges.
func rimTone(wood grain, p, q geom.Point, top geom.Rect, rim, outer, inner float64) float64 {
	mitre := (math.Abs(q.X) - top.W/2) - (math.Abs(q.Y) - top.H/2)
	tone, faces := wood.at(p.X, p.Y), q.Y
	if mitre > 0 {
		tone, faces = wood.at(p.Y, p.X)*0.97, q.X
	}
	bevel := pixels.Smooth(-rim/6, 0, outer) - pixels.Smooth(rim/6, 0, inner)
	return tone * (1 - math.Copysign(0.24, faces)*bevel) * (1 - 0.3*pixels.Cover(math.Abs(mitre)-0.3))
}

// nail is the head at an offset that is mirrored into the corner that holds q.
func nail(mirrored, q geom.Point, radius float64) pixels.Colour {
	r := mirrored.Len()
	if r > radius*1.5 {
		return pixels.Colour{}
	}
	lean := towardsLight(geom.Pt(mirrored.X*math.Copysign(1, q.X), mirrored.Y*math.Copysign(1, q.Y))) / radius
	head := pixels.Hex(0x59616b).To(0xf2f5f8, 0.5+0.6*lean).Alpha(pixels.Cover(r - radius))
	return pixels.Black.Alpha(0.4 * pixels.Smooth(radius*1.5, radius, r)).Under(head)
}
