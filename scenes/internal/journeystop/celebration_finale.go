package journeystop

import (
	"math"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/places"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// drawFinale has the Overlord leave its tower. The other hosts gather, and the child's token climbs up to be crowned.
func (c *celebration) drawFinale(f *ui.Frame, stage, host geom.Rect, now float64) {
	guests := robots.All()[:robots.Overlord]
	each := min(stage.W/float64(len(guests)), stage.H*0.28)
	above := stage
	above.CutBottom(each*0.7, 0)
	drawFireworks(f, above, now)
	table.Glow(f, above.Centre().Square(above.H*1.4), pixels.Hex(0xffd890).Alpha(0.6*anim.Span(now, prizeAt, 1)))
	tower := places.DrawTower(f, above)
	for i, guest := range guests {
		come := anim.Span(now, prizeAt+0.1*float64(i), 0.7)
		if come == 0 {
			continue
		}
		feet := stage.At(0.5, 1).Move(each*(float64(i)-3), 0)
		feet = tower.At(0.5, 1).Towards(feet, come).Move(0, -each*0.6*anim.Arc(come))
		pose := robots.Pose{Mood: robots.Cheering, Age: geom.Clamp(now-cheerAt, 0, robots.GestureTime)}
		guest.Draw(f, feet.Move(0, -each*0.65).Box(each*1.14, each*1.3), pose)
	}
	c.drawHost(f, stage, host, now)
	throne, size := tower.At(0.5, 0.5), tower.H*0.24
	c.drawWinner(f, stage.At(0.08, 0.85), throne, size, now)
	if flown := anim.Span(now, cheerAt-0.8, 0.8); flown > 0 {
		at := host.At(0.5, 0.2).Towards(throne.Move(0, -size*0.62), flown).Move(0, -size*anim.Arc(flown))
		f.Sprite(sprites.Crown, 0, at.Box(size, size*0.85), canvas.Look{Angle: math.Mod(flown, 1) * 2 * math.Pi})
	}
	if now >= cheerAt {
		c.drawName(f, throne.Move(0, size*0.5), stage.W)
	}
}

// drawName hangs the winner's name under a point.
func (c *celebration) drawName(f *ui.Frame, top geom.Point, widest float64) {
	name := lang.Reader()
	if c.winner != "" {
		name = lang.Raw(c.winner)
	}
	style := ui.Type{Size: f.Pick(34, 24, 16), Weight: fonts.Bold, Colour: f.Theme.OnLit, Align: ui.Centre, Elides: true}
	height := style.Leading() + 6
	plate := top.Move(0, height/2+2).Box(min(f.Width(name, style)+2*height, widest), height)
	f.Shadow(plate.Move(1, 4), height/2, 8, pixels.Black.Alpha(0.4))
	f.Gradient(plate, height/2, f.Theme.Lit, f.Theme.LitLow)
	f.Outline(plate, height/2, 2, pixels.White.Alpha(0.7))
	f.Speak(ui.RoleText, plate, name)
	f.Text(plate.Inset(height/2, 0), name, style)
}

// drawFireworks opens bursts one after another on both sides of the sky. They stay open, for the last picture.
func drawFireworks(f *ui.Frame, sky geom.Rect, now float64) {
	const rays = 14
	for i, share := range pixels.Through(0.2, 0.2, 0.8, 0.16, 0.09, 0.52, 0.91, 0.46, 0.26, 0.62, 0.75, 0.6) {
		open := anim.Out(anim.Span(now, winnerAt+0.4*float64(i), 0.9))
		if open == 0 {
			continue
		}
		centre, colour := sky.At(share.X, share.Y), pixels.Seat(i)
		reach := min(sky.W*0.6, sky.H) * (0.19 - 0.02*float64(i)) * open
		table.Glow(f, centre.Square(reach*3), colour.Alpha(0.35))
		for ray := range rays {
			way := geom.Polar(reach*(1-0.22*float64(ray%2)), float64(ray)*2*math.Pi/rays+float64(i))
			f.Line(centre.Add(way.Mul(0.35)), centre.Add(way.Mul(0.82)), f.Pick(3, 2, 2), colour.Colour())
			f.Mark(canvas.Disc, centre.Add(way).Square(f.Pick(6, 4, 3)), colour.To(pixels.White, 0.6), canvas.Look{})
		}
	}
}
