package scenery

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// Every drawing here stands on the origin.

const (
	wood  pixels.Hex = 0x8a5428
	cream pixels.Hex = 0xf5ead2
	red   pixels.Hex = 0xe04a3c
	gold  pixels.Hex = 0xf2b93c
	lamp  pixels.Hex = 0xffe58a
	iron  pixels.Hex = 0x343a4c
)

// solid gives a shape a colour, lit from the upper left.
func solid(colour pixels.Hex, shape pixels.Shape) pixels.Layer {
	light, middle, dark := colour.To(pixels.White, 0.42), colour.Colour(), colour.To(0x141030, 0.45)
	box := shape.Bounds
	return shape.In(func(p geom.Point, depth float64) pixels.Colour {
		far := geom.Pt((p.X-box.X)/box.W-0.25, (p.Y-box.Y)/box.H-0.2).Len()
		return light.To(middle, far/0.36).To(dark, (far-0.4)/0.6).To(dark, 0.5-depth*0.4)
	})
}

func flat(colour pixels.Hex, shape pixels.Shape) pixels.Layer { return shape.Flat(colour.Colour()) }

// block is a rounded box about a middle line, from a height above the ground up.
func block(x, above, w, h, radius float64) pixels.Shape {
	return pixels.Rounded(geom.Rect{X: x - w/2, Y: -above - h, W: w, H: h}, radius)
}

func polygon(corners ...float64) pixels.Shape { return pixels.Through(corners...).Filled().Grown(1.5) }

func line(width float64, points ...float64) pixels.Shape {
	return pixels.Through(points...).Stroke(width)
}

// standing puts a shadow of a width under some layers.
func standing(width float64, layers ...pixels.Layer) pixels.Drawing {
	shadow := block(width*0.14, -6, width, 11, 6).Flat(pixels.Hex(0x0a1020).Alpha(0.34)).Blurred(5)
	return append(pixels.Drawing{shadow}, layers...)
}

// tree bears fruit of a colour, unless that is black.
func tree(leaves, fruit pixels.Hex) pixels.Drawing {
	d := standing(36, solid(wood, block(0, 0, 8, 26, 3)), solid(leaves, pixels.Circle(12, -32, 15)),
		solid(leaves, pixels.Circle(-12, -32, 15)), solid(leaves, pixels.Circle(0, -45, 19)))
	for _, at := range pixels.Through(-15, -30, -5, -50, 9, -42, 16, -28, -1, -33) {
		if fruit != pixels.Black {
			d = append(d, solid(fruit, pixels.Circle(at.X, at.Y, 3.8)))
		}
	}
	return d
}

func pine(needles, tip pixels.Hex) pixels.Drawing {
	return standing(32, solid(wood, block(0, 0, 7, 14, 2)), solid(needles, polygon(-21, -11, 0, -42, 21, -11)),
		solid(needles, polygon(-16, -29, 0, -56, 16, -29)), solid(tip, polygon(-10, -46, 0, -66, 10, -46)))
}

func palm() pixels.Drawing {
	d := standing(36, solid(0xa8703c, pixels.Through(-4, -2).Bend(-6, -30, 4, -54).Stroke(7)))
	for _, tip := range pixels.Through(-26, -42, 34, -40, -22, -64, 30, -64, 6, -76) {
		mid := tip.Towards(geom.Pt(4, -54), 0.5)
		d = append(d, solid(0x35a555, pixels.Through(4, -54).Bend(mid.X-4, mid.Y-17, tip.X, tip.Y).Filled().Grown(1.6)))
	}
	return append(d, solid(wood, pixels.Circle(0, -50, 4.5)), solid(wood, pixels.Circle(8, -49, 4.5)))
}

func parasol() pixels.Drawing {
	shade := pixels.Circle(0, -22, 27).Inside(block(0, 30, 60, 22, 0))
	return standing(40, flat(wood, line(3, 0, 0, 0, -50)), solid(red, shade),
		solid(cream, shade.Inside(polygon(0, -52, -9, -28, 9, -28))))
}

func die() pixels.Drawing {
	d := standing(30, solid(0xd8d2c8, block(0, 0, 28, 33, 7)), solid(pixels.White, block(0, 5, 28, 28, 7)))
	for _, at := range pixels.Through(-7, -26, 7, -26, 0, -19, -7, -12, 7, -12) {
		d = append(d, flat(iron, pixels.Circle(at.X, at.Y, 2.6)))
	}
	return d
}

func pile(colour pixels.Hex, x, above float64, count int) (layers []pixels.Layer) {
	for i := range count {
		lean := 5*pixels.Hash(i, count) - 2.5
		layers = append(layers, solid(colour, block(x+lean, above+float64(i)*8, 28, 10, 5)))
	}
	return layers
}

func stack(colour pixels.Hex, count int) pixels.Drawing {
	return standing(46, append(pile(colour, -8, 2, count), pile(colour, 12, -3, count/2)...)...)
}

func rocks(colour pixels.Hex) pixels.Drawing {
	return standing(46, solid(colour, polygon(-22, 0, -17, -24, -3, -34, 11, -22, 15, 0)),
		solid(colour, polygon(6, 2, 11, -13, 22, -15, 28, 2)))
}

func lava() pixels.Drawing {
	pool := pixels.Through(-26, -6).Bend(-26, -19, -4, -16).Bend(26, -20, 27, -5).Bend(24, 7, 4, 4).
		Bend(-26, 8, -26, -6).Filled()
	return pixels.Drawing{flat(0x33222a, pool.Grown(3)), flat(0xff6a24, pool).Glowing(12),
		flat(0xffd04a, pool.Grown(-6)).Blurred(5), solid(0xff8a30, pixels.Circle(9, -11, 4.5))}
}

func bomb() pixels.Drawing {
	return standing(28, flat(cream, pixels.Through(4, -28).Bend(7, -40, 15, -37).Stroke(2.4)),
		solid(0x8a90a0, line(8, 3, -24, 5, -29)), solid(iron, pixels.Circle(0, -13, 14)),
		flat(lamp, pixels.Circle(16, -37, 3)).Glowing(8))
}

func pumpkin() pixels.Drawing {
	return standing(34, flat(0x3f7a34, line(4, 0, -20, 3, -28)), solid(0xf08424, block(0, 0, 36, 23, 12)),
		solid(0xf8962c, block(0, -1, 16, 25, 8)))
}

func cog(x, y, radius float64, teeth int) pixels.Shape {
	wheel := pixels.Circle(x, y, radius)
	return pixels.Shape{Bounds: wheel.Grown(4).Bounds, Distance: func(p geom.Point) float64 {
		tooth := geom.Clamp(2*math.Cos(p.Move(-x, -y).Angle()*float64(teeth)), -1, 1)
		return (wheel.Distance(p) - 3.5*tooth) * 0.6
	}}
}

func gear(metal pixels.Hex, teeth int) pixels.Drawing {
	r := 2.5 * float64(teeth)
	return standing(2*r, cog(3, -r, r, teeth).Flat(metal.Colour().Lit(0.45)), solid(metal, cog(0, -r-2, r, teeth)),
		pixels.Circle(0, -r-2, r*0.56).Edge(2).Flat(metal.Colour().Lit(0.6)), solid(iron, pixels.Circle(0, -r-2, r*0.26)))
}

func toadstool() pixels.Drawing {
	return standing(26, solid(cream, block(0, 0, 9, 20, 4)),
		solid(0xe878e0, pixels.Circle(0, -14, 18).Inside(block(0, 15, 40, 20, 0))).Glowing(12),
		flat(cream, pixels.Circle(-7, -22, 2.8)), flat(cream, pixels.Circle(5, -25, 2.4)))
}

func lantern() pixels.Drawing {
	return standing(16, flat(0x191a3c, line(4, 0, 0, 0, -36)), flat(lamp, block(0, 34, 13, 16, 4)).Glowing(22),
		flat(0x191a3c, polygon(-8, -50, 0, -56, 8, -50)))
}

func crystals() pixels.Drawing {
	return standing(36, solid(0xb04a8c, polygon(-6, 0, -19, -17, -19, -28, -9, -23, 2, 0)),
		solid(0xb04a8c, polygon(2, 0, 11, -20, 20, -23, 20, -13, 10, 0)),
		solid(0xf0506a, polygon(-5, 1, -7, -30, 0, -42, 7, -30, 5, 1)))
}

func banner() pixels.Drawing {
	return standing(16, flat(iron, line(3.4, 0, 0, 0, -52)),
		solid(red, polygon(3, -50, 27, -50, 20, -42, 27, -34, 3, -34)),
		solid(gold, pixels.Circle(0, -55, 4)))
}

func flower(petals pixels.Hex) pixels.Drawing {
	var d pixels.Drawing
	for i := range 5 {
		at := geom.Polar(3.6, float64(i)*2*math.Pi/5)
		d = append(d, flat(petals, pixels.Circle(at.X, at.Y, 2.1)))
	}
	return append(d, flat(gold, pixels.Circle(0, 0, 1.9)))
}

func tuft(colour pixels.Hex) pixels.Drawing {
	return pixels.Drawing{flat(colour, line(2, -6, -6, -2, 0, 0, -9, 2, 0, 6, -6))}
}

func ember(colour pixels.Hex) pixels.Drawing {
	return pixels.Drawing{flat(colour, pixels.Circle(0, 0, 1.8)).Glowing(8)}
}

func rivet() pixels.Drawing { return pixels.Drawing{solid(0xd8b060, pixels.Circle(0, 0, 3.6))} }

func wave() pixels.Drawing {
	crest := pixels.Through(-27, 0).Bend(-18, -8, -9, 0).Bend(0, 8, 9, 0).Bend(18, -8, 27, 0)
	return pixels.Drawing{crest.Stroke(2.6).Flat(pixels.White.Alpha(0.2))}
}
