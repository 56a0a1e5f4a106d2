package journeystop

import (
	"math/rand/v2"
	"slices"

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

// reward puts the stars in the picture's place. They were kept when they were earned.
func (s *Screen) reward() {
	s.shell.ResetState()
	s.phase, s.age, s.sign = rewarding, 0, noSign
	s.hand = s.onwardHand()
	s.hasCard = slices.ContainsFunc(journey.Cards(), func(card journey.Card) bool { return s.services.Stars(card.Stop) > 0 })
	s.shell.Speak(s.starCount())
	s.tell(s.advice(), robots.Cheering)
	s.celebrateDuel()
}

func (s *Screen) updateReward(elapsed float64) (changed bool) {
	landed := func() int { return min(int(s.age/starTime), s.Run.Stars) }
	before := landed()
	changed = s.runFor(elapsed, journey.MostStars*starTime+table.ConfettiTime)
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

func (s *Screen) drawReward(f *ui.Frame, board geom.Rect) {
	headline := ui.Type{Size: f.Pick(40, 28, 22), Weight: fonts.Bold, Colour: f.Theme.Accent, Align: ui.Centre}
	words := f.Height(s.starCount(), headline, board.W)
	stars := min(board.H-words-8, board.W*0.3, 200)
	room := board.Within(board.W, stars+words+8)
	s.drawStars(f, room.CutTop(stars, 8))
	f.AsRead(room, func() { f.Paragraph(room, s.starCount(), headline) })
	if since := s.age - journey.MostStars*starTime; s.Run.Stars == journey.MostStars && since > 0 {
		table.DrawConfetti(f, board, since)
	}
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
