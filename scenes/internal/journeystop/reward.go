package journeystop

import (
	"math"
	"math/rand/v2"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/props"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

const starTime = 0.45 // seconds that each star takes to land

// reward puts the stars in the table's place. They were kept when they were earned.
func (s *Screen) reward() {
	s.shell.ResetState()
	s.rewarding, s.age = true, 0
	s.shell.Speak(lang.Sentences(s.starCount(), s.advice()))
	s.celebrateDuel()
}

func (s *Screen) updateReward(elapsed float64) (changed bool) {
	landed := func() int { return min(int(s.age/starTime), s.Run.Stars) }
	before, end := landed(), journey.MostStars*starTime+table.ConfettiTime
	changed = s.age < end
	if math.IsInf(s.shell.Pace(), 1) {
		s.age = end
	} else {
		s.age = min(s.age+elapsed*s.shell.Pace(), end)
	}
	switch landed() {
	case before:
	case journey.MostStars:
		s.shell.Play(sound.Fanfare)
	default:
		s.shell.Play(sound.Clink)
	}
	return changed
}

func (s *Screen) starCount() lang.Text { return lang.T("stopview.stars").N(s.Run.Stars) }

// advice says what the next star needs.
func (s *Screen) advice() lang.Text {
	run, slips := s.Run, s.Run.Slips()
	switch best := s.services.Stars(run.Stop.Slug); {
	case !s.services.SingleTryNote.Empty():
		return s.services.SingleTryNote
	case run.Stars == journey.MostStars:
		return lang.T("stopview.mastered")
	case run.CanTryFresh() && best < journey.MostStars:
		return lang.T("stopview.dare")
	case best > run.Stars:
		return lang.T("stopview.kept").N(best)
	case run.OnFresh:
		return lang.T("stopview.nearly")
	case slips.Wrong > 0:
		return lang.T("stopview.no-wrong")
	case slips.Hints > 0:
		return lang.T("stopview.no-hints")
	case slips.Undos > 0:
		return lang.T("stopview.no-undo")
	default:
		return lang.T("stopview.clean")
	}
}

func (s *Screen) rewardButtons() []ui.Button {
	next := ui.Button{ID: "next", Short: lang.T("stopview.next"), Command: input.Confirm, Default: true}
	next.Label, next.Do = s.services.Next(s.Run.Stop)
	if !s.services.SingleTryNote.Empty() {
		return []ui.Button{next}
	}
	if s.Run.CanTryFresh() {
		next.Default, next.Command = false, input.None
		return []ui.Button{{
			ID: "dare", Label: lang.T("stopview.fresh"), Short: lang.T("stopview.fresh-title"),
			Command: input.NewGame, Default: true, Do: func() { s.moveOn(journey.TryFresh) },
		}, next}
	}
	return []ui.Button{next, {ID: "again", Label: lang.T("stopview.replay"), Command: input.NewGame, Do: func() {
		s.Run = journey.NewRun(s.Run.Stop, rand.Uint64())
		s.shell.ResetState()
		s.showActivity()
	}}}
}

func (s *Screen) viewReward(f *ui.Frame) {
	f.Stage = ui.Stage{Step: rewardStep, Caution: ui.Fully}
	c := s.layout()
	c.Background = s.Game.Background
	s.shell.DrawLayout(f, c, func(area geom.Rect) {
		drawButtons := f.ButtonRow(&area, s.rewardButtons())
		whole, pad := area, f.Pick(26, 18, 10)
		area = area.Within(920, 600)
		var figure geom.Rect
		if f.Wide() {
			figure = area.CutRight(area.W*0.32, 16)
		}
		headline := ui.Type{Size: f.Pick(38, 28, 22), Weight: fonts.Bold, Colour: f.Theme.Accent, Align: ui.Centre}
		body := ui.Type{Size: f.Pick(21, 18, 15), Weight: fonts.Medium, Align: ui.Centre}
		words := f.Height(s.advice(), body, area.W-2*pad)
		rest := 3*pad + headline.Leading() + words
		stars := min(area.H-rest, area.W*0.3, f.Pick(160, 110, 84))
		if !f.Wide() {
			figure = area.CutTop(area.H-rest-stars, 0)
			area = area.Move(0, -max(figure.H-300, 0)/2)
		}
		card := area.Within(area.W, rest+stars)
		f.Panel(card)
		room := card.Inset(pad, pad)
		s.drawStars(f, room.CutTop(stars, pad/2))
		f.Paragraph(room.CutTop(headline.Leading(), pad/2), s.starCount(), headline)
		f.Paragraph(room, s.advice(), body)
		if figure.H >= 60 {
			pose := robots.Pose{Mood: robots.Cheering, Age: min(s.age, robots.GestureTime)}
			s.host.Draw(f, figure.Within(figure.W, 300), pose)
		}
		drawButtons()
		if since := s.age - journey.MostStars*starTime; s.Run.Stars == journey.MostStars && since > 0 {
			table.DrawConfetti(f, whole, since)
		}
	})
}

func (s *Screen) drawStars(f *ui.Frame, r geom.Rect) {
	r = r.Within(r.H*journey.MostStars, r.H)
	for i := range journey.MostStars {
		socket := r.Cell(i, journey.MostStars, 1, 0).Inset(r.H*0.05, r.H*0.05)
		props.DrawStar(f, socket, false)
		t := anim.Span(s.age, float64(i)*starTime, starTime)
		if i >= s.Run.Stars || t == 0 {
			continue
		}
		look := canvas.Look{Fade: 1 - min(t*3, 1)}
		if away := 1 - t*t; !f.ReducedMotion {
			look.Angle, look.Grow = -away, geom.Point{X: 1.2 * away, Y: 1.2 * away}
		}
		props.DrawStarAs(f, socket, true, look)
	}
}
