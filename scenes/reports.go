package scenes

import (
	"lastone/internal/classroom"
	"lastone/internal/unpack"
	"lastone/scenes/internal/grownup"
	"lastone/scenes/internal/report"
	"lastone/scenes/internal/screen"
)

func (nav *navigator) gate() grownup.Gate {
	return grownup.Gate{Shell: nav.shell, Library: nav.library, Today: nav.host.Today}
}

func (nav *navigator) AsGrownUp(do func()) { nav.gate().Confirm(do) }

func (nav *navigator) ChangeCode() { nav.gate().ChangeCode() }

// Report is the only way to a report.
func (nav *navigator) Report(task classroom.Task) {
	nav.privately(report.BookmarkOf(task), func() { nav.showReport(task) })
}

func (nav *navigator) showReport(task classroom.Task) {
	nav.shell.Push(report.New(nav.shell, nav.library, nav.host, task))
}

// PupilWork opens the page of the pupil whose row in a task's report has a name, which is classroom.Pupil.Name.
func (nav *navigator) PupilWork(task classroom.Task, label string) {
	nav.privately(report.BookmarkOf(task), func() { report.New(nav.shell, nav.library, nav.host, task).OpenPupil(label) })
}

// openReport returns the report that is open, whatever lies over it, or nil.
func (nav *navigator) openReport() *report.Screen {
	open, _ := screen.Find[*report.Screen](nav.shell.Stack)
	return open
}

// HandIns adds the hand-ins in a pasted text to the reports that they are for, and leads to one.
func (nav *navigator) HandIns(pasted string) {
	nav.shell.NewInput()
	if text, err := unpack.Text(pasted); err != nil {
		nav.shell.Reject(classroom.Explain(err))
	} else {
		nav.addHandIns("", text)
	}
}

// addHandIns takes a text that is unpacked already.
func (nav *navigator) addHandIns(file, text string) {
	found, trouble := report.Read(text)
	if !trouble.Empty() {
		nav.reject(file, trouble)
		return
	}
	open := nav.openReport()
	batches := report.Sort(found, classroom.FindTasks(text), open, nav.library)
	if len(batches) == 0 {
		nav.reject(file, report.Unreadable(found))
		return
	}
	for _, batch := range batches {
		nav.library.KeepTask(batch.Task)
	}
	task := batches[0].Task
	switch keypad, asking := screen.Find[*grownup.ReportKeypad](nav.shell.Stack); {
	case open != nil && open.Shows(task):
		nav.shell.BackTo(open)
	case open != nil:
		nav.shell.Close(open)
		nav.showReport(task)
	case asking:
		nav.shell.Close(keypad)
		nav.Report(task)
	default:
		nav.Report(task)
	}
	nav.collector.Add(batches)
}

// reopenReport reports whether the report itself is open again, and not a keypad before it.
func (nav *navigator) reopenReport(b screen.Bookmark) bool {
	if task, listed := nav.library.Task(report.BookmarkedTask(b)); listed {
		nav.Report(task)
	}
	_, shown := nav.shell.Top().(*report.Screen)
	return shown
}
