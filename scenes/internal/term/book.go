package term

import (
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
)

// Store is the part of the library that keeps classes and their tasks.
type Store interface {
	Class(id classbook.ClassID) (classbook.Class, bool)
	Assign(id classbook.ClassID, assignment classbook.Assignment)
	NamesHidden(id classbook.ClassID) bool
	HideNames(id classbook.ClassID, hidden bool)
	Tasks() []classroom.Task
	KeepTask(task classroom.Task)
	TeachersFileHalfOpened() bool
	Revision() int
}

// Marker makes reports a slice at a time.
type Marker interface {
	Report(task classroom.Task, words *lang.Language) (report *classroom.Report, current bool)
}

// A book gathers the columns of one class, the newest first.
type book struct {
	library Store
	marker  Marker

	class      classbook.Class
	columns    []classbook.Column
	halfOpened bool // a teacher's file is not all stored, so work may be missing
	revision   int
	words      *lang.Language
	due        int // how many of the oldest columns are not known to be up to date
}

func (b *book) isStale(words *lang.Language) bool {
	return b.revision != b.library.Revision() || b.words != words
}

func (b *book) isWhole() bool { return b.due == 0 }

// read takes the class and its tasks from the library, and reports whether the class is there. Reports that it had
// stay in view until they are made again.
func (b *book) read(id classbook.ClassID, words *lang.Language) bool {
	class, listed := b.library.Class(id)
	b.revision, b.words = b.library.Revision(), words
	if !listed {
		return false
	}
	tasks, reports := map[classroom.TaskID]classroom.Task{}, map[classroom.TaskID]*classroom.Report{}
	for _, task := range b.library.Tasks() {
		tasks[task.ID] = task
	}
	for _, column := range b.columns {
		reports[column.Task.ID] = column.Report
	}
	b.class, b.columns, b.halfOpened = class, nil, b.library.TeachersFileHalfOpened()
	for _, assignment := range class.Assignments {
		if task, kept := tasks[assignment.Task]; kept {
			b.columns = append(b.columns, class.Column(task, reports[task.ID]))
		}
	}
	b.due = len(b.columns)
	return true
}

// mark does one frame's share of the work. It stops where the marker does, and also after a few new reports, since
// each may have cost the marker a whole slice.
func (b *book) mark() {
	const mostNewReports = 3
	for made := 0; b.due > 0 && made < mostNewReports; b.due-- {
		column := &b.columns[b.due-1]
		report, current := b.marker.Report(column.Task, b.words)
		if !current {
			return
		}
		if report != column.Report {
			*column = b.class.Column(column.Task, report)
			made++
		}
	}
}
