package journeystop

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// A hint is the help that is on show.
type hint struct {
	step int // from 1, or 0 for none
	more bool
	move engine.Move // the one that it gives, if any
	aids bool        // the idea's picture is on the table, where it stays for the rest of the game
}

func (s *Screen) helpAllowed() bool {
	return s.shell.Settings().Hints && !s.shell.HintsOff && !s.services.HintsOff
}

func (s *Screen) hintAction() ui.Button {
	label := lang.T("play.hint")
	if s.hint.more {
		label = lang.T("play.next-hint")
	}
	return ui.Button{ID: "hint", Label: label, Command: input.Hint, Do: s.nextHint}
}

func (s *Screen) nextHint() {
	s.Finish(s.Match.Len())
	fitted := s.give(journey.Answer{Kind: journey.Hint})
	if !fitted {
		return
	}
	hints := s.Coach.Hints(s.State())
	step := min(s.hint.step+1, len(hints))
	given := hints[step-1]
	s.hint, s.unsaid = hint{step: step, more: step < len(hints), aids: true}, false
	if s.Activity().Trick == trick.None {
		s.picture = s.Game.Picture(trick.For(s.Rules()), s.Rules())
	}
	if given.Lit {
		s.hint.move = given.Move
		s.shell.State().Focus = moveID(given.Move) // among several piles there is none, and the picture takes the focus
	}
	s.tell(given.Text, asks)
}
