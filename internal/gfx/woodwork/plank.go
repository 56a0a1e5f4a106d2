package woodwork

import (
	"image"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A Plank is a piece of a box: sawn and nailed at its left end, splintered and charred at its right.
type Plank struct {
	Size  image.Point
	Grain int
}

// Paint implements canvas.Picture.
func (k Plank) Paint() *image.RGBA {
	const light, dark, char pixels.Hex = 0xe3a45e, 0xa8672e, 0x241510
	w, h, offset := float64(k.Size.X), float64(k.Size.Y), float64(k.Grain)*13
	return pixels.Paint(k.Size.X, k.Size.Y, func(p geom.Point) pixels.Colour {
		across := p.Y / h
		broken := w - 1 - min(1.5*h, w/3)*pixels.Noise(offset, across*6)
		c := light.To(dark, across*0.6+0.5*pixels.Noise(p.X/(3*h)+offset, across*9))
		c = c.Lit(1 + 0.25*pixels.Smooth(0.14, 0.04, across) - 0.5*pixels.Smooth(0.76, 0.84, across))
		c = c.To(char.Colour(), 0.9*pixels.Smooth(w*0.4, 0, broken-p.X))
		nail := p.Move(-h*0.45, -h*0.42)
		c = c.To(pixels.Hex(0x3d444c).To(0xf2f5f8, 0.5-4*(nail.X+nail.Y)/h), pixels.Cover(nail.Len()-h*0.11))
		sawn := pixels.Box(p.Move(-w/2, -h/2), w/2-1, h/2-1, h*0.1)
		return c.Alpha(pixels.Cover(sawn) * pixels.Cover((p.X-broken)*0.3))
	})
}
