package tablecontrol

import (
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// skipGoal is how far a press during an animation skips. At a party it stops before an explosion, or else just after
// the one on show, so that nobody misses one by being quick.
func (s *Controller) skipGoal() int {
	for move := s.Shown(); move < s.Match.Len() && s.Rules().IsParty(); move++ {
		if s.Game.Halts(s.Match.Step(move)) {
			return max(move, s.Shown()+1)
		}
	}
	return s.Match.Len()
}

// offerSkip takes the place of the moves, once no person is left in.
func (s *Controller) offerSkip(f *ui.Frame, around *table.ViewOptions) {
	f.Stage = ui.Stage{Step: -2, Caution: ui.Fully}
	around.Buttons = []ui.Button{{
		ID: "skip", Label: lang.T("party.skip"), Command: input.Confirm, Default: true,
		Do: func() { s.Finish(s.Match.Len()) },
	}}
}
