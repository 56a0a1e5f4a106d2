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

func (g *grain) at(along, across float64) float64 {
	x := across + g.drift[int(along)%len(g.drift)]
	i := int(x)
	return g.fibres[i] + (g.fibres[i+1]-g.fibres[i])*(x-float64(i))
}

const (
	pine, pineShade pixels.Hex = 0xd89a55, 0x9a5f2b
	boxFloor        pixels.Hex = 0x6a3f1b
)

// A box is seen from above, with a strip of its front. Its rim is 7.5% of the shorter side, and the front half of that.
type box struct {
	top    geom.Rect
	rim    float64
	wood   grain
	closed bool
}

func paintBox(w, h int, closed bool) *image.RGBA {
	rim := 0.075 * float64(min(w, h))
	b := &box{geom.Rect{W: float64(w), H: float64(h) - rim/2}, rim, newGrain(max(w, h), rim/2.6), closed}
	return pixels.PaintRows(w, h, func(y int, row []pixels.Colour) {
		b.paintPlanks(float64(y)+0.5, row)
		for x := 0; x < w; x++ {
			p := geom.Pt(float64(x)+0.5, float64(y)+0.5)
			inner := pixels.Box(p.Sub(b.top.Centre()), b.top.W/2-rim, b.top.H/2-rim, rim*0.3)
			row[x] = row[x].Lit(1 - 0.3*pixels.Smooth(-b.shadow(), 0, inner))
			if inner > -0.5 {
				row[x] = row[x].To(b.frame(p, inner), pixels.Cover(-inner))
			} else if beyond := -inner - b.shadow(); beyond > 0 {
				x += int(beyond)
			}
		}
	})
}

// shadow is how far the rim darkens the planks.
func (b *box) shadow() float64 {
	if b.closed {
		return b.rim / 4
	}
	return b.rim
}

// paintPlanks fills a row of the lid or the floor.
func (b *box) paintPlanks(y float64, row []pixels.Colour) {
	rim, width := b.rim, b.top.W
	plank := (b.top.H - 2*rim) / 5
	if y < rim-1 || y > b.top.H-rim+1 {
		return
	}
	place := (y - rim) / plank
	seam := pixels.Cover(math.Abs(place-math.Round(place))*plank - rim/30)
	tone, shift := (0.94+0.1*pixels.Hash(int(place), 4))*(1-0.45*seam), max(math.Floor(place)+1, 0)*width*0.37
	light, dark, floor, open := pine.Colour(), pineShade.Colour(), boxFloor.Colour(), pixels.Smooth(0, 2.6*rim, y-rim*0.6)
	for i := range row {
		x := float64(i) + 0.5
		lit := tone * b.wood.at(x+shift, y)
		if b.closed {
			row[i] = light.To(dark, (x/width+y/b.top.H)/2).Lit(lit)
		} else { // the walls nearest the light shade the floor
			row[i] = floor.Lit(lit * (0.4 + 0.6*open*pixels.Smooth(-rim, 1.6*rim, x-rim)))
		}
	}
}

// frame is the colour of the rim and the front, at a point that is a distance outside the planks.
func (b *box) frame(p geom.Point, inner float64) pixels.Colour {
	top, rim, q := b.top, b.rim, p.Sub(b.top.Centre())
	outer := pixels.Box(q, top.W/2, top.H/2, rim*0.65)
	frame := pine.Colour().To(pineShade.Colour(), (p.X/top.W+p.Y/top.H)/2).Lit(rimTone(&b.wood, p, q, top, rim, outer, inner))
	frame = frame.Under(nail(geom.Pt(math.Abs(q.X)-top.W/2+rim*0.55, math.Abs(q.Y)-top.H/2+rim*0.55), q, rim*0.19))
	if outer <= -0.5 {
		return frame
	}
	front := pixels.Hex(0x573113).Colour().Lit(b.wood.at(p.X, p.Y))
	return front.Alpha(pixels.Cover(pixels.Box(q.Move(0, -rim/2), top.W/2, top.H/2, rim*0.65))).To(frame, pixels.Cover(outer))
}

// rimTone shades four mitred planks with bevelled edges.
func rimTone(wood *grain, p, q geom.Point, top geom.Rect, rim, outer, inner float64) float64 {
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
