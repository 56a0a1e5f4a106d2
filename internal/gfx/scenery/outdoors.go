package scenery

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// fading colours a shape from its top to its bottom.
func fading(top, bottom pixels.Hex, shape pixels.Shape) pixels.Layer {
	box := shape.Bounds
	return shape.In(func(p geom.Point, _ float64) pixels.Colour { return top.To(bottom, (p.Y-box.Y)/box.H) })
}

func cloud() pixels.Drawing {
	puffs := block(0, 0, 124, 26, 13).With(pixels.Circle(-26, -24, 20)).With(pixels.Circle(6, -32, 28)).
		With(pixels.Circle(35, -21, 17))
	return pixels.Drawing{fading(pixels.White, 0xe2eefa, puffs)}
}

func bush() pixels.Drawing {
	return standing(64, solid(0x2f9155, pixels.Circle(-20, -13, 15)), solid(0x3fa356, pixels.Circle(0, -19, 20)),
		solid(0x2a8450, pixels.Circle(21, -11, 14)), flat(0xffd9e8, pixels.Circle(-6, -26, 2.4)),
		flat(0xffd9e8, pixels.Circle(8, -16, 2.4)), flat(0xffd9e8, pixels.Circle(-22, -14, 2.4)))
}

func fence() pixels.Drawing {
	d := pixels.Drawing{flat(0xd8c8a4, block(0, 7, 104, 4, 2)), flat(0xd8c8a4, block(0, 18, 104, 4, 2))}
	for x := -44.0; x <= 44; x += 22 {
		d = append(d, solid(0xfffaf0, polygon(x-3, 0, x-3, -25, x, -30, x+3, -25, x+3, 0)))
	}
	return d
}

func daisies() pixels.Drawing {
	d := pixels.Drawing{flat(0x27804c, line(1.6, -7, -10, -2, 0, 0, -6, 2, 0, 6, -15))}
	for _, head := range pixels.Through(-7, -11, 6, -16) {
		for i := range 5 {
			at := head.Add(geom.Polar(3.2, float64(i)*2*math.Pi/5))
			d = append(d, flat(pixels.White, pixels.Circle(at.X, at.Y, 2.1)))
		}
		d = append(d, flat(gold, pixels.Circle(head.X, head.Y, 1.9)))
	}
	return d
}

func sailboat() pixels.Drawing {
	return pixels.Drawing{flat(wood, line(2, 0, -6, 0, -50)), solid(pixels.White, polygon(3, -13, 3, -48, 24, -13)),
		solid(0xffc94a, polygon(-4, -13, -4, -38, -19, -13)), solid(red, polygon(-23, -8, 25, -8, 17, 0, -16, 0))}
}

func starfish() pixels.Drawing {
	return pixels.Drawing{solid(0xf5785a, pixels.Path(pixels.Star(5, 11, 3.5)).Filled().Grown(2.2)),
		flat(0xffd9b8, pixels.Circle(0, 0, 1.6))}
}

func fullMoon() pixels.Drawing {
	crater := func(x, y, r float64) pixels.Layer {
		return pixels.Circle(x, y, r).Flat(pixels.Hex(0xc8b888).Alpha(0.4))
	}
	return pixels.Drawing{fading(0xfffbe6, 0xf5e3a8, pixels.Circle(0, 0, 40)), crater(-14, -10, 8), crater(13, 12, 11),
		crater(14, -18, 4), crater(-16, 17, 4)}
}

func crescent() pixels.Drawing {
	return pixels.Drawing{fading(0xfffbe6, lamp, pixels.Circle(0, 0, 34).Without(pixels.Circle(15, -9, 30)))}
}

func cairn() pixels.Drawing {
	return standing(44, solid(0x9a8cf0, block(0, -1, 44, 15, 8)), solid(0xf08ab8, block(1, 12, 35, 13, 7)),
		solid(0x8fdcc8, block(-1, 23, 26, 12, 6)), solid(0xffdf9a, block(1, 33, 16, 10, 5)))
}

func lily() pixels.Drawing {
	d := pixels.Drawing{solid(0x58b890, block(0, -5, 44, 11, 6))}
	for _, tip := range pixels.Through(-13, -9, 13, -9, -7, -15, 7, -15, 0, -17) {
		d = append(d, solid(0xffd0e6, line(6, 0, -3, tip.X, tip.Y)))
	}
	return d
}

func pavilion() pixels.Drawing {
	roof := func(above, half float64) pixels.Layer {
		return solid(0x7a5cc8, pixels.Through(-half, -above-5).Bend(-half/3, -above-7, 0, -above-27).
			Bend(half/3, -above-7, half, -above-5).Bend(0, -above+6, -half, -above-5).Filled().Grown(1.5))
	}
	return pixels.Drawing{solid(cream, block(0, 0, 54, 42, 2)), door(), window(-18, 15), window(18, 15), roof(38, 47),
		solid(cream, block(0, 54, 34, 24, 2)), window(0, 57), roof(76, 34), solid(gold, pixels.Circle(0, -107, 4))}
}

func brazier() pixels.Drawing {
	flame := pixels.Through(0, -78).Bend(4, -66, 11, -58).Bend(15, -44, 0, -42).Bend(-15, -44, -10, -60).
		Bend(-2, -66, 0, -78).Filled()
	return standing(26, solid(0x5a6080, block(0, 0, 22, 6, 2)), solid(0x5a6080, block(0, 4, 7, 32, 2)),
		flat(0xff7a24, flame).Glowing(10), flat(0xffe07a, flame.Grown(-4.5)),
		solid(gold, polygon(-16, -45, 16, -45, 8, -34, -8, -34)))
}
