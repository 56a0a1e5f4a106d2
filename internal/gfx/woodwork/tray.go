// Package woodwork paints wooden things that pieces lie in.
package woodwork

import (
	"image"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A Tray is a rounded wooden rim round a sunken floor, through which the table shows. Lengths are in pixels.
type Tray struct {
	Size        image.Point
	Radius, Rim int
	Grain       int // trays with different numbers are cut from different planks
}

// Paint implements canvas.Picture.
func (t Tray) Paint() *image.RGBA {
	const light, dark pixels.Hex = 0xe3a45e, 0x9a5620
	w, h, rim := float64(t.Size.X), float64(t.Size.Y), float64(max(t.Rim, 1))
	radius := min(float64(t.Radius), w/2, h/2)
	edge := func(p geom.Point) float64 { return pixels.Box(p.Move(-w/2, -h/2), w/2, h/2, radius) }
	return pixels.Paint(t.Size.X, t.Size.Y, func(p geom.Point) pixels.Colour {
		outside := edge(p)
		shade := pixels.Smooth(-2.4*rim, -0.6*rim, edge(p.Move(-0.3*rim, -0.6*rim)))
		floor := pixels.Black.Alpha(0.22 + 0.45*shade)
		if outside < -rim-1 {
			return floor
		}
		// The rim is half round: its slope and the way that it faces decide how much light it catches.
		slope, facing := 1+2*outside/rim, edge(p.Move(-0.5, -0.85))-outside
		grain := pixels.Noise(p.X/(7*rim)+float64(t.Grain)*31, p.Y/(0.16*rim))
		wood := light.To(dark, 0.75*p.Y/h+0.25*p.X/w).Lit((0.92 + 0.16*grain) * (1 + 0.26*slope*facing))
		wood = wood.Under(pixels.Hex(0xffe2b0).Alpha(0.5 * pixels.Smooth(-0.22*rim, 0, outside)))
		wood = wood.Lit(1 - 0.55*pixels.Smooth(-0.72*rim, -rim, outside))
		return floor.To(wood, pixels.Cover(-outside-rim)).Alpha(pixels.Cover(outside))
	})
}
