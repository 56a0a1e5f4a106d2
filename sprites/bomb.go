package sprites

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

func paintPebble(w, h, stone int) *image.RGBA {
	pair := [...][2]pixels.Hex{
		{0xd5dadd, 0x4d5760}, {0x9fc4d8, 0x2f4f66}, {0xe6cfb4, 0x705840}, {0xb4bfc7, 0x3d4750}, {0xb9cdb9, 0x435c50},
	}[stone%5]
	long := geom.Polar(1, pixels.Hash(stone, 1)*math.Pi)
	narrow, egg := 0.76+0.12*pixels.Hash(stone, 2), 0.14*pixels.Hash(stone, 3)
	offset := float64(stone) * 17
	return pixels.PaintRound(w, h, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		along, across := p.Dot(long), p.Dot(geom.Pt(-long.Y, long.X))
		r := geom.Pt(along, across/(narrow*(1+egg*along))).Len() / (0.99 - 0.07*pixels.Noise(p.X*1.3+offset, p.Y*1.3))
		if cover(r-1) == 0 {
			return pixels.Colour{}
		}
		diffuse, shine := dome(p.Mul(min(r, 1) / (p.Len() + 1e-9)))
		c := pair[1].To(pair[0], 0.12+0.85*diffuse)
		c = c.Lit(0.93 + 0.12*pixels.Noise(p.X*3+offset, p.Y*3) -
			0.22*pixels.Smooth(0.8, 0.92, pixels.Noise(p.X*13, p.Y*13+offset)))
		if stone%4 == 1 { // a vein of quartz
			vein := along*0.9 + across*0.4 + 0.25*r*r - 0.3*pixels.Noise(across*2, offset)
			c = c.To(pixels.White.Colour().Lit(0.55+0.45*diffuse), 0.5*pixels.Smooth(0.055, 0.02, math.Abs(vein)))
		}
		c = c.To(pixels.White.Colour(), 0.42*pixels.Smooth(0.88, 1.02, shine))
		return c.Lit(1 - 0.3*pixels.Smooth(0.86, 1, r)).Alpha(cover((r - 1) * narrow))
	})
}

// paintBomb leaves the fuse to its caller, since that shortens. The cap points to the upper right.
func paintBomb(w, h int) *image.RGBA {
	const radius = 0.84
	up := geom.Polar(1, -1)
	return pixels.PaintRound(w, h, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		onCap := geom.Pt(p.Dot(geom.Pt(-up.Y, up.X)), p.Dot(up)-0.88)
		steel := pixels.Hex(0x4a525c).To(0xe8edf2, pixels.Smooth(0.3, 0, math.Abs(onCap.X+0.07)))
		c := steel.Lit(1 - 0.35*pixels.Smooth(0.02, 0, math.Abs(onCap.Y-0.06)))
		c = c.Alpha(cover(pixels.Box(onCap, 0.19, 0.14, 0.04)))
		ball := p.Mul(1 / radius)
		if cover(p.Len()-radius) == 0 {
			return c
		}
		diffuse, shine := dome(ball)
		iron := pixels.Hex(0x07090f).To(0x39435a, pixels.Smooth(-0.2, 1.15, diffuse))
		iron = iron.To(pixels.Hex(0x8fa0bb).Colour(), 0.6*pixels.Smooth(0.8, 1.03, shine))
		iron = iron.To(pixels.Hex(0x8a5a3c).Colour(),
			0.5*pixels.Smooth(0.78, 1, ball.Len())*pixels.Unit(-towardsLight(ball)))
		glint := ball.Move(0.42, 0.48)
		glint = geom.Pt(towardsLight(glint)/0.11, (glint.X-glint.Y)/0.3)
		iron = iron.To(pixels.White.Colour(), 0.92*pixels.Smooth(1.15, 0.6, glint.Len()))
		return c.Under(iron.Alpha(cover(p.Len() - radius)))
	})
}

func paintSpark(w, h int) *image.RGBA {
	outer, inner := pixels.Star(8, 1, 0.36), pixels.Star(8, 0.62, 0.24)
	return pixels.PaintRound(w, h, func(p geom.Point, cover func(float64) float64) pixels.Colour {
		c := pixels.Hex(0xffd95a).To(0xff8a1f, p.Len()).Alpha(cover(pixels.Polygon(p, outer)))
		return c.Under(pixels.White.Alpha(cover(pixels.Polygon(p, inner))))
	})
}

// paintCloud heaps lit balls, for the round smoke of a cartoon.
func paintCloud(w, h, shape int) *image.RGBA {
	type puff struct {
		centre geom.Point
		radius float64
	}
	var puffs []puff
	for i := range 6 {
		radius := 0.34 + 0.14*pixels.Hash(shape, i)
		puffs = append(puffs, puff{geom.Polar(0.98-radius, float64(i)*1.05+pixels.Hash(i, shape)*0.5), radius})
	}
	puffs = append(puffs, puff{radius: 0.58})
	return pixels.PaintRound(w, h, func(p geom.Point, _ func(float64) float64) pixels.Colour {
		var c pixels.Colour
		for _, puff := range puffs {
			ball := p.Sub(puff.centre).Mul(1 / puff.radius)
			if r := ball.Len(); r < 1 {
				diffuse, _ := dome(ball)
				c = c.Under(pixels.White.Colour().Lit(0.78 + 0.22*diffuse).Alpha(pixels.Smooth(1, 0.88, r)))
			}
		}
		return c
	})
}

func paintSoot(w, h int) *image.RGBA {
	return pixels.PaintRound(w, h, func(p geom.Point, _ func(float64) float64) pixels.Colour {
		r := p.Len()
		way := p.Mul(4 / (r + 1e-9))
		reach := 0.55 + 0.45*pixels.Noise(way.X+9, way.Y+9)
		return pixels.Hex(0x050505).Alpha(0.92 * pixels.Smooth(reach, reach*0.35, r) *
			(0.8 + 0.2*pixels.Noise(p.X*9, p.Y*9)))
	})
}
