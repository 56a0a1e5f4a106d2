package robots

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A build is a robot's colours and measures. Art is in units of which a robot is about 260 tall, and the head's
// are measured from the top of the neck.
type build struct {
	shell        pixels.Material
	glow         pixels.Hex
	width, tall  float64 // of the head
	round, glass float64 // the corners of the head and of its screen
	span, top    float64 // the width and height of the head with all that it wears
}

func material(light, middle, dark pixels.Hex) pixels.Material {
	return pixels.Material{Light: light, Middle: middle, Dark: dark}
}

func steel() pixels.Material { return material(0xffffff, 0xd3dbe1, 0x808e9b) }
func gold() pixels.Material  { return material(0xfff3c0, 0xf6c453, 0xc07f1c) }
func ivory() pixels.Material { return material(0xffffff, 0xfbf3df, 0xc9b994) }
func ruby() pixels.Material  { return material(0xff9d94, 0xe23a48, 0x8c1428) }

func (r Robot) build() build {
	return [...]build{
		Pip:      {material(0xc9f5dc, 0x6fd3a2, 0x2f8f6a), 0xb8ffd9, 128, 112, 56, 34, 130, 160},
		Jinx:     {material(0xffc9a8, 0xff7a5c, 0xb93e2c), 0xffe08a, 136, 120, 28, 16, 138, 176},
		Echo:     {material(0xc4e8ff, 0x56b4e9, 0x256d9e), 0xaef3ff, 142, 112, 44, 32, 182, 136},
		Gobble:   {material(0xffe3a0, 0xf5a623, 0xa9650a), 0xfff3b0, 172, 114, 48, 34, 194, 146},
		Mimi:     {material(0xffdcef, 0xe890c0, 0xa34b7f), 0xffd6f3, 142, 114, 52, 35, 148, 146},
		Tick:     {material(0xf6e6bd, 0xcfa75a, 0x7f5d22), 0xfff0c2, 134, 134, 67, 50, 148, 158},
		Doze:     {material(0xddd4ff, 0x9a86e8, 0x57449f), 0xdcd2ff, 148, 110, 46, 32, 184, 152},
		Overlord: {material(0x9aa6bd, 0x4b566e, 0x1f2636), 0xff6b6b, 158, 122, 24, 12, 182, 174},
	}[r]
}

func (b build) skull() geom.Rect { return rect(-b.width/2, -b.tall, b.width, b.tall) }

func (b build) screen() geom.Rect { return b.skull().Inset(15, 17).Move(0, 2) }

func rect(x, y, w, h float64) geom.Rect { return geom.Rect{X: x, Y: y, W: w, H: h} }

func slab(x, y, w, h, radius float64) pixels.Shape { return pixels.Rounded(rect(x, y, w, h), radius) }
