package robots

import (
	"image"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A part is painted once for each size, round the point that it turns on, and then only moved.
type part uint8

const (
	noPart part = iota
	shadow
	body
	head
	leftHand
	rightHand
	hat
	leftTrim
	rightTrim
	soot
	coil
	smoke
	drop

	// The rest are lights, which are painted white and tinted. Eyes are the viewer's right one.
	eyeOpen
	eyeRound
	eyeGlad
	eyeShut
	eyeHeavy
	eyeStern
	eyeAnxious
	eyeSad
	eyeSqueezed
	eyeCross
	eyeSpiral
	mouthSmile
	mouthSmirk
	mouthGrin
	mouthJaws
	mouthCat
	mouthRound
	mouthDots
	mouthWavy
	mouthFrown
	mouthFlat
	mouthTeeth
	mouthTongue
	heart
	star
	quaver
	snore
	partCount
)

// A partPicture is a part with scale pixels to a unit.
type partPicture struct {
	robot Robot
	part  part
	scale float64
}

func (p partPicture) Paint() *image.RGBA { return p.robot.drawing(p.part).Paint(p.scale) }

const handRadius = 16

func (r Robot) drawing(p part) pixels.Drawing {
	switch p {
	case shadow:
		return pixels.Drawing{slab(-94, -14, 198, 26, 0).In(func(p geom.Point, _ float64) pixels.Colour {
			return pixels.Black.Alpha(0.55 * pixels.Smooth(1, 0.25, geom.Pt((p.X-5)/99, (p.Y+1)/13).Len()))
		})}
	case body:
		return r.body()
	case head:
		return r.head()
	case leftHand:
		return r.hand(1)
	case rightHand:
		return r.hand(-1)
	case hat:
		return r.hat()
	case leftTrim:
		return r.trim(-1)
	case rightTrim:
		return r.trim(1)
	case soot:
		return r.soot()
	case coil:
		return pixels.Drawing{steel().Of(pixels.Through(0, 0, 13, -5, -13, -13, 13, -21, -13, -29, 0, -34).Stroke(5))}
	case smoke:
		curl := pixels.Through(0, 0).Bend(16, -12, 5, -24).Bend(-6, -38, 12, -48)
		return pixels.Drawing{
			curl.Stroke(9).Flat(pixels.Hex(0xc3cad1).Alpha(0.55)).Blurred(5),
			curl[8:].Stroke(19).Flat(pixels.Hex(0xc3cad1).Alpha(0.4)).Blurred(9),
		}
	case drop:
		water := pixels.Through(0, -13).Bend(15, 8, 0, 9).Bend(-15, 8, -0.1, -13).Filled()
		return pixels.Drawing{material(0xffffff, 0xa5e3ff, 0x3f9bdc).Of(water.Grown(1))}
	default:
		return pixels.Drawing{light(p).Flat(pixels.White.Colour()).Glowing(9)}
	}
}

func gleam(s pixels.Shape, strength float64) pixels.Layer {
	return s.Flat(pixels.White.Alpha(strength)).Blurred(1.2)
}

// body stands on the origin.
func (r Robot) body() (d pixels.Drawing) {
	b := r.build()
	w := b.width * 0.66
	if r == Overlord {
		cape := pixels.Through(-46, -64, 46, -64).Bend(70, -40, 76, -5).Bend(0, 0, -76, -5).Bend(-70, -40, -47, -64)
		d = append(d, material(0xd8485c, 0xa8243c, 0x5e1022).Of(cape.Filled().Grown(3)))
	}
	trunk := slab(-w/2, -62, w, 60, 26)
	return append(d,
		material(0x9aa7b2, 0x5b6873, 0x303a44).Of(slab(-16, -78, 32, 24, 5)),
		b.shell.Of(slab(-w/2+5, -14, 30, 15, 8)), b.shell.Of(slab(w/2-35, -14, 30, 15, 8)),
		b.shell.Of(trunk),
		slab(-w/2+14, -72, w-24, 17, 9).Inside(trunk.Grown(-2)).Flat(b.shell.Dark.Alpha(0.6)).Blurred(3),
		pixels.Circle(0.6, -30, 14.5).Flat(b.shell.Light.Alpha(0.5)),
		pixels.Circle(0, -31, 13.5).Flat(pixels.Hex(0x0c1620).Colour()),
		pixels.Circle(0, -31, 7).Flat(b.glow.Colour()).Glowing(7),
	)
}

func (r Robot) head() (d pixels.Drawing) {
	b := r.build()
	skull, screen := b.skull(), b.screen()
	switch r {
	case Gobble:
		d = append(d, b.shell.Of(pixels.Circle(-86, -56, 13)), b.shell.Of(pixels.Circle(86, -56, 13)))
	case Overlord:
		d = append(d, gold().Of(slab(-91, -86, 20, 48, 6)), gold().Of(slab(71, -86, 20, 48, 6)))
	}
	top, bottom := pixels.Hex(0x060b12).Colour(), pixels.Hex(0x15263a).To(b.glow, 0.05)
	bezel, lip := b.shell.Dark.Colour().Lit(0.85), b.shell.Dark.To(b.shell.Light, 0.4)
	x, y, in := screen.X+8, screen.Y+8, b.glass*0.14
	d = append(d,
		b.shell.Of(pixels.Rounded(skull, b.round)),
		pixels.Rounded(screen, b.glass).Grown(2.5).In(func(p geom.Point, depth float64) pixels.Colour {
			down := (p.Y - screen.Y) / screen.H
			return bezel.To(lip, 2*down-1).To(top.To(bottom, down), depth-2.5)
		}),
		gleam(pixels.Through(x+in/2, y+17+in).Bend(x+in, y+in/2, x+19+in, y+in/4).Stroke(4), 0.17),
	)
	for _, side := range [...]float64{-1, 1} {
		switch r {
		case Pip:
			d = append(d, pixels.Circle(32, -38, 5).Facing(side).Flat(pixels.Hex(0xff9db0).Alpha(0.8)).Blurred(4))
		case Mimi:
			whiskers := pixels.Through(45, -43, 30, -39).Stroke(2).With(pixels.Through(42, -32, 30, -34).Stroke(2))
			d = append(d, whiskers.Facing(side).Flat(b.glow.Alpha(0.55)))
		case Tick:
			hours := pixels.Through(45, -65, 49, -65).Stroke(3).With(pixels.Through(0, -107, 0, -111).Stroke(3))
			d = append(d, hours.Facing(side).Flat(b.glow.Alpha(0.45)))
		}
	}
	return d
}

// hand is a mitten with its thumb on one side.
func (r Robot) hand(side float64) pixels.Drawing {
	shell := r.build().shell
	if r == Overlord {
		shell = material(0xc3cce0, 0x6c7893, 0x2c3548) // its own would be lost on the table
	}
	return pixels.Drawing{
		pixels.Circle(1.5, 3, handRadius-2).Flat(pixels.Black.Alpha(0.35)).Blurred(4),
		shell.Of(pixels.Circle(12*side, -9, 7.5)),
		shell.Of(pixels.Circle(0, 0, handRadius)),
		gleam(slab(-9, -9, 8, 5.5, 3), 0.6),
	}
}

// soot is a splash that has missed the middle of the face, and a crack in the glass.
func (r Robot) soot() pixels.Drawing {
	b := r.build()
	black, screen := pixels.Hex(0x14141a), b.screen()
	crack := pixels.Through(4, screen.Y+1, -3, screen.Y+10, 6, screen.Y+16, 0, screen.Y+26)
	return pixels.Drawing{
		pixels.Rounded(b.skull(), b.round).In(func(p geom.Point, _ float64) pixels.Colour {
			return black.Alpha(0.8 * pixels.Smooth(0.48, 0.74, pixels.Noise(p.X/32+9, p.Y/28+float64(r)*3)))
		}),
		crack.Stroke(1.8).Flat(pixels.White.Alpha(0.6)),
	}
}
