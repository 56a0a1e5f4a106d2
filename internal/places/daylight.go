package places

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/scenery"
)

func (v vista) clouds(tint pixels.Colour) {
	for i, at := range pixels.Through(0.07, 0.42, 0.39, 0.26, 0.68, 0.2, 0.95, 0.16) {
		v.putTinted(scenery.Cloud, v.sky.At(at.X, at.Y), [...]float64{0.65, 0.95}[i%2], tint, 0)
	}
}

func (v vista) sun(at geom.Point, size float64, colour pixels.Hex) {
	v.glow(at, size*4.5, size*4.5, colour.Alpha(0.55))
	v.mark(canvas.Disc, at, size, colour.To(pixels.White, 0.45))
}

// foreground is a low bank along the foot of the vista.
func (v vista) foreground(skyline scenery.Skyline, waves float64, top, foot pixels.Hex) {
	ground := v.ground
	v.ridge(ground.CutBottom(min(ground.H*0.3, 96*v.unit), 0),
		scenery.Ridge{Skyline: skyline, Waves: waves, Top: top, Foot: foot})
}

func drawMeadow(v vista) {
	v.wash(v.sky, 0x58b4f0, 0x9ad8f8, 0xe4f6f4)
	v.sun(v.sky.At(0.31, 0.17), 50, 0xfff2b0)
	v.clouds(pixels.White.Alpha(0.95))
	v.ridge(v.rise(0.66, 230), scenery.Ridge{Waves: 3.2, Phase: 0.35, Top: 0x9ed4d4, Foot: 0xc4ead0})
	hill := v.hill(v.rise(0.48, 170), 0xaee294, 0x84cc7c)
	v.landmark(scenery.Windmill, hill(v.focus), 1.4)
	v.row(scenery.Tree, 0.7, hill, 0.04, 0.16, 0.19, 0.46, 0.65, 0.93)
	v.ridge(v.rise(0.16, 50), scenery.Ridge{Waves: 1.5, Phase: 0.6, Top: 0x9cdc80, Foot: 0x88d074})
	v.wash(v.ground, 0x88d074, 0x58b468, 0x3a9a60)
	v.dashes(band(v.ground, 0.1, 0.85), 16, pixels.Hex(0xd8f8a0).Alpha(0.2))
	v.row(scenery.Fence, 1, v.depth(0.04), 0.1, 0.74, 0.9)
	v.row(scenery.AppleTree, 2.1, v.depth(0.16), 0.015, 0.985)
	v.foreground(scenery.Hills, 1.1, 0x389a5c, 0x237a52)
	for i := range 13 {
		v.put(scenery.Daisies, spread(band(v.ground, 0.3, 1), i), 1)
	}
	v.put(scenery.CoinStack, v.ground.At(0.955, 0.52), 1.1)
	v.row(scenery.Bush, 2, v.depth(1.01), 0.01, 0.99)
}

func drawVolcano(v vista) {
	v.wash(v.sky, 0x4a2458, 0xb8485c, 0xffa860)
	v.sun(v.sky.At(0.33, 0.4), 84, 0xffc070)
	v.clouds(pixels.Hex(0xf08878).Alpha(0.4))
	v.ridge(v.rise(0.6, 210), scenery.Ridge{Skyline: scenery.Peaks, Waves: 4.4, Top: 0x9a4468, Foot: 0xe87c64})
	v.landmark(scenery.Volcano, v.rise(0.2, 60).At(v.focus, 0.5), 2.1)
	v.ridge(v.rise(0.36, 120), scenery.Ridge{Skyline: scenery.Mesas, Waves: 2.2, Top: 0x6a3450, Foot: 0x8a4450})
	v.wash(v.ground, 0x9a5450, 0x643848, 0x452a3c)
	stream := band(v.ground, 0.02, 0.055)
	v.blend(band(v.ground, 0, 0.22), pixels.Hex(0xff7a30).Alpha(0.5), pixels.Colour{})
	v.wash(stream, 0xff6a24, 0xffd04a, 0xff6a24)
	v.ridge(band(v.ground, 0.025, 0.06), scenery.Ridge{Waves: 7, Top: 0xb85840, Foot: 0xc86444})
	v.dashes(band(v.ground, 0.2, 0.85), 16, pixels.Hex(0x2a1628).Alpha(0.25))
	v.row(scenery.Rocks, 2.2, v.depth(0.22), 0.01, 0.985)
	v.put(scenery.Lava, v.ground.At(0.95, 0.62), 1.7)
	v.put(scenery.Lava, v.ground.At(0.08, 0.72), 1.7)
	v.foreground(scenery.Peaks, 6, 0x38223a, 0x24162a)
	v.row(scenery.Rocks, 2.2, v.depth(1), 0.02, 0.98)
	v.sparkle(band(v.sky, 0.1, 2), 22, 0xffb860)
}

func drawBeach(v vista) {
	v.wash(v.sky, 0x40acf0, 0xa8e4fa, 0xfff4d8)
	v.sun(v.sky.At(0.33, 0.18), 54, 0xfff2b0)
	v.clouds(pixels.White.Alpha(0.95))
	sea := v.rise(0.48, 190)
	v.wash(sea, 0x1c8cd0, 0x2cc0d8, 0x8cf0dc)
	v.dashes(band(sea, 0.08, 0.8), 22, pixels.White.Alpha(0.4))
	shore := sea.At(v.focus, 0.08).Move(0, -15*v.unit).Box(250*v.unit, 30*v.unit)
	headland := v.ridge(shore, scenery.Ridge{Skyline: scenery.Headland, Top: 0x58b868, Foot: 0xe8d498})
	v.landmark(scenery.Lighthouse, headland(0.52), 1.1)
	v.put(scenery.Sailboat, sea.At(0.2, 0.14), 0.9)
	v.put(scenery.Sailboat, sea.At(0.76, 0.5), 0.9)
	v.ridge(v.rise(0.12, 40), scenery.Ridge{Waves: 5, Top: pixels.White, Foot: 0xd8fff4})
	v.ridge(v.rise(0.08, 27), scenery.Ridge{Waves: 5, Phase: 0.06, Top: 0xe8cc94, Foot: 0xfbe7ae})
	v.wash(v.ground, 0xfbe7ae, 0xf5d692, 0xe8bc78)
	v.dashes(band(v.ground, 0.1, 0.85), 18, pixels.Hex(0xc08a4e).Alpha(0.2))
	v.row(scenery.Palm, 2.7, v.depth(0.2), 0.015, 0.975)
	v.foreground(scenery.Hills, 1.3, 0xf2d08c, 0xdca868)
	v.put(scenery.Parasol, v.ground.At(0.965, 0.66), 1.9)
	for _, at := range pixels.Through(0.09, 0.66, 0.46, 0.92, 0.76, 0.6) {
		v.put(scenery.Starfish, v.ground.At(at.X, at.Y), 1.1)
	}
}

func drawLake(v vista) {
	v.wash(v.sky, 0x9c8ce8, 0xf0b0dc, 0xffe4c8)
	v.sun(v.sky.At(0.36, 0.3), 64, 0xfff0d0)
	v.clouds(pixels.Hex(0xfff0f8).Alpha(0.7))
	water := v.rise(0.3, 120)
	v.wash(water, 0xffe0d8, 0xc8c0f4, 0x98c8f0)
	far := v
	far.sky.H -= water.H
	v.f.Cropped(v.sky, func() {
		v.reflectedRidge(far.rise(0.7, 190), scenery.Ridge{Skyline: scenery.Peaks, Waves: 3.6, Top: 0xfff0fa, Foot: 0xa088dc})
	})
	hill := v.hill(far.rise(0.36, 84), 0x9cdcc0, 0x6cb8b0)
	v.landmark(scenery.Pavilion, hill(v.focus), 1.2)
	v.row(scenery.Blossom, 0.65, hill, 0.05, 0.12, 0.47, 0.64, 0.95)
	v.dashes(band(water, 0.1, 0.7), 14, pixels.White.Alpha(0.5))
	v.row(scenery.Lily, 0.8, func(across float64) geom.Point { return water.At(across, 0.55) }, 0.14, 0.4, 0.74, 0.92)
	v.ridge(v.rise(0.08, 28), scenery.Ridge{Waves: 2.6, Top: 0xd4f4d0, Foot: 0xa8e0b8})
	v.wash(v.ground, 0xa8e0b8, 0x78c4a8, 0x58a8a0)
	v.dashes(band(v.ground, 0.1, 0.85), 14, pixels.White.Alpha(0.14))
	v.row(scenery.Blossom, 2.3, v.depth(0.16), 0.01, 0.99)
	v.foreground(scenery.Hills, 1.1, 0x58a8a0, 0x40848c)
	v.row(scenery.Cairn, 1.5, v.depth(0.72), 0.03, 0.97)
	v.sparkle(band(v.ground, 0.1, 1), 30, 0xffe0f0)
}
