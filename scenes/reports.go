package scenes

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/scenes/internal/grownup"
	"lastone/scenes/internal/report"
	"lastone/scenes/internal/screen"
)

func (nav *navigator) gate() grownup.Gate {
	return grownup.Gate{Shell: nav.shell, Library: nav.library, Today: nav.host.Today}
}

func (nav *navigator) AsGrownUp(do func()) { nav.gate().Confirm(do) }

func (nav *navigator) ChangeCode() { nav.gate().ChangeCode() }

// Report is the only way to a report. It asks for the grown-up's code, unless another report is open already.
func (nav *navigator) Report(task classroom.Task) {
	if nav.openReport() != nil {
		nav.showReport(task)
	} else {
		nav.gate().OpenReport(report.BookmarkOf(task), func() { nav.showReport(task) })
	}
}

func (nav *navigator) showReport(task classroom.Task) {
	nav.shell.Push(report.New(nav.shell, nav.library, nav.host, task))
}

// openReport returns the report that is open, whatever lies over it, or nil.
func (nav *navigator) openReport() *report.Screen {
	open, _ := screen.Find[*report.Screen](nav.shell.Stack)
	return open
}

// HandIns adds the hand-ins in a text to the report that they are for, and leads to that.
func (nav *navigator) HandIns(text string) {
	nav.shell.NewInput()
	found, trouble := report.Read(text)
	if !trouble.Empty() {
		nav.shell.Reject(trouble)
		return
	}
	open := nav.openReport()
	task, ok := report.TaskFor(found, open, nav.library)
	if !ok {
		nav.shell.Reject(report.Unreadable(found))
		return
	}
	// A chat may hold the task's own link too, and with it the title.
	if titled := classroom.FindTasks(text); task.Title == "" && slices.ContainsFunc(titled, task.Same) {
		task = titled[slices.IndexFunc(titled, task.Same)]
	}
	nav.library.KeepTask(task)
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
	nav.collector.Add(task, found)
}

// reopenReport reports whether the report itself is open again, and not a keypad before it.
func (nav *navigator) reopenReport(b screen.Bookmark) bool {
	if task, listed := nav.library.Task(report.BookmarkedTask(b)); listed {
		nav.Report(task)
	}
	_, shown := nav.shell.Top().(*report.Screen)
	return shown
}
