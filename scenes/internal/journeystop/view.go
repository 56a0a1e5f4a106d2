package journeystop

import (
	"slices"

	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// The stages that are no position on the board, whose steps count from 0.
const (
	outcomeStep = -1 - iota
	rewardStep
	waitingStep
	questionStep // and below, one for each answer
)

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	if s.rewarding {
		s.viewReward(f)
		return
	}
	activity, c := s.Activity(), s.layout()
	around := table.ViewOptions{Note: s.note, NoteLeads: true}
	if activity.Rules.Twisted() || s.Run.Stop.IsDuel() {
		around.Goal = s.Voice.Goal()
	}
	switch {
	case s.concluded:
		s.offerNext(f, &around)
	case activity.Kind == journey.Mark:
		s.offerStrip(f, &c, &around)
	case s.playsOnBoard():
		s.OfferMoves(f, &around)
		c.Actions = slices.Insert(c.Actions, 1, s.helpActions()...)
	default:
		s.offerChoices(f, &around)
		if activity.Kind == journey.Start {
			c.Actions = append(c.Actions, s.MarksAction())
		}
	}
	if activity.Kind == journey.Teach {
		around.Strip = s.ruleStrip(f)
	}
	if s.crowd != nil {
		around.Above = func(at *table.Places) { s.drawCrowd(f, at.Board) }
	}
	s.Draw(f, c, around)
}

func (s *Screen) layout() screen.Layout {
	run := s.Run
	c := screen.Layout{Title: run.Stop.Title, SubtitleMayStack: true}
	if run.Stop.Number > 0 {
		c.Title, c.Subtitle = lang.T("stopview.number").N(run.Stop.Number), run.Stop.Title
	}
	if run.OnFresh {
		c.Subtitle = lang.T("stopview.fresh-title")
	}
	if activities := len(run.Activities); activities > 1 && !s.rewarding {
		c.Subtitle = lang.T("stopview.activity").With("title", c.Subtitle).N(run.Index+1).Int("all", activities)
	}
	c.Actions = []ui.Button{s.shell.LeaveAction(s.services.Home), s.shell.RulesAction()}
	return c
}

// helpActions are those of a game under way.
func (s *Screen) helpActions() []ui.Button {
	var actions []ui.Button
	kind := s.Activity().Kind
	if kind != journey.Watch && kind != journey.Predict && s.HintsOffered() && !s.services.HintsOff {
		actions = append(actions, s.HintAction())
	}
	if s.Run.Stop.IsDuel() || kind != journey.Win && kind != journey.Watch && kind != journey.Start {
		return actions
	}
	undo, again := s.UndoAction(s.undo), s.againAction()
	undo.Disabled, again.Disabled = !s.Run.CanUndo(), s.Run.Finished()
	return append(actions, undo, again)
}

func (s *Screen) againAction() ui.Button {
	return ui.Button{
		ID: "again", Label: lang.T("stopview.again"), Command: input.NewGame, Do: func() { s.moveOn(journey.Again) },
	}
}

func (s *Screen) offerNext(f *ui.Frame, around *table.ViewOptions) {
	f.Stage = ui.Stage{Step: outcomeStep, Caution: ui.Fully}
	attempt, again := s.Run.Attempt, s.againAction()
	if attempt.Outcome != journey.Solved {
		again.Default = true
		if attempt.Outcome == journey.RanOut {
			again.Label = lang.T("activity.play-on")
		} else if s.Run.Stop.IsDuel() {
			again.Label = lang.T("activity.new-duel")
		}
		around.Buttons = []ui.Button{again}
		return
	}
	next := ui.Button{
		ID: "next", Label: lang.T("stopview.next"), Command: input.Confirm, Default: true,
		Do: func() { s.moveOn(journey.Next) },
	}
	around.Buttons = []ui.Button{next}
	if s.Run.Finished() {
		b := &around.Buttons[0]
		b.Label, b.Short, b.Do = lang.T("stopview.see-stars"), next.Label, s.reward
	} else if !s.Run.Stop.IsDuel() {
		around.Buttons = append(around.Buttons, again)
	}
	switch s.Activity().Kind {
	case journey.Guess:
		around.Odds = true
	case journey.Watch, journey.Crowd, journey.Race:
	default:
		around.Above = func(at *table.Places) {
			f.Clip(at.Stage) // so that the moral can be read
			table.DrawConfetti(f, at.Stage, s.age)
			f.Unclip()
		}
	}
}
