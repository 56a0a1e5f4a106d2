package term

import (
	"math/rand/v2"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/sheets"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func (s *Screen) actions() []ui.Button {
	hide := ui.Button{ID: "hide", Label: lang.T("term.hide"), Command: input.Hint, Do: s.toggleNames}
	if s.display.NamesHidden {
		hide.Label = lang.T("term.show")
	}
	export := s.Shell.ExportAction(!s.book.isWhole(), s.export)
	return []ui.Button{
		s.Shell.BackAction(), hide,
		{ID: "add", Label: lang.T("report.add"), Cap: s.Shell.Words.Say(lang.T("report.paste-key")), Do: s.Shell.Open.HandInForm},
		{ID: "print", Label: lang.T("report.print"), Command: input.Replay, Disabled: !s.book.isWhole(), Do: s.print},
		export,
		{ID: "set", Label: lang.T("teachers.set"), Command: input.NewGame, Do: s.SetTask},
		{ID: "edit", Label: lang.T("term.edit"), Do: func() { s.Shell.Open.EditClass(s.book.class.ID) }},
	}
}

// Intercept implements screen.Interceptor.
func (s *Screen) Intercept(event input.Event, _ input.Command) bool {
	exports := s.Shell.IsExportKey(event) && s.book.isWhole()
	if exports {
		s.export()
	}
	return exports
}

func (s *Screen) toggleNames() {
	s.Library.HideNames(s.book.class.ID, !s.display.NamesHidden)
	s.arrange()
	if s.display.NamesHidden {
		s.Shell.Speak(lang.T("term.hidden"))
	}
}

// fileStem leaves out the class's name, which may be a pupil's.
func (s *Screen) fileStem() string {
	return "lastone-progress-" + s.Device.Today().Format(time.DateOnly)
}

func (s *Screen) export() {
	s.Device.SaveFile(s.fileStem()+".csv", s.progress.CSV(s.Shell.Words, s.Device.ListSeparator()))
}

func (s *Screen) print() {
	s.Device.Print(s.fileStem()+".html", sheets.ProgressPage(s.progress, s.Shell.Words))
}

// openWork shows the moves behind a cell, or says why there are none.
func (s *Screen) openWork(row *classbook.Row, column int) {
	switch {
	case column < 0:
		s.Shell.Tell(row.Latest.Or(classbook.NothingIn.Name()))
	case row.Cells[column].Work == nil:
		s.Shell.Tell(row.Cells[column].Text())
	default:
		s.OpenWork(s.progress.Columns[column].Task, row.Cells[column].Work.Name)
	}
}

// setFollowUp reads the class again at once, so that a second press finds the task of the first.
func (s *Screen) setFollowUp(shared []classbook.SharedIdea) {
	id := s.book.class.ID
	task, assignment := s.progress.FollowUp(shared, classroom.TaskID(rand.Uint32()), s.Device.Today(), s.Shell.Words)
	s.Library.KeepTask(task)
	s.Library.Assign(id, assignment)
	s.book.read(id, s.Shell.Words)
	s.arrange()
	s.later = 0
	s.Shell.Open.ShareTask(task)
}
