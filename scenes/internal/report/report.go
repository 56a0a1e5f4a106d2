// Package report is the teacher's view of one task: who has the rule, who needs help, and what to go over together.
package report

import (
	"math"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/marking"
	"lastone/internal/store"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark, which BookmarkedTask reads.
const Kind screen.Kind = "report"

// Store is the part of the library that keeps tasks and their hand-ins.
type Store interface {
	Task(id classroom.TaskID) (classroom.Task, bool)
	ClassOf(id classroom.TaskID) (classbook.Class, bool)
	KeepTask(task classroom.Task)
	DeleteTask(id classroom.TaskID)
	HandIns(id classroom.TaskID) []string
	AddHandIns(id classroom.TaskID, texts []string) (fits bool)
	RemoveHandIns(id classroom.TaskID, texts []string)
	TeachersFileHalfOpened() bool
	Revision() int
	AwaitWrites()
	Unsaved(subject library.Subject) (cause store.Cause, unsaved bool)
}

// Device is the part of the host through which a report leaves.
type Device interface {
	SaveFile(name, text string)
	ListSeparator() rune
	CopyText(text string)
	Print(name, html string)
	Today() time.Time
}

// Screen implements screen.Scene.
type Screen struct {
	shell   *screen.Shell
	library Store
	marker  *marking.Marker
	device  Device

	task       classroom.Task
	revision   int // of the library, when it was last looked at
	texts      []string
	halfOpened bool              // a teacher's file is not all stored, so hand-ins may be missing
	marked     *classroom.Report // as the marker gave it, or nil until the first is made
	current    bool
	done       float64 // how far the marking is, in steps that are worth a new picture

	roll   *roll             // nil if the task has no class
	report *classroom.Report // as it is shown
	slip   classroom.Slip    // without a match if there is none
	bands  []classroom.Band
	groups []classroom.Group
}

// New shows a task's report, and lists the task on this device if it is not yet.
func New(shell *screen.Shell, library Store, marker *marking.Marker, device Device, task classroom.Task) *Screen {
	library.KeepTask(task)
	r := &Screen{
		shell: shell, library: library, marker: marker, device: device, task: task, revision: -1,
		report: &classroom.Report{Task: task},
	}
	r.follow()
	return r
}

// NamesPupils implements screen.Private.
func (*Screen) NamesPupils() {}

// Bookmark implements screen.Bookmarker.
func (r *Screen) Bookmark() screen.Bookmark { return BookmarkOf(r.task) }

// BookmarkOf is the bookmark of a task's report.
func BookmarkOf(task classroom.Task) screen.Bookmark {
	return screen.WithID(Kind.Bookmark(), "task", task.ID)
}

// BookmarkedTask is the task of a bookmark.
func BookmarkedTask(b screen.Bookmark) classroom.TaskID {
	return screen.IDIn[classroom.TaskID](b, "task")
}

// Update implements screen.Scene. The report is made here, so that many files in one tick cost one.
func (r *Screen) Update(float64) bool {
	changed, listed := r.follow()
	if !listed {
		r.shell.Back()
		r.shell.Warn(lang.T("report.deleted-elsewhere"))
	}
	return changed
}

// follow takes in what any window has added, as far as the marker gets, and reports whether the task is still there.
func (r *Screen) follow() (changed, listed bool) {
	const steps = 10
	revised := r.revision != r.library.Revision()
	if revised {
		task, listed := r.library.Task(r.task.ID)
		if !listed {
			return true, false
		}
		r.revision, r.task, r.texts = r.library.Revision(), task, r.library.HandIns(task.ID)
		r.halfOpened = r.library.TeachersFileHalfOpened()
	}
	marked, current := r.marker.Report(r.task, r.shell.Words)
	if !current {
		marked = r.marked
	}
	done := math.Floor(r.marker.Done(r.task.ID)*steps) / steps
	changed = revised || marked != r.marked || current != r.current || done != r.done
	if marked != r.marked {
		r.bands = marked.Bands()
	}
	if marked != nil && (revised || marked != r.marked) {
		r.show(marked)
	}
	r.marked, r.current, r.done = marked, current, done
	return changed, true
}

func (r *Screen) show(marked *classroom.Report) {
	r.roll, r.report = nil, marked
	if class, given := r.library.ClassOf(r.task.ID); given {
		r.roll = &roll{class, class.Register(marked)}
		r.report = class.ListedReport(marked, r.shell.Words)
	}
	r.groups = r.report.Groups()
	r.slip, _ = r.report.Slip()
}
