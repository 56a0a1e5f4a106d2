package sprites

import (
	"image"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

func paintToken(w, h, seat int) *image.RGBA {
	colour := pixels.Seat(seat)
	// Each seat has a shape, so that nothing is told by colour alone.
	shapes := [][]geom.Point{
		nil,
		{geom.Pt(0, -0.47), geom.Pt(0.46, 0.32), geom.Pt(-0.46, 0.32)},
		{geom.Pt(-0.31, -0.31), geom.Pt(0.31, -0.31), geom.Pt(0.31, 0.31), geom.Pt(-0.31, 0.31)},
		{geom.Pt(0, -0.48), geom.Pt(0.4, 0), geom.Pt(0, 0.48), geom.Pt(-0.4, 0)},
		pixels.Star(5, 0.52, 0.22),
	}
	shape := shapes[seat%len(shapes)]
	return pixels.PaintRound(w, h, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		r, lean := p.Len(), towardsLight(p)
		body := colour.To(pixels.White, 0.45*lean).Lit(1 - 0.28*pixels.Unit(-lean))
		c := pixels.Hex(0xc3ccd2).To(pixels.White, 0.6+lean).To(body, cover(r-0.87))
		mark := r - 0.36
		if shape != nil {
			mark = pixels.Polygon(p, shape)
		}
		return c.To(pixels.Hex(0x0b1a20).Colour(), cover(mark-0.03)).Alpha(cover(r - 1))
	})
}
