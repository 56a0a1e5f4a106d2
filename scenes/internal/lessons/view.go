package lessons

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
func (l *Lesson) View(f *ui.Frame) {
	if l.rewarding {
		l.viewReward(f)
		return
	}
	task, c := l.Task(), l.chrome()
	around := table.Surroundings{Note: l.note, NoteLeads: true}
	if task.Rules.Twisted() || l.Run.Stop.IsDuel() {
		around.Goal = l.Voice.Goal()
	}
	switch {
	case l.concluded:
		l.offerWayOn(f, &around)
	case task.Kind == journey.Mark:
		l.offerStrip(f, &c, &around)
	case l.playsOnBoard():
		l.Invite(f, &around)
		c.Actions = slices.Insert(c.Actions, 1, l.helpActions()...)
	default:
		if l.offerChoices(f, &around); task.Kind == journey.Start {
			c.Actions = append(c.Actions, l.MarksAction())
		}
	}
	if task.Kind == journey.Teach {
		around.Strip = l.ruleStrip(f)
	}
	if l.crowd != nil {
		around.Above = func(at *table.Places) { l.drawCrowd(f, at.Board) }
	}
	l.Draw(f, c, around)
}

func (l *Lesson) chrome() screen.Chrome {
	run := l.Run
	c := screen.Chrome{Title: run.Stop.Title, Stacks: true}
	if run.Stop.Number > 0 {
		c.Title, c.Subtitle = lang.T("lessons.number").N(run.Stop.Number), run.Stop.Title
	}
	if run.Dared {
		c.Subtitle = lang.T("lessons.fresh-title")
	}
	if tasks := len(run.Tasks); tasks > 1 && !l.rewarding {
		c.Subtitle = lang.T("lessons.task").With("title", c.Subtitle).N(run.Index+1).Int("all", tasks)
	}
	c.Actions = []ui.Button{l.shell.LeaveAction(l.services.Home), l.shell.RulesAction()}
	return c
}

// helpActions are those of a game under way.
func (l *Lesson) helpActions() []ui.Button {
	var actions []ui.Button
	kind := l.Task().Kind
	if kind != journey.Watch && kind != journey.Predict && l.HintsOffered() && !l.services.HintsOff {
		actions = append(actions, l.HintAction())
	}
	if l.Run.Stop.IsDuel() || kind != journey.Win && kind != journey.Watch && kind != journey.Start {
		return actions
	}
	undo, again := l.UndoAction(l.undo), l.againAction()
	undo.Disabled, again.Disabled = !l.Run.CanUndo(), l.Run.Finished()
	return append(actions, undo, again)
}

func (l *Lesson) againAction() ui.Button {
	return ui.Button{
		ID: "again", Label: lang.T("lessons.again"), Command: input.NewGame, Do: func() { l.moveOn(journey.Again) },
	}
}

func (l *Lesson) offerWayOn(f *ui.Frame, around *table.Surroundings) {
	f.Stage = ui.Stage{Step: outcomeStep, Caution: ui.Fully}
	attempt, again := l.Run.Attempt, l.againAction()
	if attempt.Outcome != journey.Solved {
		if again.Default = true; attempt.Outcome == journey.RanOut {
			again.Label = lang.T("task.play-on")
		} else if l.Run.Stop.IsDuel() {
			again.Label = lang.T("task.new-duel")
		}
		around.Buttons = []ui.Button{again}
		return
	}
	next := ui.Button{
		ID: "next", Label: lang.T("lessons.next"), Command: input.Confirm, Default: true,
		Do: func() { l.moveOn(journey.Next) },
	}
	if around.Buttons = []ui.Button{next}; l.Run.Finished() {
		b := &around.Buttons[0]
		b.Label, b.Short, b.Do = lang.T("lessons.see-stars"), next.Label, l.reward
	} else if !l.Run.Stop.IsDuel() {
		around.Buttons = append(around.Buttons, again)
	}
	switch l.Task().Kind {
	case journey.Guess:
		around.Odds = true
	case journey.Watch, journey.Crowd, journey.Race:
	default:
		around.Above = func(at *table.Places) {
			f.Clip(at.Stage) // so that the moral can be read
			table.DrawConfetti(f, at.Stage, l.age)
			f.Unclip()
		}
	}
}
