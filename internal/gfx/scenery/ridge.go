package scenery

import (
	"image"
	"math"

	"lastone/internal/gfx/pixels"
)

// A Skyline is the shape of a ridge's top.
type Skyline uint8

// The skylines.
const (
	Hills Skyline = iota
	Peaks
	Mesas
	Forest
	Headland // it rises from nothing at both ends
)

// A Ridge is a strip of distant land. It is filled column by column, since it may be as wide as the window.
type Ridge struct {
	Skyline   Skyline
	Waves     float64 // how many summits it has
	Phase     float64 // in waves
	Top, Foot pixels.Hex
	Size      image.Point
}

// Height is the share of the strip that is land, at a share of its width.
func (r Ridge) Height(across float64) float64 {
	x := across*r.Waves + r.Phase
	zigzag := func(x float64) float64 { return math.Abs(2*(x-math.Floor(x)) - 1) }
	switch r.Skyline {
	case Peaks:
		return 0.2 + 0.5*zigzag(x) + 0.2*zigzag(x*0.43+0.2) + 0.09*zigzag(x*3.3)
	case Mesas:
		return 0.2 + 0.45*pixels.Smooth(0.4, 0.56, zigzag(x)) + 0.25*pixels.Smooth(0.6, 0.68, zigzag(x*0.61)) +
			0.08*pixels.Noise(x*9, 0)
	case Forest:
		return 0.3 + 0.2*math.Sin(x*0.3) + (0.28+0.2*pixels.Hash(int(x), 3))*(1-zigzag(x))
	case Headland:
		return 0.98 * pixels.Smooth(0, 0.42, across) * pixels.Smooth(1, 0.66, across)
	default:
		return 0.6 + 0.27*math.Cos(2*math.Pi*x) + 0.12*math.Cos(2*math.Pi*x*0.43+1)
	}
}

// Paint implements canvas.Picture.
func (r Ridge) Paint() *image.RGBA {
	picture, w, h := image.NewRGBA(image.Rectangle{Max: r.Size}), float64(r.Size.X), float64(r.Size.Y)
	bytes := func(c pixels.Colour) [4]uint8 {
		return [4]uint8{uint8(c.R * 255), uint8(c.G * 255), uint8(c.B * 255), uint8(c.A * 255)}
	}
	tops := make([]float64, r.Size.X+1)
	for x := range tops {
		tops[x] = h * (1 - r.Height(float64(x)/w))
	}
	for y := range r.Size.Y {
		pixels.GiveWayAt(y, r.Size.X/4)
		colour := r.Top.To(r.Foot, float64(y)/h)
		solid, row, middle := bytes(colour), picture.Pix[y*picture.Stride:], float64(y)+0.5
		for x := range r.Size.X {
			switch depth, soft := middle-(tops[x]+tops[x+1])/2, 1+math.Abs(tops[x+1]-tops[x]); {
			case depth >= soft/2:
				*(*[4]uint8)(row[4*x:]) = solid
			case depth > -soft/2:
				*(*[4]uint8)(row[4*x:]) = bytes(colour.Alpha(0.5 + depth/soft))
			}
		}
	}
	return picture
}
