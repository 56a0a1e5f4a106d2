package scenes

import (
	"lastone/internal/classroom"
	"lastone/internal/unpack"
	"lastone/scenes/internal/front"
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
	nav.shell.Push(report.New(nav.shell, nav.library, nav.marker, nav.host, task))
}

// PupilWork opens the page of the pupil whose row in a task's report has a name, which is classroom.Pupil.Name.
func (nav *navigator) PupilWork(task classroom.Task, label string) {
	nav.privately(report.BookmarkOf(task), func() { report.New(nav.shell, nav.library, nav.marker, nav.host, task).OpenPupil(label) })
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

// addHandIns takes a text that is unpacked already. A long one is searched over several ticks, and then leads nowhere
// if the teacher has gone on to another screen. Nothing leads away from the front of the room.
func (nav *navigator) addHandIns(file, text string) {
	wasTeachersFile := nav.openTeachersFile(file, text)
	if wasTeachersFile {
		return
	}
	from, at := nav.shell.Top(), nav.shell.Now
	nav.intake.Add(text, func(contents classroom.Contents, err error) {
		if trouble := report.Trouble(contents, err); !trouble.Empty() {
			nav.reject(file, trouble)
			return
		}
		private, _ := screen.Find[screen.Private](nav.shell.Stack)
		open := nav.openReport()
		if open != nil && !open.Has(private) {
			open = nil
		}
		batches := report.Sort(contents.Found, contents.Tasks, open, nav.library)
		if len(batches) == 0 {
			nav.reject(file, report.Unreadable(contents.Found, nav.shell.NamesHidden()))
			return
		}
		for _, batch := range batches {
			nav.library.KeepTask(batch.Task)
		}
		_, atFront := screen.Find[*front.Chooser](nav.shell.Stack)
		switch _, inForm := from.(linesTaker); {
		case nav.shell.Top() != from || atFront:
		case private == nil || open != nil:
			nav.leadToReport(batches[0].Task, open)
		case inForm:
			nav.shell.BackTo(private)
		}
		nav.collector.Add(batches, at)
	})
}

// leadToReport shows a task's report, in place of any that is open or asked for.
func (nav *navigator) leadToReport(task classroom.Task, open *report.Screen) {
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
}

// reopenReport reports whether the report itself is open again, and not a keypad before it.
func (nav *navigator) reopenReport(b screen.Bookmark) bool {
	if task, listed := nav.library.Task(report.BookmarkedTask(b)); listed {
		nav.Report(task)
	}
	_, shown := nav.shell.Top().(*report.Screen)
	return shown
}
