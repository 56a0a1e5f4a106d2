package places

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/scenery"
)

func drawForest(v vista) {
	v.wash(v.sky, 0x10143c, 0x283080, 0x5870b8)
	v.sparkle(band(v.sky, 0, 0.8), 56, 0xfff6d8)
	moon := v.sky.At(0.38, 0.26)
	v.glow(moon, 300, 300, pixels.Hex(0xc8d4ff).Alpha(0.4))
	v.put(scenery.FullMoon, moon, 1)
	v.putTinted(scenery.Cloud, moon.Move(46*v.unit, 44*v.unit), 0.8, pixels.Hex(0x8c98e0).Alpha(0.8), 0)
	hill := v.hill(v.rise(0.5, 180), 0x4450a0, 0x4c68ac)
	v.landmark(scenery.Observatory, hill(v.focus), 1.2)
	v.ridge(v.rise(0.42, 130), scenery.Ridge{Skyline: scenery.Forest, Waves: 34, Top: 0x24387c, Foot: 0x34589a})
	v.ridge(v.rise(0.24, 80), scenery.Ridge{Skyline: scenery.Forest, Waves: 27, Phase: 9, Top: 0x182c60, Foot: 0x234c78})
	v.wash(v.ground, 0x2c6488, 0x234878, 0x1a2c5c)
	v.dashes(band(v.ground, 0.1, 0.85), 14, pixels.Hex(0x8cc8e8).Alpha(0.1))
	v.row(scenery.Pine, 2.8, v.depth(0.18), 0.01, 0.99)
	for _, at := range []geom.Point{v.ground.At(0.03, 0.66), v.ground.At(0.965, 0.6)} {
		v.glow(at, 220, 70, pixels.Hex(0xffd880).Alpha(0.35))
		v.put(scenery.Lantern, at, 1.8)
	}
	v.foreground(scenery.Hills, 1.1, 0x182858, 0x101840)
	v.row(scenery.Toadstool, 1.3, v.depth(0.95), 0.02, 0.5, 0.69, 0.98)
	v.sparkle(band(v.ground, 0.05, 0.9), 18, 0xe8ff9c)
}

func drawCastle(v vista) {
	v.castleSky()
	v.distantTower()
	v.ramparts()
}

func (v vista) castleSky() {
	v.wash(v.sky, 0x161034, 0x40245e, 0xa04878)
	v.sparkle(band(v.sky, 0, 0.75), 50, 0xf0e4ff)
	moon := v.sky.At(0.46, 0.2)
	v.glow(moon, 240, 240, pixels.Hex(0xe8c8ff).Alpha(0.28))
	v.put(scenery.Crescent, moon, 1)
	v.clouds(pixels.Hex(0x9a68b0).Alpha(0.25))
	v.ridge(v.rise(0.6, 230), scenery.Ridge{Skyline: scenery.Peaks, Waves: 4, Top: 0x6c58a0, Foot: 0x5c3068})
}

func (v vista) distantTower() {
	crag := v.rise(0.36, 130).Within(420*v.unit, v.sky.H).Move(v.sky.W*(v.focus-0.5), 0)
	summit := v.ridge(crag, scenery.Ridge{Skyline: scenery.Headland, Top: 0x34285c, Foot: 0x40285c})
	v.landmark(scenery.Tower, summit(0.53), 1.7)
}

func (v vista) ramparts() {
	v.battlements()
	v.wash(v.ground, 0x4c4470, 0x383058, 0x262040)
	v.blend(band(v.ground, 0, 0.12), pixels.Black.Alpha(0.35), pixels.Colour{})
	v.paving(pixels.Hex(0x161030).Alpha(0.45))
	v.row(scenery.Banner, 2, v.depth(0.02), 0.06, 0.73)
	for _, at := range []geom.Point{v.ground.At(0.025, 0.4), v.ground.At(0.972, 0.4)} {
		v.glow(at.Move(0, -80*v.unit), 280, 300, pixels.Hex(0xff9040).Alpha(0.35))
		v.put(scenery.Brazier, at, 1.7)
	}
	v.row(scenery.Crystals, 1.9, v.depth(0.99), 0.015, 0.985)
}

// battlements stand on the horizon.
func (v vista) battlements() {
	wall, step := v.rise(0.22, 72), 92*v.unit
	for x := wall.X + step/8; x < wall.Right(); x += step {
		merlon := geom.Rect{X: x, Y: wall.Y, W: step * 0.58, H: wall.H / 2}
		v.wash(merlon, 0x645c90, 0x544c80)
		v.fill(band(merlon, 0, 0.14).Inset(-2*v.unit, 0), 2, pixels.Hex(0x8c84b8).Colour())
	}
	low := band(wall, 0.48, 1)
	v.wash(low, 0x544c80, 0x403868)
	for i := range int(2*wall.W/step) + 1 {
		brick := geom.Rect{X: low.X + float64(i)*step/2, Y: low.Y + low.H*(0.1+0.45*float64(i%2)), W: step * 0.6, H: low.H * 0.34}
		v.fill(brick, 3, pixels.White.Alpha(0.03+0.06*pixels.Hash(i, 5)))
	}
}

// paving rules the ground into slabs that grow towards the viewer.
func (v vista) paving(joint pixels.Colour) {
	const rows = 6
	edge := func(row int) float64 { return float64(row*(row+3)) / (rows * (rows + 3)) }
	for row := range rows {
		strip, width := band(v.ground, edge(row), edge(row+1)), (110+28*float64(row))*v.unit
		v.fill(geom.Rect{X: strip.X, Y: strip.Y, W: strip.W, H: max(2*v.unit, 1)}, 0, joint)
		for x := strip.X + width*pixels.Hash(row, 4); x < strip.Right(); x += width {
			v.fill(geom.Rect{X: x, Y: strip.Y, W: max(2*v.unit, 1), H: strip.H}, 0, joint)
		}
	}
}
