package journeystop

import (
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// keepsakes is how many things a beaten host throws round the prize.
const keepsakes = 12

// An act is one host's own way of giving up its place.
type act struct {
	line lang.Text
	mood robots.Mood
	// gait is how far it strays from a straight walk, in its own heights, at a share of the way.
	gait func(t float64) geom.Point
	// lands is where a keepsake comes down, in shares of the prize's picture.
	lands func(i int) geom.Point
}

// hops rises from 0 to 1 and falls again some times, as t goes from 0 to 1.
func hops(t, times float64) float64 { return anim.Arc(math.Mod(t*times, 1)) }

func hopping(times, height float64) func(t float64) geom.Point {
	return func(t float64) geom.Point { return geom.Pt(0, -height*hops(t, times)) }
}

func swaying(times, width float64) func(t float64) geom.Point {
	return func(t float64) geom.Point { return geom.Pt(width*anim.Wobble(t, times), 0) }
}

func actOf(host robots.Robot) act {
	switch host {
	case robots.Jinx:
		return act{lang.T("celebration.jinx"), robots.Beaten, hopping(4, 0.25), inHeaps}
	case robots.Echo:
		return act{lang.T("celebration.echo"), robots.Sooty, hopping(1, 0.5), scattered}
	case robots.Pip:
		return act{lang.T("celebration.pip"), robots.Cheering, hopping(6, 0.1), inARow}
	case robots.Gobble:
		return act{lang.T("celebration.gobble"), robots.Beaten, swaying(3, 0.16), inHeaps}
	case robots.Tick:
		return act{lang.T("celebration.tick"), robots.Flinching, hopping(3, 0.04), roundAClock}
	case robots.Doze:
		return act{lang.T("celebration.doze"), robots.Waiting, swaying(1, 0.3), inAnArch}
	case robots.Mimi:
		return act{lang.T("celebration.mimi"), robots.Cheering, hopping(2, 0.35), mirrored}
	default:
		return act{line: lang.T("celebration.overlord"), mood: robots.Beaten, gait: hopping(3, 0.03)}
	}
}

// sided puts even keepsakes at a point, and odd ones at its mirror image.
func sided(i int, x, y float64) geom.Point { return geom.Pt(0.5+(x-0.5)*float64(1-2*(i%2)), y) }

func inHeaps(i int) geom.Point {
	at := pixels.Through(-0.12, 1.06, 0.02, 1.06, 0.16, 1.06, -0.05, 0.89, 0.09, 0.89, 0.02, 0.72)[i/2]
	return sided(i, at.X, at.Y)
}

func scattered(i int) geom.Point {
	return roundAClock(i).Move(0.1*pixels.Hash(i, 1)-0.05, 0.1*pixels.Hash(i, 2)-0.05)
}

func inARow(i int) geom.Point { return sided(i, -0.1+0.1*float64(i/2), 1.08-0.1*float64(i/2%2)) }

func roundAClock(i int) geom.Point {
	return geom.Polar(0.64, (float64(i)+0.5)*2*math.Pi/keepsakes).Move(0.5, 0.5)
}

func inAnArch(i int) geom.Point {
	at := geom.Polar(1, math.Pi*(1+float64(i)/(keepsakes-1)))
	return geom.Pt(0.5+0.64*at.X, 0.6+0.75*at.Y)
}

func mirrored(i int) geom.Point { return sided(i, -0.09, 0.19*float64(i/2)+0.02) }

// prizeCard is where the picture of the place hangs, with room round it for the keepsakes.
func prizeCard(stage geom.Rect) geom.Rect {
	width := min(stage.W/1.42, stage.H)
	return stage.Centre().Box(width, width/1.45)
}

// drawRays sets the prize off from the scenery that it pictures.
func drawRays(f *ui.Frame, card geom.Rect, strength float64) {
	const rays = 14
	table.Glow(f, card.Inset(-card.W*0.6, -card.W*0.5), pixels.Hex(0x181038).Alpha(strength))
	for i := range rays {
		angle := float64(i) * 2 * math.Pi / rays
		way := geom.Polar(card.W*0.42, angle)
		look := canvas.Look{Angle: angle}.Scaled(card.W/90, card.W/900)
		f.Mark(canvas.Glow, card.Centre().Move(way.X, way.Y*0.75).Square(96), pixels.Hex(0xffe9a0).Alpha(strength), look)
	}
}

// drawHandOver plays a host's act. The picture of its place rises where it stood, and the child's token lands on that.
func (c *celebration) drawHandOver(f *ui.Frame, stage, host geom.Rect, now float64) {
	card := prizeCard(stage)
	width, size := card.W, card.W*0.135
	if rise := anim.Span(now, prizeAt, riseTime); rise > 0 {
		risen := card.Move(0, math.Round((card.H+width/6)*(1-anim.Out(rise))))
		f.Cropped(card.Inset(-width/8, -width/8), func() {
			mount := risen.Inset(-width*0.025, -width*0.025)
			f.Shadow(mount.Move(2, 5), width*0.05, 12, pixels.Black.Alpha(0.7))
			f.Gradient(mount, width*0.05, f.Theme.Lit, f.Theme.LitLow.Lit(0.85))
			c.place.Postcard(f, risen)
		})
	}
	c.drawHost(f, stage, host, now)
	for i := range keepsakes {
		if flown := anim.Span(now, prizeAt+0.3+0.08*float64(i), 0.7); flown > 0 {
			lands := c.act.lands(i)
			at := host.Centre().Towards(card.At(lands.X, lands.Y), flown)
			c.place.Keepsake(f, at.Move(0, -width*0.3*anim.Arc(flown)), size, i)
		}
	}
	c.drawWinner(f, stage.At(0.1, 0.85), card.At(0.5, 0.76), size*1.6, now)
}
