package journeymap

import (
	"image"
	"math"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/gfx/scenery"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

const (
	stopIDs  ui.IDSeries = "stop-"
	duel                 = journey.StopsPerIsland - 1
	walkTime             = 0.45
)

func (s *Screen) drawIsland(f *ui.Frame, r geom.Rect) {
	island, plan := s.islands[s.chosen.island], scenery.Lay(r.W, r.H)
	f.Painted(func(size image.Point) canvas.Picture {
		return scenery.Island{Word: island.Word, W: r.W, H: r.H, Pixels: size}
	}, r, canvas.Look{})
	host := plan.Host.Move(r.X, r.Y)
	for place := range island.Stops {
		at, disc := stopPosition{s.chosen.island, place}, plan.Stops[place].Move(r.X, r.Y).Square(plan.Disc)
		if place == duel {
			s.drawHost(f, host, at)
			disc = disc.Move(0, host.W*0.14-plan.Disc*0.5)
		} else {
			s.drawStop(f, disc, at)
		}
		s.drawStars(f, disc, at)
	}
	s.drawToken(f, &plan, r.At(0, 0))
	drawBubble(f, plan.Bubble.Move(r.X, r.Y), host, s.hostLine())
	if s.isComplete() && !s.starAnimation.finished {
		s.drawTrophy(f, r)
	}
}

// addStopControl lists a stop as a control, and reports whether it has the focus or the pointer.
func (s *Screen) addStopControl(f *ui.Frame, r geom.Rect, at stopPosition) (lit bool) {
	id := stopIDs.ID(at.place + 1)
	focused := f.Area(r, ui.Button{ID: id, Label: s.describeStop(at), Reach: ui.ByTab, Do: func() { s.press(at) }})
	if focused {
		f.Outline(r.Inset(-9, -9), 16, 7, f.Theme.OnCap)
		f.Outline(r.Inset(-7, -7), 14, 3, f.Theme.Text)
	}
	return focused || f.State.Hover == id
}

func (s *Screen) fallen(f *ui.Frame, which star) float64 {
	if f.ReducedMotion {
		return 1
	}
	return s.starAnimation.fallen(which)
}

// drawStop draws a numbered stone, which turns into a coin with its first star.
func (s *Screen) drawStop(f *ui.Frame, r geom.Rect, at stopPosition) {
	disc := func(r geom.Rect, colour pixels.Colour) { f.Mark(canvas.Disc, r, colour, canvas.Look{}) }
	table.CastShadow(f, r.Centre(), r.W*0.9, 0, 0.3)
	lit := s.addStopControl(f, r, at)
	if at == s.chosen {
		disc(r.Inset(-7, -7).Move(0, 2), f.Theme.OnLit.Alpha(0.7))
		disc(r.Inset(-5, -5).Move(0, 2), f.Theme.Lit)
	} else if lit {
		disc(r.Inset(-4, -4).Move(0, 2), f.Theme.Text)
	}
	if turned := s.fallen(f, star{at, 0}); s.starsAt(at) > 0 && turned > 0 {
		disc(r.Move(0, 4), pixels.Hex(0x8a520e).Colour())
		f.Sprite(sprites.Coin, 0, r, canvas.Look{}.Scaled(anim.Out(turned), 1))
		return
	}
	disc(r.Move(0, 4), pixels.Hex(0x0b1a20).Colour())
	disc(r, pixels.Hex(0x8fb0b8).Colour())
	disc(r.Inset(2, 2), pixels.Hex(0x24444e).Colour())
	number := ui.Type{Size: math.Round(r.W * 0.42), Weight: fonts.Bold, Align: ui.Centre}
	f.Text(r, lang.Number(at.place+1), number)
}

func (s *Screen) drawHost(f *ui.Frame, r geom.Rect, at stopPosition) {
	stand := r.At(0.5, 0.95).Box(r.W*0.8, r.W*0.26)
	oval := func(r geom.Rect, colour pixels.Colour) { f.Mark(canvas.Disc, r, colour, canvas.Look{}) }
	table.Glow(f, stand.Inset(-r.W*0.14, -r.W*0.06).Move(6, 5), pixels.Black.Alpha(0.6))
	lit := s.addStopControl(f, r, at)
	if at == s.chosen {
		oval(stand.Inset(-8, -7).Move(0, 2), f.Theme.OnLit.Alpha(0.7))
		oval(stand.Inset(-6, -5).Move(0, 2), f.Theme.Lit)
	} else if lit {
		oval(stand.Inset(-4, -4).Move(0, 2), f.Theme.Text)
	}
	side, top := pixels.Hex(0x0b1a20), pixels.Hex(0x35606c)
	if s.starsAt(at) > 0 {
		side, top = 0x8a520e, 0xf2b93c
	}
	oval(stand.Move(0, 4), side.Colour())
	oval(stand, top.Colour())
	var pose robots.Pose
	if w := &s.starAnimation; w.finished && (f.ReducedMotion || w.age >= w.landed) {
		pose = robots.Pose{Mood: robots.Cheering, Age: w.age - w.landed + 0.01}
	}
	robots.Of(s.islands[at.island].Host).Draw(f, r, pose)
}

func (s *Screen) drawStars(f *ui.Frame, under geom.Rect, at stopPosition) {
	size := under.W * 0.37
	for i := range journey.MostStars {
		side := float64(i - 1)
		r := under.At(0.5, 1).Move(side*size, size*(0.82-0.2*side*side)).Square(size)
		fallen, won := s.fallen(f, star{at, i}), i < s.starsAt(at)
		props.DrawStar(f, r, won && fallen == 1)
		if won && fallen > 0 && fallen < 1 {
			high := 1 - fallen*fallen
			look := canvas.Look{Angle: -1.2 * high, Fade: 1 - min(4*fallen, 1)}.Scaled((1+2*high)/3, (1+2*high)/3)
			props.DrawStarAs(f, r.Centre().Move(0, -high*under.W*1.3).Square(3*size), true, look)
		}
	}
}

// drawToken has the token hop along the road. It stands on a stop, and in front of the host.
func (s *Screen) drawToken(f *ui.Frame, plan *scenery.Plan, origin geom.Point) {
	target := s.chosen.place
	if !f.ReducedMotion && s.starAnimation.age < s.starAnimation.landed {
		target = s.starAnimation.from
	}
	place := f.Glide("token", s.chosen.island, float64(target), walkTime)
	last := anim.Span(place, duel-1, 1)
	at := plan.Road(place - 0.5*last).Add(origin)
	size, hop := plan.Disc*0.6, math.Abs(math.Sin(place*2*math.Pi))
	table.DrawToken(f, 0, at.Move(0, -plan.Disc*anim.Mix(0.76, 0.12, last)), size, hop*size*0.4)
}

// drawTrophy offers the ending again.
func (s *Screen) drawTrophy(f *ui.Frame, island geom.Rect) {
	r := island.At(1, 1).Move(-34, -30).Square(ui.Target + 4)
	f.Button(r, ui.Button{ID: "ending", Spoken: lang.T("map.see-ending"), Reach: ui.ByTab, Do: s.showEnding})
	f.Sprite(sprites.Crown, 0, r.Centre().Move(0, -2).Box(34, 28), canvas.Look{})
}

func (s *Screen) drawCelebration(f *ui.Frame, area geom.Rect) {
	if w := &s.starAnimation; w.finished && w.age > w.landed && w.age < w.script.Length {
		table.DrawConfetti(f, area, w.age-w.landed)
	}
}
