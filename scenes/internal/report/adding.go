package report

import (
	"slices"

	"lastone/internal/classroom"
	"lastone/internal/lang"
)

// Trouble says why a search gave no hand-ins, or is empty if it gave some.
func Trouble(contents classroom.Contents, err error) lang.Text {
	switch {
	case err != nil:
		return classroom.Explain(err)
	case len(contents.Found) > 0:
		return lang.Text{}
	case contents.Kind == classroom.TaskCode:
		return lang.T("report.only-task")
	}
	return lang.T("report.none-found")
}

// A Batch is what goes into one task's report.
type Batch struct {
	Task  classroom.Task
	Found []*classroom.Found
}

// Sort gives each hand-in to its own task's report, if the device knows that task, or it is among the titled ones, or
// several pupils answer it. The first batch is for the report to show, and also takes the strays, which it names. There
// is none if no report can be told.
func Sort(found []classroom.Found, titled []classroom.Task, open *Screen, library Store) []Batch {
	batches := candidates(found, titled, library)
	known := func(b Batch) bool {
		_, listed := library.Task(b.Task.ID)
		return listed
	}
	slices.SortStableFunc(batches, func(a, b Batch) int { return len(b.Found) - len(a.Found) })
	first := slices.IndexFunc(batches, func(b Batch) bool { return open != nil && open.Shows(b.Task) })
	if first < 0 {
		first = slices.IndexFunc(batches, known)
	}
	var sorted []Batch
	switch {
	case first >= 0:
		sorted = []Batch{{Task: batches[first].Task}}
	case open != nil:
		sorted = []Batch{{Task: open.task}}
	case len(batches) > 0:
		sorted = []Batch{{Task: batches[0].Task}}
	default:
		return nil
	}
	places := map[classroom.TaskID]int{sorted[0].Task.ID: 0}
	for _, b := range batches {
		several := slices.ContainsFunc(b.Found, func(f *classroom.Found) bool { return f.HandIn.Label() != b.Found[0].HandIn.Label() })
		if b.Task.ID != sorted[0].Task.ID && (several || known(b) || slices.ContainsFunc(titled, b.Task.Same)) {
			places[b.Task.ID], sorted = len(sorted), append(sorted, Batch{Task: b.Task})
		}
	}
	for i := range found {
		f := &found[i]
		batch := &sorted[places[f.Task.ID]]
		batch.Found = append(batch.Found, f)
	}
	return sorted
}

// candidates lists the tasks that whole hand-ins answer, with those, and the known tasks that damaged ones name.
func candidates(found []classroom.Found, titled []classroom.Task, library Store) (batches []Batch) {
	const passedOver = -1
	places := map[classroom.TaskID]int{}
	for i := range found {
		f := &found[i]
		place, met := places[f.Task.ID]
		if !met || place == passedOver && f.Err == nil {
			task, listed := library.Task(f.Task.ID)
			if !listed {
				task = f.Task
			}
			if i := slices.IndexFunc(titled, task.Same); i >= 0 && task.Title == "" {
				task = titled[i]
			}
			place = passedOver
			if listed || f.Err == nil {
				place, batches = len(batches), append(batches, Batch{Task: task})
			}
			places[f.Task.ID] = place
		}
		if f.Err == nil {
			batches[place].Found = append(batches[place].Found, f)
		}
	}
	return batches
}

// Shows reports whether this is a task's report.
func (r *Screen) Shows(task classroom.Task) bool { return r.task.ID == task.ID }
