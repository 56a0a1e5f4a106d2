package scenery

import (
	"math"
	"slices"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

func door() pixels.Layer {
	return solid(0x5a3420, block(0, -10, 16, 34, 8).Inside(block(0, -1, 20, 30, 0)))
}

func window(x, above float64) pixels.Layer { return flat(lamp, block(x, above, 9, 13, 4)).Glowing(6) }

func windmill() pixels.Drawing {
	d := standing(70, solid(cream, polygon(-27, 0, -17, -72, 17, -72, 27, 0)), door(),
		solid(red, polygon(-22, -72, 0, -98, 22, -72)))
	for i := range 4 {
		angle, hub := 0.6+float64(i)*math.Pi/2, geom.Pt(0, -74)
		root, tip, side := hub.Add(geom.Polar(15, angle)), hub.Add(geom.Polar(52, angle)), geom.Polar(13, angle+math.Pi/2)
		sail := pixels.Path{root, tip, tip.Add(side), root.Add(side)}.Filled()
		d = append(d, flat(wood, sail.Grown(1.2)), flat(0xfffaf0, sail), flat(wood, pixels.Path{hub, tip}.Stroke(3.4)))
	}
	return append(d, solid(gold, pixels.Circle(0, -74, 6)))
}

func volcano() pixels.Drawing {
	cone := pixels.Through(-72, 0).Bend(-32, -30, -19, -82).Bend(0, -76, 19, -82).Bend(32, -30, 72, 0).Bend(0, 14, -72, 0)
	flow := line(9, -15, -79, 0, -76, 15, -79).With(line(7, -10, -76, -14, -56, -23, -40)).
		With(line(8, 6, -76, 8, -50, 17, -32, 15, -18))
	return standing(130, solid(0x9a8c94, pixels.Circle(16, -118, 13)), solid(0xb8a8a8, pixels.Circle(-2, -106, 16)),
		flat(0xffb03c, pixels.Circle(0, -84, 13)).Glowing(24), solid(0x5c4048, cone.Filled().Grown(2)),
		flat(0xff6a24, flow).Glowing(7), flat(0xffd04a, flow.Grown(-2.6)))
}

func lighthouse() pixels.Drawing {
	body := polygon(-23, 0, -13, -86, 13, -86, 23, 0)
	return standing(62, solid(0xfffaf0, body), solid(red, body.Inside(block(0, 28, 60, 18, 0))),
		solid(red, body.Inside(block(0, 62, 60, 16, 0))), door(), flat(lamp, block(0, 88, 20, 19, 3)).Glowing(22),
		solid(iron, block(0, 84, 38, 7, 3)), solid(red, polygon(-15, -107, 0, -122, 15, -107)))
}

func cottage() pixels.Drawing {
	return standing(96, solid(0xffffff, pixels.Circle(34, -108, 9)), solid(0xffffff, pixels.Circle(27, -97, 6)),
		solid(0xb0603c, block(25, 56, 14, 30, 2)), solid(cream, block(0, 0, 82, 48, 4)),
		solid(red, polygon(-50, -44, -30, -76, 30, -76, 50, -44)), door(), window(-25, 17), window(25, 17))
}

func clockTower() pixels.Drawing {
	return standing(84, solid(0xcf7848, cog(27, -27, 22, 9)), solid(0xaebccb, cog(-25, -46, 14, 6)),
		solid(0xc89040, block(0, 0, 42, 70, 4)), solid(0xe0aa44, block(0, 56, 54, 50, 8)),
		solid(0x2c6a78, polygon(-30, -104, 0, -132, 30, -104)), flat(wood, pixels.Circle(0, -80, 21)),
		flat(0xfffaf0, pixels.Circle(0, -80, 18)), flat(iron, line(3, 0, -93, 0, -80, 9, -75)), door())
}

func observatory() pixels.Drawing {
	moon := pixels.Circle(-34, -104, 17).Without(pixels.Circle(-26, -109, 15))
	return append(dome(), flat(lamp, moon).Glowing(14))
}

func dome() pixels.Drawing {
	return standing(86, solid(gold, line(12, 8, -62, 40, -92)),
		solid(0xb8c0f0, pixels.Circle(0, -42, 35).Inside(block(0, 38, 80, 44, 0))), solid(0x7a74c0, block(0, 0, 76, 42, 4)),
		door(), window(-23, 16), window(23, 16))
}

func hills() pixels.Drawing {
	hill := func(x, r float64) pixels.Layer {
		return solid(0x6cc496, pixels.Circle(x, r*0.2, r).Inside(block(x, -3, 2*r, r, 4)))
	}
	return standing(120, slices.Concat([]pixels.Layer{hill(0, 56)}, pile(0xf08ab8, 0, 40, 7),
		[]pixels.Layer{hill(-38, 32), hill(40, 28)}, pile(0x9a8cf0, -40, 22, 5), pile(gold, 41, 19, 3))...)
}

func tower() pixels.Drawing {
	const stone pixels.Hex = 0x4c5270
	d := standing(96)
	for _, x := range []float64{-32, 32} {
		d = append(d, solid(stone, block(x, 0, 24, 54, 2)), solid(red, polygon(x-15, -54, x, -80, x+15, -54)),
			window(x, 30))
	}
	return append(d, solid(stone, block(0, -2, 42, 102, 2)), solid(stone, block(0, 92, 54, 16, 3)), door(),
		solid(gold, polygon(-19, -110, -23, -132, -10, -121, 0, -138, 10, -121, 23, -132, 19, -110)).Glowing(10),
		window(0, 40), window(0, 68))
}
