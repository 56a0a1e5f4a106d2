package pupiltask

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/taskwork"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

const stopIDs ui.IDSeries = "stop-"

// A step is a row of the list: a stop, or the closing check.
type step struct {
	ui.Button
	state lang.Text
	done  bool
}

// checkIsOpen does not wait for every stop to be solved, since a pupil who is stuck is the one to hear from.
func (s *Screen) checkIsOpen() bool {
	untried := slices.ContainsFunc(s.work.Stops, func(stop evidence.Stop) bool { return stop.Grade == evidence.NotTried })
	return s.task.Check != classroom.NoCheck && (!untried || len(s.work.Checks) > 0)
}

func (s *Screen) steps() []step {
	var steps []step
	for place, stop := range s.stops {
		grade := s.work.Stops[place].Grade
		row := step{
			Button: ui.Button{ID: stopIDs.ID(place + 1), Label: s.captions[stop.Number], Do: func() { s.openStop(place) }},
			state:  lang.T("task.to-do"), done: grade > evidence.Unsolved,
		}
		if row.done {
			row.state = lang.T("task.done")
		} else if grade == evidence.Unsolved {
			row.state = lang.T("task.begun")
		}
		steps = append(steps, row)
	}
	if s.task.Check == classroom.NoCheck {
		return steps
	}
	check := step{
		Button: ui.Button{
			ID: "check", Label: lang.T("task.check"), Disabled: !s.checkIsOpen(), Explains: true, Do: s.openCheck,
		},
		state: lang.T("task.to-do"), done: s.work.CheckIsOver(),
	}
	switch {
	case check.done:
		check.state = lang.T("task.done")
	case check.Disabled:
		check.state = lang.T("task.later")
	case len(s.work.Checks) > 0:
		check.state = lang.T("task.begun")
	}
	return append(steps, check)
}

// due is the place of the first step that is not done, or -1.
func due(steps []step) int { return slices.IndexFunc(steps, func(row step) bool { return !row.done }) }

func (s *Screen) finished() bool { return due(s.steps()) < 0 }

func (s *Screen) standing() lang.Text {
	left := len(slices.DeleteFunc(s.steps(), func(row step) bool { return row.done }))
	both := lang.List(lang.Each(s.work.Names(), lang.Raw)...)
	switch {
	case s.work.IsPair() && left == 0:
		return lang.T("task.pair-done").With("names", both)
	case s.work.IsPair():
		return lang.T("task.pair-left").With("names", both).N(left)
	case left == 0:
		return lang.T("task.all-done").Raw("name", s.work.Name)
	}
	return lang.T("task.left").Raw("name", s.work.Name).N(left)
}

// checkAdvice says what to expect of a check that is open and has not begun, and is otherwise empty.
func (s *Screen) checkAdvice() lang.Text {
	if !s.checkIsOpen() || len(s.work.Checks) > 0 {
		return lang.Text{}
	}
	return lang.T("task.check-ahead")
}

func (s *Screen) viewList(f *ui.Frame) {
	f.Stage = ui.Stage{Caution: ui.Briefly}
	steps, mood := s.steps(), robots.Cheering
	buttons := []ui.Button{{ID: "hand-in", Label: lang.T("task.hand-in"), Do: s.openCard}}
	if next := due(steps); next >= 0 {
		mood = robots.Waiting
		buttons = slices.Insert(buttons, 0, ui.Button{ID: "next", Label: lang.T("task.go"), Do: steps[next].Do})
	}
	buttons[0].Default, buttons[0].Command = true, input.Confirm
	c := s.layout(s.nextPupilAction())
	if s.work.CanTryAgain() {
		c.Actions = append(c.Actions, s.retryAction())
	}
	s.shell.Page(f, c, buttons, func(column *ui.Column) {
		s.drawBanner(f, column, lang.Sentences(s.standing(), s.checkAdvice()), mood)
		if warning := s.unsavedWarning(); !warning.Empty() {
			f.Note(column, warning)
		}
		for place, row := range steps {
			drawStep(f, column.Next(f.RowHeight()), place, row)
		}
	})
}

func drawStep(f *ui.Frame, r geom.Rect, place int, row step) {
	disc := r.CutLeft(f.Pick(40, 32, 28), f.Pick(12, 8, 6))
	disc = disc.Centre().Square(disc.W)
	if row.done {
		f.Badge(disc, canvas.Tick, f.Theme.Good)
	} else {
		f.Fill(disc, disc.W/2, f.Theme.Panel)
		f.Text(disc, lang.Number(place+1), ui.Type{Size: f.Pick(20, 17, 15), Weight: fonts.Bold, Align: ui.Centre})
	}
	f.Choice(r, row.Button, row.state)
}

// backToList closes whatever lies over the list, with the focus on what is due.
func (s *Screen) backToList() {
	s.shell.Home()
	s.shell.ResetState()
}

func (s *Screen) listAction() ui.Button {
	return ui.Button{ID: "back", Label: lang.T("task.title"), Command: input.Back, Do: s.backToList}
}

func (s *Screen) retryAction() ui.Button {
	return ui.Button{ID: "retry", Label: lang.T("task.retry"), Do: func() {
		s.shell.Push(&screen.Question{
			Shell: s.shell, Title: lang.T("task.retry-title"), Verb: lang.T("task.retry"),
			Text: lang.T("task.retry-text"),
			Agreed: func() {
				s.backToList()
				began := s.amend(func(work *taskwork.Work) bool {
					checker, _ := work.Checker()
					may := work.CanTryAgain()
					work.TryAgain(checker)
					return may
				})
				if began {
					s.openCheck()
				}
			},
		})
	}}
}
