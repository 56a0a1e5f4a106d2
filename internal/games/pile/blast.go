package pile

import (
	"image"
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/gfx/woodwork"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// Particles have no state: each is a function of its number and the time.

const blastTime = 1.5

// paintedBlast is the size at which the parts of a blast are painted: they pass too fast to need more.
func paintedBlast(size float64) float64 { return min(size*1.5, 256) }

func drawBang(f *ui.Frame, at geom.Point, size, scale, fade float64) {
	drawSoft(f, func(size int) canvas.Picture { return props.Bang{Size: size} }, paintedBlast(size)*1.5,
		at.Square(size*scale), canvas.Look{Fade: fade})
}

func drawSmoke(f *ui.Frame, shape int, at geom.Point, size, scale float64, look canvas.Look) {
	drawSoft(f, func(size int) canvas.Picture { return props.Smoke{Size: size, Shape: shape % 2} },
		paintedBlast(size)*0.6, at.Square(size*scale), look)
}

// jolt flashes and shakes the whole window at a time after the bang.
func jolt(f *ui.Frame, size, time float64) {
	if quake := anim.Span(time, 0, 0.6); !f.ReducedMotion {
		f.Flash = 1.6 * (1 - anim.Out(anim.Span(time, 0, 0.22)))
		f.Shake = geom.Pt(anim.Wobble(quake, 5), anim.Wobble(quake, 7)).Mul(size * 0.07)
	}
}

// drawBlast shows the explosion at a time after the bang. With reduced motion it is one still star that fades.
func drawBlast(f *ui.Frame, at geom.Point, size, time float64) {
	if f.ReducedMotion {
		drawBang(f, at, size, 2, anim.Span(time, blastTime/2, blastTime/2))
		return
	}
	const clouds = 5
	for i := range clouds {
		life := anim.Span(time, 0.22, (blastTime-0.22)*(0.75+0.05*float64(i)))
		if life == 0 || life == 1 {
			continue
		}
		spread := geom.Polar(size*(0.3+0.35*anim.Out(life)), float64(i)*2*math.Pi/clouds-1.4)
		soot := pixels.Hex(0xb0603c).To(0x8a8490, life*5).To(pixels.White.Colour(), life-0.2)
		drawSmoke(f, i, at.Move(spread.X, spread.Y*0.6-size*0.75*life), size, 1+0.45*anim.Out(life),
			canvas.Look{Tint: soot, Fade: anim.InOut(anim.Span(life, 0.35, 0.65))})
	}
	if burst := anim.Span(time, 0, 0.36); burst < 1 {
		drawBang(f, at, size, 1.4+1.9*anim.Out(burst), anim.Span(burst, 0.7, 0.3))
	}
	if life := anim.Span(time, 0.06, 0.7); life > 0 && life < 1 {
		scale := 0.6 + 1.6*anim.Out(min(life*2.2, 1)) - 0.9*anim.Span(life, 0.5, 0.5)
		cooling := pixels.White.To(0xc8502c, anim.Span(life, 0.5, 0.5))
		drawSoft(f, func(size int) canvas.Picture { return props.Fireball{Size: size} }, paintedBlast(size),
			at.Move(0, -size*0.35*life*life).Square(size*scale),
			canvas.Look{Tint: cooling, Fade: anim.Span(life, 0.65, 0.35)})
	}
	for i := range 14 {
		life := anim.Span(time, 0.02, 0.6+0.5*pixels.Hash(i, 5))
		way := geom.Polar(size, float64(i)*2.4)
		ember := at.Add(way.Mul((0.9+0.9*pixels.Hash(i, 6))*anim.Out(life))).Move(0, size*0.4*life*life)
		f.Line(ember, ember.Sub(way.Mul(0.14*(1-life))), size*0.022, pixels.Hex(0xffd98a).Alpha(min(life*20, 3*(1-life))))
	}
}

// drawCrater shows the scorch where the box stood, and what is left of the bomb.
func drawCrater(f *ui.Frame, box geom.Rect, size float64) {
	painted := paintedBlast(size)
	f.Sprite(sprites.Soot, 0, box.Centre().Square(painted),
		canvas.Look{Coarse: true}.Scaled(min(box.W*0.8, size*2.6)/painted, min(box.H*0.95, size*2)/painted))
	for i := range 9 {
		ember := box.Centre().Add(geom.Polar(size*0.36*math.Sqrt(pixels.Hash(i, 11)), float64(i)*2.4))
		f.Mark(canvas.Disc, ember.Square(max(size*0.03, 2)), pixels.Hex(0xff5a1f).To(0xffc23a, pixels.Hash(i, 12)),
			canvas.Look{})
	}
}

// drawPlanks throws the box's planks from their places to a ring round the crater, where they stay.
func drawPlanks(f *ui.Frame, box geom.Rect, time float64) {
	const planks = 14
	side := min(box.W, box.H)
	length, thickness := min(max(box.W, box.H)*0.3, side*0.46), side*0.1
	ground := box.Inset(length*0.42, length*0.36)
	for i := range planks {
		life := anim.Span(time, 0, 0.75+0.4*pixels.Hash(i, 1))
		if f.ReducedMotion {
			life = 1
		}
		bearing := (float64(i*5%planks) + 0.6*pixels.Hash(i, 2)) * 2 * math.Pi / planks
		way := geom.Polar(0.5, bearing)
		far := (0.8 + 0.2*pixels.Hash(i, 3)) * 0.5 / max(math.Abs(way.X), math.Abs(way.Y), 0.42)
		from, to := ground.At(0.5+way.X*0.6, 0.5+way.Y*0.6), ground.At(0.5+way.X*far, 0.5+way.Y*far)
		flown := anim.Out(life)
		height := anim.Arc(flown*0.5 + life*0.5)
		centre := from.Towards(to, flown).Add(way.Mul(side*0.28*height)).Move(0, -side*0.2*height)
		angle := (bearing + math.Pi + (pixels.Hash(i, 4)-0.5)*2.8 + float64(i%3-1)*2*math.Pi) * flown
		scale := (0.75 + 0.25*pixels.Hash(i, 5)) * (1 + 0.3*height)
		look := canvas.Look{Angle: angle, Coarse: life < 1}.Scaled(scale, scale)
		plank := func(size image.Point) canvas.Picture { return woodwork.Plank{Size: size, Grain: i % 3} }
		if life == 1 {
			shadow := look
			shadow.Tint, shadow.Coarse = pixels.Black.Alpha(0.35), true
			f.Painted(plank, centre.Move(thickness*0.1, thickness*0.2).Box(length, thickness), shadow)
		}
		f.Painted(plank, centre.Box(length, thickness), look)
	}
}
