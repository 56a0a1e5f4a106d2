// Package report is the teacher's view of one task: who has the rule, who needs help, and what to go over together.
package report

import (
	"slices"
	"strconv"
	"time"

	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/store"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark, which Marked reads.
const Kind screen.Kind = "report"

// Store is the part of the library that keeps tasks and their hand-ins.
type Store interface {
	Task(id classroom.TaskID) (classroom.Task, bool)
	KeepTask(task classroom.Task)
	DeleteTask(id classroom.TaskID)
	HandIns(id classroom.TaskID) []string
	AddHandIns(id classroom.TaskID, texts []string) (fits bool)
	RemoveHandIns(id classroom.TaskID, texts []string)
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
	device  Device

	task     classroom.Task
	revision int // of the library, when it was last looked at
	texts    []string
	read     map[string][]classroom.Found // by text, so that each is decoded once
	report   *classroom.Report
	slip     classroom.Slip // without a match if there is none
	bands    []classroom.Band
	groups   []classroom.Group
}

// New shows a task's report, and lists the task on this device if it is not yet.
func New(shell *screen.Shell, library Store, device Device, task classroom.Task) *Screen {
	library.KeepTask(task)
	r := &Screen{shell: shell, library: library, device: device, task: task, read: map[string][]classroom.Found{}}
	r.follow()
	return r
}

// NamesPupils implements screen.Private.
func (*Screen) NamesPupils() {}

// Bookmark implements screen.Bookmarker.
func (r *Screen) Bookmark() screen.Bookmark { return BookmarkOf(r.task) }

// BookmarkOf is the bookmark of a task's report.
func BookmarkOf(task classroom.Task) screen.Bookmark {
	return Kind.Bookmark().With("task", strconv.FormatUint(uint64(task.ID), 16))
}

// BookmarkedTask is the task of a bookmark.
func BookmarkedTask(b screen.Bookmark) classroom.TaskID {
	id, _ := strconv.ParseUint(b.Values.Get("task"), 16, 32)
	return classroom.TaskID(id)
}

// Update implements screen.Scene. The report is made here, so that many files in one tick cost one.
func (r *Screen) Update(float64) bool {
	if r.revision == r.library.Revision() {
		return false
	}
	if !r.follow() {
		r.shell.Back()
		r.shell.Warn(lang.T("report.deleted-elsewhere"))
	}
	return true
}

// follow takes in what any window has added, and reports whether the task is still there.
func (r *Screen) follow() bool {
	r.revision = r.library.Revision()
	task, listed := r.library.Task(r.task.ID)
	if !listed {
		return false
	}
	texts := r.library.HandIns(task.ID)
	if r.report != nil && task.Title == r.task.Title && slices.Equal(texts, r.texts) {
		return true
	}
	var found []classroom.Found
	for _, text := range texts {
		if _, known := r.read[text]; !known {
			r.read[text] = classroom.Restore(text)
		}
		found = append(found, r.read[text]...)
	}
	r.task, r.texts, r.report = task, texts, classroom.NewReport(task, found, r.shell.Words)
	r.slip, _ = r.report.Slip()
	r.bands, r.groups = r.report.Bands(), r.report.Groups()
	return true
}
