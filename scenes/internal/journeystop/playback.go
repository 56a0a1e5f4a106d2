package journeystop

import (
	"math"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/sound"
)

// A playback is the picture of why an activity went as it did.
type playback struct {
	length float64 // in seconds; 0 for a picture that is still
	draw   func(f *ui.Frame, area geom.Rect, t float64)
	words  lang.Text // for a screen reader
	turns  bool      // it shows the move that lost
}

// judgeOutcome gives the sign and the sound of an activity's end, and starts its playback.
func (s *Screen) judgeOutcome() {
	s.playback, s.sign = s.choosePlayback(), s.outcomeSign()
	s.shell.Play([...]sound.Effect{noSign: sound.Knock, rightSign: sound.Win, wrongSign: sound.Lose}[s.sign])
	s.startPlayback()
	if s.playback.length == 0 || s.isInstant() {
		s.conclude()
		return
	}
	s.tell(s.reaction(), s.outcomeMood())
}

func (s *Screen) choosePlayback() playback {
	attempt, activity, view := s.Run.Attempt, s.Activity(), s.view()
	view.Aided, view.Aim = true, engine.Move{}
	slip, slipped := s.firstSlip()
	switch {
	case activity.Kind == journey.Handle || activity.Kind == journey.Mark && activity.Trick <= trick.Traps:
		return playback{length: game.HandlingTime, draw: func(f *ui.Frame, area geom.Rect, t float64) {
			s.drawHandling(f, area, t*game.HandlingTime)
		}}
	case attempt.Outcome == journey.Failed && slipped && !activity.HasErrand():
		view.Shown = slip
		return playback{
			length: game.TurnTime, words: s.Coach.Judge(view.History, slip).Text, turns: true,
			draw: func(f *ui.Frame, area geom.Rect, t float64) { s.picture.TurningPoint(f, area, view, t) },
		}
	case attempt.Outcome == journey.RanOut || attempt.Outcome == journey.Failed && !s.State().Over():
		return playback{draw: func(f *ui.Frame, area geom.Rect, _ float64) { s.picture.Position(f, area, view) }}
	case activity.Kind == journey.Mark:
		view.History, view.Marks = activity.ModelGame(), activity.Traps()
	case activity.Kind == journey.Teach && attempt.Outcome == journey.Solved:
		view.History = attempt.PupilsGame()
	}
	view.Shown = view.History.Len()
	return playback{
		length: game.ExplainTime, words: s.picture.Words(view),
		draw: func(f *ui.Frame, area geom.Rect, t float64) { s.picture.Explain(f, area, view, t) },
	}
}

// firstSlip finds the first move of the child, or of the child's pupil, that threw the win away. With dice, it is the
// pick that was judged last.
func (s *Screen) firstSlip() (move int, found bool) {
	seat := engine.You
	if s.Activity().Kind == journey.Teach {
		seat = journey.PupilSeat
	}
	for i := range s.Match.Len() {
		switch step := s.Match.Step(i); {
		case step.Seat != seat || s.Coach == nil:
		case step.Faces > 0:
			move, found = i, true
		case s.Coach.Judge(s.Match, i).Verdict == engine.GaveAway:
			return i, true
		}
	}
	return move, found
}

func (s *Screen) isInstant() bool { return s.shell.ReducedMotion || math.IsInf(s.shell.Pace(), 1) }

// runFor ages an animation of some length, and reports whether it was still running.
func (s *Screen) runFor(elapsed, length float64) bool {
	running := s.age < length
	if s.isInstant() {
		s.age = length
	} else {
		s.age = min(s.age+elapsed*s.shell.Pace(), length)
	}
	return running
}

func (s *Screen) updatePlayback(elapsed float64) {
	s.runFor(elapsed, s.playback.length)
	if s.age == s.playback.length {
		s.conclude()
	}
}

// conclude leaves the last picture, and only then has the host name the rule.
func (s *Screen) conclude() {
	s.phase, s.age, s.hand = concluded, s.playback.length, s.onwardHand()
	s.shell.State().Focus = ""
	if !s.playback.words.Empty() {
		s.shell.Speak(s.playback.words)
	}
	s.tell(s.conclusion(), s.outcomeMood())
}

func (s *Screen) startPlayback() {
	s.phase, s.age, s.hand = playingBack, 0, hand{}
	s.shell.State().Focus = ""
}

func (s *Screen) drawPlayback(f *ui.Frame, area geom.Rect) {
	t := 1.0
	if s.phase == playingBack {
		t = s.age / s.playback.length
	} else if s.playback.turns { // an explanation lists its own words
		f.Speak(ui.RoleText, area, s.playback.words)
	}
	s.playback.draw(f, area, t)
}
