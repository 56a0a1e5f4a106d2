package library

import (
	"slices"

	"lastone/internal/backup"
	"lastone/internal/classbook"
	"lastone/internal/classroom"
)

// A Merge adds a teacher's file to the device, a task at a time. Nothing is taken away, and but for what is Disputed
// the order of merging does not matter. Once it is done, Unsaved says whether the store took it all.
type Merge struct {
	Added    backup.Counts    // classes and tasks count if they are new or have gained anything
	Overfull []classroom.Task // those whose reports had no room for the file's hand-ins
	Disputed []string         // the names of classes on which the file says otherwise than the device, whose word stands

	library *Library
	file    *backup.File
	steps   int
}

// MergeTeachersFile returns a Merge that has changed nothing yet.
func (l *Library) MergeTeachersFile(file *backup.File) *Merge { return &Merge{library: l, file: file} }

// Progress counts the steps that are made, and all of them: the tasks, each class, each report, and the end.
func (m *Merge) Progress() (made, all int) {
	return m.steps, len(m.file.Classes) + len(m.file.Reports) + 2
}

// Done reports whether every step is made.
func (m *Merge) Done() bool {
	made, all := m.Progress()
	return made == all
}

// Step does a little, and waits until the store has been tried. Call it until Done.
func (m *Merge) Step() {
	l, classes, reports := m.library, m.file.Classes, m.file.Reports
	switch place := m.steps - 1; {
	case place < 0:
		l.mergeWaits = false
		l.noteHalfOpened(true)
		m.addTasks()
	case place < len(classes):
		m.addClass(classes[place])
	case place < len(classes)+len(reports):
		m.addHandIns(reports[place-len(classes)])
	default:
		l.mergeWaits = true
		l.closeMerge()
	}
	m.steps++
	l.AwaitWrites()
}

// closeMerge takes back the note of a half opened file as soon as all of it is stored, and reports whether it did.
func (l *Library) closeMerge() (closed bool) {
	if !l.mergeWaits {
		return false
	}
	if _, unsaved := l.Unsaved(Reports); unsaved {
		return false
	}
	l.mergeWaits = false
	l.noteHalfOpened(false)
	return true
}

// addTasks lists all the tasks in one write.
func (m *Merge) addTasks() {
	l, reports := m.library, m.file.Reports
	codes, dates := l.tasksList().value.items, l.datesList().value.items
	change(l, l.tasksList(), func(p *listFile) { p.items = l.withTasks(p.items, reports) })
	change(l, l.datesList(), func(p *listFile) { keepEarliestDates(p, reports) })
	for _, code := range l.tasksList().value.items {
		task, _ := l.parseTask(code)
		if !slices.Contains(codes, code) || !daySet(dates, task.ID).Equal(daySet(l.datesList().value.items, task.ID)) {
			m.Added.Tasks++
		}
	}
}

func keepEarliestDates(dates *listFile, reports []backup.Report) {
	for _, report := range reports {
		id := report.Task.ID
		if known := daySet(dates.items, id); !report.Set.IsZero() && (known.IsZero() || report.Set.Before(known)) {
			putDate(dates, id, report.Set)
		}
	}
}

func (m *Merge) addClass(class classbook.Class) {
	before, known := m.library.Class(class.ID)
	m.library.MergeClass(class)
	after, _ := m.library.Class(class.ID)
	if !known || after.Text() != before.Text() {
		m.Added.Classes++
	}
	if after.Contradicts(class) {
		m.Disputed = append(m.Disputed, after.Name)
	}
}

// withTasks adds the tasks of some reports to a list of codes. Of two with one ID it keeps the one with a title, or
// else the one with the later code, as any device would.
func (l *Library) withTasks(codes []string, reports []backup.Report) []string {
	codes = slices.Clone(codes)
	tasks := make([]classroom.Task, len(codes))
	for i, code := range codes {
		tasks[i], _ = l.parseTask(code) // a listFile holds only items that can be read
	}
	for _, report := range reports {
		task, code := report.Task, report.Task.Code()
		place := slices.IndexFunc(tasks, func(known classroom.Task) bool { return known.ID == task.ID })
		switch {
		case place < 0:
			tasks, codes = append(tasks, task), append(codes, code)
		case task.Title != "" && tasks[place].Title == "",
			(task.Title == "") == (tasks[place].Title == "") && code > tasks[place].Code():
			tasks[place], codes[place] = task, code
		}
	}
	return codes
}

func (m *Merge) addHandIns(report backup.Report) {
	list := m.library.handInsList(report.Task.ID)
	before := len(list.value.items)
	fits := m.library.AddHandIns(report.Task.ID, report.HandIns)
	if !fits {
		m.Overfull = append(m.Overfull, report.Task)
	}
	m.Added.HandIns += len(list.value.items) - before
}
