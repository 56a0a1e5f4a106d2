package places

import (
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/scenery"
)

// stripes rules r with upright stripes, a step apart.
func (v vista) stripes(r geom.Rect, step, width float64, colour pixels.Colour) {
	for x := r.X + step*v.unit/3; x < r.Right(); x += step * v.unit {
		v.fill(geom.Rect{X: x, Y: r.Y, W: max(width*v.unit, 1), H: r.H}, 0, colour)
	}
}

// ledge is the lit edge where a wall meets the ground.
func (v vista) ledge(light, dark pixels.Hex) {
	ground := v.ground
	v.wash(ground.CutTop(14*v.unit, 0), light, dark)
	v.blend(ground.CutTop(26*v.unit, 0), pixels.Black.Alpha(0.2), pixels.Colour{})
}

func drawKitchen(v vista) {
	v.wash(v.sky, 0xfdebd0, 0xf8dcb4)
	v.stripes(v.sky, 64, 32, pixels.Hex(0xf0b880).Alpha(0.3))
	tiles := v.rise(0.24, 76)
	v.wash(tiles, 0xb8e4d8, 0x98d0c4)
	v.stripes(tiles, 40, 2, pixels.White.Alpha(0.6))
	for _, share := range []float64{0, 0.5} {
		v.fill(band(tiles, share, share+0.04), 0, pixels.White.Alpha(0.75))
	}
	v.landmark(scenery.KitchenWindow, v.sky.At(v.focus, 0.62), 1.35)
	v.put(scenery.Jars, v.sky.At(0.1, 0.62), 0.95)
	v.put(scenery.Pans, v.sky.At(0.96, 0.4), 1)
	v.bunting()
	v.wash(v.ground, 0xe0a45c, 0xc07e3c, 0x9a5a24)
	for _, share := range []float64{0.2, 0.44, 0.72} {
		v.fill(v.ground.At(0.5, share).Box(v.ground.W, max(2*v.unit, 1)), 0, pixels.Hex(0x6a3810).Alpha(0.3))
	}
	v.dashes(band(v.ground, 0.1, 1), 30, pixels.Hex(0xffe0a8).Alpha(0.14))
	v.ledge(0xffe0b0, 0xecb878)
	v.put(scenery.Cake, v.ground.At(0.965, 0.2), 1.3)
	v.put(scenery.RollingPin, v.ground.At(0.96, 0.66), 1.2)
}

// bunting hangs in swags from the top of the wall.
func (v vista) bunting() {
	const perSwag, step = 9, 44
	hang := func(i int) geom.Point {
		return v.sky.At(0, 0).Move(float64(i)*step*v.unit, 22*v.unit*math.Abs(math.Sin(float64(i)*math.Pi/perSwag)))
	}
	for i := range int(v.sky.W/(step*v.unit)) + 1 {
		from, to := hang(i), hang(i+1)
		colour := [...]pixels.Hex{0xf0705c, 0xffcc58, 0x68c8a8, 0x80b0f0}[i%4]
		v.putTinted(scenery.Pennant, from.Towards(to, 0.5), 0.9, colour.Colour(), to.Sub(from).Angle())
		v.line(from, to, 2, pixels.Hex(0xb88858).Colour())
	}
}

func drawWorkshop(v vista) {
	v.wash(v.sky, 0x1c4c5c, 0x2c7880, 0x48a098)
	v.glow(v.sky.At(v.focus, 0.35), 520, 420, pixels.Hex(0xffe8a0).Alpha(0.3))
	for i, at := range pixels.Through(0.03, 0.55, 0.15, 0.2, 0.28, 0.6, 0.74, 0.62, 0.86, 0.2, 0.99, 0.62) {
		v.putTinted(scenery.Wheel, v.sky.At(at.X, at.Y), 2.3, pixels.Hex(0x0c3444).Alpha(0.28), float64(i))
	}
	clock := v.sky.At(v.focus, 0.32)
	size := min(1.35, v.sky.H*0.28/(56*v.unit))
	for i, offset := range pixels.Through(-84, 10, 82, -6, -146, -18) {
		metal := [...]pixels.Hex{0xe8b858, 0xd88858, 0xb8c8d4}[i]
		v.putTinted(scenery.Wheel, clock.Add(offset.Mul(size*v.unit)), size*[...]float64{0.9, 0.9, 0.7}[i], metal.Colour(), 0)
	}
	v.put(scenery.WallClock, clock, size)
	pipe := band(v.rise(0.2, 56), 0, 0.36)
	v.wash(pipe, 0xb86838, 0xf5b888, 0xc87848, 0x7a4020)
	v.stripes(pipe.Inset(0, -3*v.unit), 210, 14, pixels.Hex(0xe8b858).Colour())
	v.wash(v.ground, 0x8a6440, 0x68462e, 0x442c22)
	v.paving(pixels.Hex(0x2a1810).Alpha(0.35))
	v.ledge(0xf5d484, 0xb88434)
	for x := 20 * v.unit; x < v.ground.W; x += 60 * v.unit {
		v.mark(canvas.Disc, v.ground.At(0, 0).Move(x, 7*v.unit), 5, pixels.Hex(0x7a5420).Colour())
	}
	v.put(scenery.Hourglass, v.ground.At(0.97, 0.24), 1.7)
	v.row(scenery.BrassGear, 1.7, v.depth(0.98), 0.015, 0.985)
	v.put(scenery.CopperGear, v.ground.At(0.025, 0.3), 1.5)
	v.put(scenery.CopperGear, v.ground.At(0.67, 0.97), 1.5)
}
