package practice

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

// A verdict is an answer with its picture.
type verdict struct {
	move   engine.Move
	right  bool
	after  *engine.Match // a miss, and the reply that punishes it
	played float64       // how far the picture of a miss has got, from 0 to 1
}

func (s *Screen) judge(move engine.Move) {
	if s.question.IsRight(journey.AnswerWord(move)) {
		s.verdict = verdict{move: move, right: true, played: 1}
		praise := lang.T("daily.right")
		if s.question.Retires() {
			praise = lang.T("practice.retired")
		}
		s.enter(judged, robots.Cheering, praise)
		return
	}
	s.verdict = verdict{move: move, after: playedOn(s.question.Position, move)}
	reason := s.reason()
	s.enter(judged, robots.Thinking, lang.Sentences(lang.T("daily.wrong"), reason), reason, lang.T("daily.wrong"))
}

// drawVerdict sets a miss beside the move that wins. A right answer is picked out in the idea's own picture.
func (s *Screen) drawVerdict(f *ui.Frame, room geom.Rect) {
	view := s.view()
	view.Aided = true
	f.Speak(ui.RoleText, room, s.game.Chose(s.question.Rules, s.verdict.move))
	if s.verdict.right {
		view.Aim = s.verdict.move
		s.picture.Position(f, room, view)
		return
	}
	view.History = s.verdict.after
	s.picture.TurningPoint(f, room, view, s.verdict.played)
}
