package scenes

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/scenes/internal/grownup"
	"lastone/scenes/internal/report"
	"lastone/scenes/internal/screen"
)

func (d *doors) gate() grownup.Gate {
	return grownup.Gate{Shell: d.shell, Library: d.games, Today: d.host.Today}
}

func (d *doors) AsGrownUp(do func()) { d.gate().Confirm(do) }

func (d *doors) ChangeCode() { d.gate().ChangeCode() }

// Report is the only way to a report. It asks for the grown-up's code, unless another report is open already.
func (d *doors) Report(task classroom.Task) {
	if d.openReport() != nil {
		d.showReport(task)
	} else {
		d.gate().OpenReport(report.BookmarkOf(task), func() { d.showReport(task) })
	}
}

func (d *doors) showReport(task classroom.Task) {
	d.shell.Push(report.New(d.shell, d.games, d.host, task))
}

// openReport returns the report that is open, whatever lies over it, or nil.
func (d *doors) openReport() *report.Screen {
	open, _ := screen.Find[*report.Screen](d.shell.Stack)
	return open
}

// HandIns adds the hand-ins in a text to the report that they are for, and leads to that.
func (d *doors) HandIns(text string) {
	d.shell.NewInput()
	found, trouble := report.Read(text)
	if !trouble.Empty() {
		d.shell.Reject(trouble)
		return
	}
	open := d.openReport()
	task, ok := report.TaskFor(found, open, d.games)
	if !ok {
		d.shell.Reject(report.Unreadable(found))
		return
	}
	// A chat may hold the task's own link too, and with it the title.
	if titled := classroom.FindTasks(text); task.Title == "" && slices.ContainsFunc(titled, task.Same) {
		task = titled[slices.IndexFunc(titled, task.Same)]
	}
	d.games.KeepTask(task)
	switch keypad, asking := screen.Find[*grownup.ReportKeypad](d.shell.Stack); {
	case open != nil && open.Shows(task):
		d.shell.BackTo(open)
	case open != nil:
		d.shell.Close(open)
		d.showReport(task)
	case asking:
		d.shell.Close(keypad)
		d.Report(task)
	default:
		d.Report(task)
	}
	d.collector.Add(task, found)
}

// reopenReport reports whether the report itself is open again, and not a keypad before it.
func (d *doors) reopenReport(b screen.Bookmark) bool {
	if task, listed := d.games.Task(report.Marked(b)); listed {
		d.Report(task)
	}
	_, shown := d.shell.Top().(*report.Screen)
	return shown
}
