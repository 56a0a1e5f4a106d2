package marking_test

import (
	"fmt"
	"slices"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/dev/pupils"
	"lastone/internal/lang"
	"lastone/internal/marking"
)

type shelf struct {
	texts    map[classroom.TaskID][]string
	revision int
}

func (s *shelf) HandIns(id classroom.TaskID) []string { return s.texts[id] }
func (s *shelf) Revision() int                        { return s.revision }

func (s *shelf) put(task classroom.Task, texts []string) {
	s.texts[task.ID] = texts
	s.revision++
}

func taskOf(set classroom.Set, id int) classroom.Task {
	return classroom.Task{ID: classroom.TaskID(id), Stops: set.Stops, Check: set.Check}
}

func csvOf(task classroom.Task, texts []string) string {
	var found []classroom.Found
	for _, text := range texts {
		found = append(found, classroom.Restore(text)...)
	}
	return classroom.NewReport(task, found, lang.English()).CSV(lang.English(), ',')
}

func TestSlicesAndChangesGiveTheReportThatOnePassDoes(t *testing.T) {
	s, clock := &shelf{texts: map[classroom.TaskID][]string{}}, 0.0
	marker, words := marking.New(s), lang.English()
	marker.Pace.Now = func() float64 { clock += 0.003; return clock }
	for id, set := range classroom.Sets() {
		task := taskOf(set, id)
		var texts []string
		for _, work := range pupils.Class(task, 8) {
			texts = append(texts, work.Code())
		}
		texts = append(texts, texts[7][:70]+"\n")
		s.put(task, texts[:4])
		if report, current := marker.Report(task, words); report != nil || current || !marker.Pace.EndTick() {
			t.Fatalf("%s was marked in one slice", set.Word)
		}
		for _, next := range [][]string{texts, slices.Delete(slices.Clone(texts), 7, 8), texts} {
			s.put(task, next)
			report, current := marker.Report(task, words)
			for ; !current; report, current = marker.Report(task, words) {
				if report != nil {
					t.Fatal("a report on other hand-ins is given out")
				}
				if !marker.Pace.EndTick() {
					t.Fatal("unfinished work lets the loop sleep")
				}
			}
			if got, want := report.CSV(words, ','), csvOf(task, next); got != want {
				t.Errorf("%s:\n%s\nwant\n%s", set.Word, got, want)
			}
			s.revision++
			if again, current := marker.Report(task, words); again != report || !current {
				t.Errorf("%s was marked again", set.Word)
			}
			marker.Pace.EndTick()
		}
	}
}

// BenchmarkClasses marks classes of 36 with 30 tasks each. No two classes share a pupil.
func BenchmarkClasses(b *testing.B) {
	const size, tasks, most = 36, 30, 6
	s, sets := &shelf{texts: map[classroom.TaskID][]string{}}, classroom.Sets()
	all := make([]classroom.Task, most*tasks)
	for place, set := range sets {
		school := pupils.Class(taskOf(set, 0), most*size)
		for id := range all {
			if id%tasks%len(sets) == place {
				all[id] = taskOf(set, id)
				for _, work := range school[id/tasks*size:][:size] {
					work.Task = all[id]
					s.texts[all[id].ID] = append(s.texts[all[id].ID], work.Code())
				}
			}
		}
	}
	for _, count := range []int{most * tasks / 10, most * tasks} {
		b.Run(fmt.Sprint(count*size), func(b *testing.B) {
			words := lang.English()
			for b.Loop() {
				marker := marking.New(s)
				for _, task := range all[:count] {
					if report, _ := marker.Report(task, words); len(report.Pupils) != size {
						b.Fatalf("%d pupils", len(report.Pupils))
					}
				}
			}
		})
	}
}
