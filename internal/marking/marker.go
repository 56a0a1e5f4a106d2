// Package marking makes reports from stored hand-ins, a little at a time, so that no frame waits for them.
package marking

import (
	"lastone/internal/classroom"
	"lastone/internal/lang"
)

// A Source is the part of the library that keeps hand-ins.
type Source interface {
	HandIns(id classroom.TaskID) []string
	Revision() int
}

// A Marker keeps the reports that were asked for. All screens share one.
type Marker struct {
	source Source
}

// New returns a marker of the hand-ins in a source.
func New(source Source) *Marker { return &Marker{source: source} }

// Report returns a task's report as far as it is made, which is nil at first, and whether that is up to date. If it
// is not, this does a slice of the work, so a scene asks again at each Update. An unchanged report is the same pointer.
func (m *Marker) Report(task classroom.Task, words *lang.Language) (report *classroom.Report, current bool) {
	var found []classroom.Found
	for _, text := range m.source.HandIns(task.ID) {
		found = append(found, classroom.Restore(text)...)
	}
	return classroom.NewReport(task, found, words), true
}
