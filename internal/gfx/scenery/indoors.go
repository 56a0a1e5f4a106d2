package scenery

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

func kitchenWindow() pixels.Drawing {
	glass := block(0, 8, 124, 92, 6)
	d := pixels.Drawing{flat(0xfffaf0, glass.Edge(14)), fading(0x7cc8f2, 0xd8f0fa, glass),
		flat(0xfff2a8, pixels.Circle(24, -76, 11)), flat(0xa8dc8c, pixels.Circle(34, 22, 64).Inside(glass)),
		flat(0x74c070, pixels.Circle(-34, 34, 70).Inside(glass)), flat(0xfffaf0, block(0, 8, 5, 92, 0)),
		flat(0xfffaf0, block(0, 52, 124, 5, 0))}
	curtain := pixels.Through(74, -108, 32, -108).Bend(38, -62, 64, -48).Bend(56, -30, 58, -12).Bend(66, -10, 74, -12)
	for _, side := range []float64{-1, 1} {
		d = append(d, solid(0xf0705c, curtain.Filled().Facing(side)), flat(gold, block(side*68, 45, 14, 5, 2)))
	}
	return append(d, solid(wood, block(0, 106, 164, 6, 3)), solid(0xd8964e, block(0, -3, 156, 9, 4)))
}

func jars() pixels.Drawing {
	d := pixels.Drawing{solid(0xb8742e, block(0, -9, 164, 9, 4))}
	for i, jam := range []pixels.Hex{0xf06a78, 0x74cca4, 0x84acf0} {
		x, tall := float64(i-1)*48, 46-7*float64(i%2)
		d = append(d, flat(pixels.White, block(x, 0, 40, tall, 9)), solid(jam, block(x, 2, 36, tall-9, 8)),
			flat(cream, block(x, 11, 22, 13, 3)), solid(wood, block(x, tall-3, 36, 10, 3)))
	}
	return d
}

func pans() pixels.Drawing {
	d := pixels.Drawing{solid(wood, block(0, -3, 124, 6, 3))}
	for i, r := range []float64{21, 14, 17} {
		x := -38 + 41*float64(i)
		d = append(d, flat(iron, line(5, x, 2, x, 32)), solid(0xd9824a, pixels.Circle(x, 28+r, r)),
			flat(0xf5b888, pixels.Circle(x, 28+r, r*0.68).Edge(1.5)))
	}
	return d
}

func cake() pixels.Drawing {
	return standing(70, solid(pixels.White, block(0, 0, 78, 6, 3)), solid(0x9a5a34, block(0, 5, 62, 32, 6)),
		flat(cream, block(0, 15, 62, 4, 0)), solid(0xffb0d0, block(0, 27, 66, 14, 7)),
		solid(0xe02848, pixels.Circle(0, -46, 7)), solid(pixels.White, pixels.Circle(-19, -42, 5)),
		solid(pixels.White, pixels.Circle(19, -42, 5)))
}

func rollingPin() pixels.Drawing {
	return standing(90, solid(0xe04a3c, block(0, 5, 116, 8, 4)), solid(0xf5d49a, block(0, 0, 76, 18, 6)))
}

// pennant is white, to be tinted.
func pennant() pixels.Drawing {
	return pixels.Drawing{fading(pixels.White, 0xdddddd, polygon(-15, 0, 15, 0, 0, 30))}
}

// wheel is white, to be tinted.
func wheel() pixels.Drawing {
	d := pixels.Drawing{flat(pixels.White, cog(0, 0, 38, 12).Without(pixels.Circle(0, 0, 26))),
		flat(pixels.White, pixels.Circle(0, 0, 7).Edge(6))}
	for i := range 5 {
		angle := float64(i) * 2 * math.Pi / 5
		d = append(d, flat(pixels.White, pixels.Path{geom.Polar(9, angle), geom.Polar(28, angle)}.Stroke(5)))
	}
	return d
}

// dial is a clock's face of a radius, about the origin.
func dial(radius float64) pixels.Drawing {
	d := pixels.Drawing{fading(0xfffdf5, 0xf0e0bc, pixels.Circle(0, 0, radius))}
	for hour := range 12 {
		at := geom.Polar(radius*0.82, float64(hour)*math.Pi/6)
		d = append(d, flat(wood, pixels.Circle(at.X, at.Y, radius*0.055)))
	}
	return append(d, flat(iron, line(radius*0.1, -radius*0.36, -radius*0.26, 0, 0, radius*0.4, -radius*0.5)),
		flat(red, pixels.Circle(0, 0, radius*0.11)))
}

func wallClock() pixels.Drawing {
	return append(pixels.Drawing{flat(0xc89040, line(4, 0, 40, 9, 84)), solid(gold, pixels.Circle(10, 88, 11)),
		solid(0xe0aa44, pixels.Circle(0, 0, 50).Edge(12))}, dial(45)...)
}

func hourglass() pixels.Drawing {
	glass := polygon(-14, -6, -13, -16, -2, -30, -13, -44, -14, -54, 14, -54, 13, -44, 2, -30, 13, -16, 14, -6)
	return standing(40, glass.Flat(pixels.Hex(0xd8f4ff).Alpha(0.55)), flat(lamp, polygon(-12, -7, 0, -19, 12, -7)),
		flat(lamp, polygon(-8, -41, 8, -41, 0, -31)), solid(0xcf7848, block(0, 0, 42, 7, 3)),
		solid(0xcf7848, block(0, 53, 42, 7, 3)))
}
