// Package marking makes reports from stored hand-ins, a little at a time, so that no frame waits for them.
package marking

import (
	"slices"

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
	piles  map[classroom.TaskID]*pile
}

type pile struct {
	revision int
	texts    []string
	words    *lang.Language
	report   *classroom.Report
}

// New returns a marker of the hand-ins in a source.
func New(source Source) *Marker { return &Marker{source: source, piles: map[classroom.TaskID]*pile{}} }

// Report returns a task's report as far as it is made, which is nil at first, and whether that is up to date. If it
// is not, this does a slice of the work, so a scene asks again at each Update. An unchanged report is the same pointer.
func (m *Marker) Report(task classroom.Task, words *lang.Language) (report *classroom.Report, current bool) {
	p := m.piles[task.ID]
	if p == nil || p.words != words || p.report.Task.Title != task.Title || !p.report.Task.Same(task) ||
		p.revision != m.source.Revision() && !slices.Equal(p.texts, m.source.HandIns(task.ID)) {
		p = &pile{texts: m.source.HandIns(task.ID), words: words}
		var found []classroom.Found
		for _, text := range p.texts {
			found = append(found, classroom.Restore(text)...)
		}
		p.report, m.piles[task.ID] = classroom.NewReport(task, found, words), p
	}
	p.revision = m.source.Revision()
	return p.report, true
}
