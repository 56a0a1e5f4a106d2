package scenery

import "lastone/internal/gfx/pixels"

// PieceSize is the width of a piece at a scale of 1.
const PieceSize = 100

// token is a disc with some thickness, under the layers of its face.
func token(colour pixels.Hex, face ...pixels.Layer) pixels.Drawing {
	disc := pixels.Circle(0, 0, 49)
	return append(pixels.Drawing{pixels.Circle(0, 5, 49).Flat(colour.Colour().Lit(0.55)), solid(colour, disc),
		disc.Grown(-1.5).Edge(2.5).Flat(colour.To(pixels.White, 0.5))}, face...)
}

func cookie() pixels.Drawing {
	d := token(0xf0bc6c)
	for _, at := range pixels.Through(-20, -20, 14, -26, -1, 1, 27, 4, -25, 15, 6, 28) {
		d = append(d, solid(0x5a3018, block(at.X, -at.Y-6, 13, 12, 5)))
	}
	return d
}

func cherryCookie() pixels.Drawing {
	return token(0xf0bc6c, solid(0xffb4d4, cog(0, 0, 39, 9)), solid(0xe02848, pixels.Circle(0, 2, 17)),
		flat(0x3f7a34, pixels.Through(1, -13).Bend(3, -26, 14, -28).Stroke(4)), flat(pixels.White, pixels.Circle(-6, -4, 4)))
}

func cogCoin() pixels.Drawing {
	return token(0xe8a060, flat(0x8a4a24, cog(1, 2, 31, 8)), solid(0xffd9a0, cog(0, 0, 31, 8)),
		solid(0x8a4a24, pixels.Circle(0, 0, 11)))
}

func clockCoin() pixels.Drawing { return token(gold, dial(38)...) }

func starCoin() pixels.Drawing {
	return token(0xc4ccf5, solid(0x6a70d0, pixels.Circle(0, 0, 38)),
		fading(pixels.White, 0xd8dcff, pixels.Path(pixels.Star(5, 26, 11)).Filled().Grown(3)))
}

func moonCoin() pixels.Drawing {
	return token(gold, solid(0x3a3890, pixels.Circle(0, 0, 38)),
		fading(0xfffbe6, 0xffd95a, pixels.Circle(-2, 0, 28).Without(pixels.Circle(12, -8, 23))))
}

func yarn(colour pixels.Hex) pixels.Drawing {
	ball, thread := pixels.Circle(0, 0, 48), colour.Colour().Lit(0.66)
	over := pixels.Circle(62, 50, 84)
	d := pixels.Drawing{flat(colour, pixels.Through(10, 44).Bend(36, 54, 48, 40).Stroke(5)), solid(colour, ball)}
	for i := range 4 {
		step := 14 * float64(i)
		d = append(d, pixels.Circle(62, 50, 84-step).Edge(3).Inside(ball).Flat(thread),
			pixels.Circle(-70, 62, 70+step*1.2).Edge(3).Inside(ball).Without(over).Flat(thread))
	}
	return d
}

func gem(colour pixels.Hex) pixels.Drawing {
	facet := func(light float64, corners ...float64) pixels.Layer {
		shade := colour.To(pixels.White, light)
		if light < 0 {
			shade = colour.To(0x141050, -light)
		}
		return pixels.Through(corners...).Filled().Flat(shade)
	}
	outline := pixels.Through(-27, -38, 27, -38, 48, -11, 0, 46, -48, -11).Filled()
	return pixels.Drawing{outline.Grown(2).Flat(colour.To(pixels.White, 0.8)),
		facet(0.05, -48, -11, -19, -11, 0, 46), facet(0.35, -18, -11, 18, -11, 0, 46), facet(-0.3, 19, -11, 48, -11, 0, 46),
		facet(0.6, -48, -13, -27, -38, -20, -13), facet(0.3, -25, -38, -1, -38, -18, -13),
		facet(0.7, 0, -36, 17, -13, -17, -13), facet(0.2, 1, -38, 25, -38, 18, -13), facet(0, 27, -38, 48, -13, 20, -13),
		flat(pixels.White, pixels.Through(-24, -40, -21, -29, -11, -26, -21, -23, -24, -12, -27, -23, -37, -26, -27, -29).
			Filled())}
}
