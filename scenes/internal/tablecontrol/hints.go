package tablecontrol

import (
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// HintsOffered is false where a teacher wants the trick found, so it also holds back a review's answers.
func (s *Controller) HintsOffered() bool {
	return (s.Coach != nil || s.Rules().IsParty()) && s.shell.Settings().Hints && !s.shell.HintsOff && !s.Match.Notes.HintsOff
}

// HintAction shows the next step of the hint.
func (s *Controller) HintAction() ui.Button {
	label := lang.T("play.hint")
	if s.hint > 0 && s.moreHints {
		label = lang.T("play.next-hint")
	}
	return ui.Button{ID: "hint", Label: label, Command: input.Hint, Do: s.nextHint}
}

// whyNoHint is empty if whoever is to move can have a hint.
func (s *Controller) whyNoHint() lang.Text {
	if seat, ok := s.Match.Notes.HintsFor.Seat(); ok && !s.Match.Notes.AllowsHints(s.State().Turn) {
		return lang.T("seat.has-hints").With("name", talk.Name(s.Rules(), seat))
	}
	if s.Coach == nil {
		return lang.T("party.no-hints")
	}
	return lang.Text{}
}

func (s *Controller) nextHint() {
	s.Finish(s.Match.Len())
	if s.State().Over() {
		return
	}
	if s.Rules().IsParty() {
		s.Coach = s.Game.CoachOf(s.Match)
	}
	if why := s.whyNoHint(); !why.Empty() {
		s.Decline(why)
		return
	}
	hints := s.Coach.Hints(s.State())
	s.hint = min(s.hint+1, len(hints))
	hint := hints[s.hint-1]
	s.said, s.Spotlight, s.moreHints = hint.Text, hint.Spotlight, s.hint < len(hints)
	if hint.Lit {
		s.shell.State().Focus = s.Board.Aim(hint.Move)
	}
	s.shell.Say(hint.Text)
	s.shell.Narrate(hint.Text)
	s.Match.Notes.UsedHints = true
	s.changed()
}
