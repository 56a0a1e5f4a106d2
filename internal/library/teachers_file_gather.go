package library

import (
	"lastone/internal/backup"
	"lastone/internal/classroom"
)

// A Gathering writes the device's classes, tasks and reports as a teacher's file, a task at a time.
type Gathering struct {
	File backup.Writer

	library  *Library
	revision int
	left     []classroom.Task // newest first
}

// GatherTeachersFile begins a Gathering.
func (l *Library) GatherTeachersFile() *Gathering {
	g := &Gathering{library: l, revision: l.revision, left: l.Tasks()}
	for _, class := range l.Classes() {
		g.File.AddClass(class)
	}
	return g
}

// Done reports whether File is complete.
func (g *Gathering) Done() bool { return len(g.left) == 0 }

// Stale reports whether the library may have changed since the gathering began.
func (g *Gathering) Stale() bool { return g.revision != g.library.revision }

// Step adds one task. Call it until Done.
func (g *Gathering) Step() {
	last := len(g.left) - 1
	task := g.left[last]
	g.left = g.left[:last]
	g.File.AddReport(backup.Report{Task: task, Set: daySet(g.library.datesList().value.items, task.ID), HandIns: g.library.HandIns(task.ID)})
}
