package journeystop

import (
	"math"
	"slices"

	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/scenes/internal/screen"
)

// handlingOf is what the child does to the picture in an activity, or 0 if it is played or answered.
func handlingOf(activity journey.Activity) trick.Handling {
	if activity.Kind == journey.Mark {
		return trick.MarkTraps
	}
	return activity.Handling
}

func findsTraps(activity journey.Activity) bool {
	return handlingOf(activity) == trick.MarkTraps || handlingOf(activity) == trick.StepBack
}

func (s *Screen) isHandsOn() bool { return handlingOf(s.Activity()) != 0 }

// drawHandling shows the child's work some seconds after the last number was given.
func (s *Screen) drawHandling(f *ui.Frame, area geom.Rect, age float64) {
	attempt := s.Run.Attempt
	handling := game.Handling{
		Kind: handlingOf(attempt.Activity), Rules: attempt.Activity.Rules, Done: attempt.Chosen,
		Numbers: attempt.Numbers(), Last: attempt.Verdict.Said, Wrong: attempt.Verdict.Wrong, Age: age,
		Choose: s.handle, Props: s.props(),
	}
	if len(attempt.Chosen) == 0 && !attempt.Verdict.Wrong {
		handling.Age = math.Inf(1)
	}
	if handling.Kind == trick.MarkTraps {
		traps := ui.Memo(f, attempt, func(a *journey.Attempt) []int { return a.Activity.Traps() })
		handling.Done = slices.DeleteFunc(slices.Clone(handling.Done), func(n int) bool { return !slices.Contains(traps, n) })
	}
	s.Game.Handle(f, area, handling)
}

// handle gives a number, and has the host say whether it was right.
func (s *Screen) handle(n int) {
	fitted := s.give(journey.Answer{Kind: journey.Choose, Number: n})
	if !fitted {
		return
	}
	attempt, marks := s.Run.Attempt, s.Activity().Kind == journey.Mark
	s.age, s.typed, s.sign = 0, 0, signOf(attempt.Verdict)
	words, effect := lang.T("stopview.right"), sound.Clink
	switch {
	case attempt.Outcome != journey.Open:
		s.respond()
		return
	case attempt.Verdict.Wrong && marks:
		words, effect = lang.T("marks.no-trap").N(n), sound.Refusal
	case attempt.Verdict.Wrong:
		words, effect = lang.Sentences(lang.T("stopview.wrong"), s.Activity().Tip), sound.Refusal
	case marks:
		words = lang.T("marks.found").Int("trap", n).N(attempt.Unmarked())
	}
	s.shell.Play(effect)
	s.tell(words, s.sign.mood())
	if !marks && !attempt.Verdict.Wrong { // the task stays in sight, and is not said again at every step
		s.speech.words = lang.Sentences(words, s.Activity().Ask)
	}
}

// typeNumber moves the focus to a stone whose number is typed, or along the stones across their rows.
func (s *Screen) typeNumber(event input.Event, command input.Command) (used bool) {
	digit, isDigit := screen.PlainDigit(event, command)
	by, to := map[input.Command]int{input.Left: -1, input.Right: 1}[command], game.NumberIDs.Number(s.shell.State().Focus)
	switch longer := s.typed*10 + digit; {
	case isDigit && to > 0 && longer > s.Activity().Rules.Pile:
		s.typed = 0
		s.shell.Refuse(game.NumberIDs.ID(to))
		s.shell.Tell(lang.T("marks.beyond").Int("high", s.Activity().Rules.Pile).N(longer))
		return true
	case isDigit && to > 0:
		s.typed, to = longer, longer
	case by != 0 && to > 0:
		s.typed, to = 0, to+by
	default:
		s.typed = 0
		return false
	}
	if to >= 1 && to <= s.Activity().Rules.Pile {
		s.Focus(game.NumberIDs.ID(to))
	}
	return true
}
