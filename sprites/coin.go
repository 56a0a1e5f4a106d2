package sprites

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// gold runs from shadow at -1 to highlight at 1.
func gold(light float64) pixels.Colour {
	const shadow, body, highlight pixels.Hex = 0xa96a12, 0xf3bf47, 0xfff4c2
	if light < 0 {
		return body.To(shadow, -light)
	}
	return body.To(highlight, light)
}

func paintCoin(w, h int) *image.RGBA {
	return pixels.PaintRound(w, h, coinFace(pixels.Star(5, 0.54, 0.235)))
}

func coinFace(star []geom.Point) func(geom.Point, func(float64) float64) pixels.Colour {
	const field, beads = 0.74, 40
	return func(p geom.Point, cover func(float64) float64) pixels.Colour {
		r := p.Len()
		if cover(r-1) == 0 {
			return pixels.Colour{}
		}
		lean := towardsLight(p)
		facing := lean / (r + 1e-9)
		c := gold(0.08 + 0.62*lean)
		if math.Abs(r-0.865) < 0.06 {
			step := 2 * math.Pi / beads
			bead := p.Sub(geom.Polar(0.865, math.Round(p.Angle()/step)*step))
			c = c.To(gold(-0.5+0.3*lean), 0.8*cover(bead.Len()-0.021))
		}
		c = c.To(gold(0.1+0.95*facing), cover(0.945-r))
		c = c.To(gold(-0.1-0.85*facing), cover(r-field-0.045))
		c = c.To(gold(-0.16-0.55*lean-0.25*pixels.Smooth(0.55, field, r)*facing), cover(r-field))
		if r < 0.62 {
			c = c.To(gold(-0.95), 0.75*pixels.Smooth(0.035, -0.02, pixels.Polygon(p.Move(-0.025, -0.04), star)))
			if inside := cover(pixels.Polygon(p, star)); inside > 0 {
				c = c.To(starFacet(p), inside)
			}
		}
		sheen := pixels.Smooth(0.22, 0, math.Abs(lean-0.38))
		return c.To(pixels.White.Colour(), 0.13*sheen).Alpha(cover(r - 1))
	}
}

// starFacet shades one of the ten slopes of a raised star.
func starFacet(p geom.Point) pixels.Colour {
	const arm = 2 * math.Pi / 5
	turn := (p.Angle() + math.Pi/2) / arm
	ridge := math.Round(turn)*arm - math.Pi/2
	side := func(sign float64) pixels.Colour { return gold(0.3 + 0.8*towardsLight(geom.Polar(1, ridge+sign*1.2))) }
	return side(-1).To(side(1), 0.5+(turn-math.Round(turn))*p.Len()*45)
}

func paintCrown(w, h int) *image.RGBA {
	tips := []geom.Point{geom.Pt(-0.8, -0.38), geom.Pt(0, -0.72), geom.Pt(0.8, -0.38)}
	outline := []geom.Point{tips[0], geom.Pt(-0.36, 0.05), tips[1], geom.Pt(0.36, 0.05), tips[2], geom.Pt(0.62, 0.7),
		geom.Pt(-0.62, 0.7)}
	return pixels.PaintRound(w, h, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		d := pixels.Polygon(p, outline) - 0.04
		for _, tip := range tips {
			d = min(d, p.Sub(tip).Len()-0.14)
		}
		c := gold(0.25+0.7*towardsLight(p)).To(gold(-0.45), 0.7*cover(0.46-p.Y))
		c = c.To(pixels.Hex(0xe2483d).Colour(), cover(p.Move(0, -0.2).Len()-0.13))
		return pixels.Hex(0x5a3606).Colour().To(c, cover(d)).Alpha(cover(d - 0.06))
	})
}

func paintIcon(w, h int) *image.RGBA {
	const size = 0.72
	coin := coinFace(pixels.Star(5, 0.54, 0.235))
	return pixels.PaintRound(w, h, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		c := pixels.Hex(0x1f7268).To(0x0d3438, p.Len()/1.3)
		c = c.Under(pixels.Black.Alpha(0.45 * pixels.Smooth(size+0.12, size-0.06, p.Move(-0.04, -0.1).Len())))
		c = c.To(gold(-0.9), cover(p.Move(0, -0.04).Len()-size))
		c = c.Under(coin(p.Move(0, 0.03).Mul(1/size), func(d float64) float64 { return cover(d * size) }))
		return c.Alpha(cover(pixels.Box(p, 1, 1, 0.4)))
	})
}
