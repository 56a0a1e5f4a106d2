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
	Pace Pace

	source   Source
	examiner *classroom.Examiner
	reports  map[classroom.TaskID]*kept
}

// kept is one task's latest report, with what the next is made from.
type kept struct {
	maker    *classroom.ReportMaker
	task     classroom.Task
	texts    []string
	words    *lang.Language
	revision int // of the source, when it last held those texts

	job    *Job // nil once the report is made
	report *classroom.Report
}

// New returns a marker of the hand-ins in a source.
func New(source Source) *Marker {
	return &Marker{source: source, examiner: classroom.NewExaminer(), reports: map[classroom.TaskID]*kept{}}
}

// Report does a slice of the work on a task's report, so a scene asks at each Update until it is current. Until then it
// is nil, since an earlier one may show work that has been erased. An unchanged report is the same pointer.
func (m *Marker) Report(task classroom.Task, words *lang.Language) (report *classroom.Report, current bool) {
	k := m.reports[task.ID]
	if k == nil {
		k = &kept{maker: m.examiner.NewReportMaker()}
		m.reports[task.ID] = k
	}
	for k.job != nil || m.outdated(k, task, words) {
		if k.job == nil {
			m.begin(k, task, words)
		}
		finished := k.job.Run()
		if !finished {
			return nil, false
		}
		k.job = nil
	}
	return k.report, true
}

// Done is how far the making of a task's report is, from 0 to 1.
func (m *Marker) Done(id classroom.TaskID) float64 {
	switch k := m.reports[id]; {
	case k == nil:
		return 0
	case k.job == nil:
		return 1
	default:
		return k.job.Done()
	}
}

func (m *Marker) outdated(k *kept, task classroom.Task, words *lang.Language) bool {
	if k.report == nil || k.words != words || k.task.Title != task.Title || !k.task.Same(task) {
		return true
	}
	if revision := m.source.Revision(); k.revision != revision {
		if !slices.Equal(k.texts, m.source.HandIns(task.ID)) {
			return true
		}
		k.revision = revision
	}
	return false
}

func (m *Marker) begin(k *kept, task classroom.Task, words *lang.Language) {
	k.task, k.words, k.texts, k.revision = task, words, m.source.HandIns(task.ID), m.source.Revision()
	k.job = m.Pace.Start(func(progress func(float64)) { k.report = k.maker.Report(task, k.texts, words, progress) })
}
