package pile

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// Particles have no state: each is a function of its number and the time.

const blastTime = 1.5

// drawBlast shows the explosion at a time after the bang. With reduced motion it is one cloud that fades.
func drawBlast(f *ui.Frame, at geom.Point, size, time float64) {
	cloud := func(shape int, centre geom.Point, scale float64, tint pixels.Colour, fade float64) {
		f.Sprite(sprites.Cloud, shape%3, centre.Square(size*0.8),
			canvas.Look{Tint: tint, Fade: fade, Coarse: true}.Scaled(scale, scale))
	}
	if f.Calm {
		cloud(0, at, 1.6, pixels.Hex(0x6b6670).Colour(), time/blastTime)
		return
	}
	f.Flash = 2.2 * (1 - anim.Out(anim.Span(time, 0, 0.3)))
	quake := anim.Span(time, 0, 0.6)
	f.Shake = geom.Pt(anim.Wobble(quake, 5), anim.Wobble(quake, 7)).Mul(size * 0.07)

	if burst := anim.Span(time, 0, 0.3); burst < 1 {
		scale := 0.8 + 1.9*anim.Out(burst)
		f.Sprite(sprites.Spark, 0, at.Square(size), canvas.Look{
			Angle: 0.3, Fade: burst * burst * burst, Coarse: true,
		}.Scaled(scale, scale))
	}
	const puffs = 11
	for i := range puffs {
		// The outer puffs are drawn first and cool first. All go from white through fire to smoke.
		outer := float64(1 - i/7)
		life := anim.Span(time, 0, blastTime*(0.7+0.3*pixels.Hash(i, 1)))
		heat := life * (1.9 + 0.9*outer)
		tint := pixels.Hex(0xfffbe0).To(0xffc23a, heat*5+outer*0.6).To(pixels.Hex(0xf2552c).Colour(), heat*3-0.7).
			To(pixels.Hex(0x7d7784).Colour(), heat*2.2-1.2)
		reach := size * (0.25 + 0.5*outer + 0.2*pixels.Hash(i, 2)) * anim.Out(min(life*3.2, 1))
		centre := at.Add(geom.Polar(reach, float64(i)*(1.57-0.67*outer)+pixels.Hash(i, 3)*0.4)).
			Move(0, -size*0.55*life*life)
		grown := (0.3 + 0.7*anim.Out(min(life*5, 1))) * (0.85 + 0.35*pixels.Hash(i, 4))
		cloud(i, centre, grown*(1-anim.InOut(anim.Span(life, 0.45, 0.55))), tint, anim.Span(life, 0.75, 0.25))
	}
	for i := range 26 {
		life := anim.Span(time, 0.02, 0.7+0.45*pixels.Hash(i, 5))
		centre := at.Add(geom.Polar(size*(1+1.3*pixels.Hash(i, 6))*anim.Out(life), float64(i)*2.4)).
			Move(0, size*0.7*life*life)
		half := geom.Polar(size*(0.04+0.08*pixels.Hash(i, 7)), float64(i)+life*(pixels.Hash(i, 8)-0.5)*24)
		wood := pixels.Hex(0xe2a862).To(0x7a481f, pixels.Hash(i, 9))
		f.Line(centre.Sub(half), centre.Add(half), size*0.035, wood.Alpha(min(life*20, 4*(1-life))))
	}
}

// drawScorch shows what is left in the box.
func drawScorch(f *ui.Frame, floor geom.Rect, at geom.Point, size float64) {
	f.Sprite(sprites.Soot, 0, at.Square(size*1.5), canvas.Look{Coarse: true}.Scaled(min(floor.W/size/1.5, 1.7), 1.15))
	for i := range 12 {
		centre := floor.Inset(size*0.12, size*0.12).At(pixels.Hash(i, 11), pixels.Hash(i, 12))
		half := geom.Polar(size*(0.04+0.07*pixels.Hash(i, 13)), float64(i)*1.9)
		f.Line(centre.Sub(half), centre.Add(half), size*0.03, pixels.Hex(0xb9803f).To(0x2a1a10, pixels.Hash(i, 14)))
	}
}

// drawSootySeat smudges the loser's token and the corners of the seat, and leaves the name readable.
func drawSootySeat(f *ui.Frame, seat geom.Rect, share float64) {
	token := geom.Pt(seat.X+min(seat.H*0.45, seat.W*0.15), seat.Centre().Y)
	f.Sprite(sprites.Soot, 0, token.Move(-seat.H*0.06, seat.H*0.1).Square(seat.H*0.72), canvas.Look{Fade: 1 - share})
	for i, p := range []geom.Point{seat.At(0.05, 0.06), seat.At(0.13, -0.04), seat.At(0.97, 0.9)} {
		size := seat.H * (0.42 - 0.07*float64(i))
		f.Sprite(sprites.Cloud, i, p.Square(size), canvas.Look{Tint: pixels.Hex(0x56525a).Colour(), Fade: 1 - 0.9*share})
	}
}
