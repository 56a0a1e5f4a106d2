package term

import (
	"fmt"
	"slices"
	"testing"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/dev/memstore"
	"lastone/internal/dev/pupils"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/marking"
)

// slowMarker needs two calls for each report.
type slowMarker struct{ asked []classroom.TaskID }

func (m *slowMarker) Report(task classroom.Task, _ *lang.Language) (*classroom.Report, bool) {
	again := slices.Contains(m.asked, task.ID)
	m.asked = append(m.asked, task.ID)
	if !again {
		return nil, false
	}
	return &classroom.Report{Task: task}, true
}

func TestColumnsFillFromTheNewestAndWaitForTheMarker(t *testing.T) {
	lib, marker := library.Open(&memstore.Store{}, func() {}), &slowMarker{}
	defer lib.Flush()
	(&pupils.School{}).Enrol(lib, classbook.Class{ID: 1, Name: "4B"}, 3, classroom.Sets())
	b := book{library: lib, marker: marker}
	b.read(1, lang.English())
	for _, want := range []string{"---", "--x", "-xx", "xxx"} {
		b.mark()
		got := ""
		for _, column := range b.columns {
			got += map[bool]string{false: "-", true: "x"}[column.Report != nil]
		}
		if got != want || b.isWhole() != (want == "xxx") {
			t.Fatalf("the columns are %s, want %s", got, want)
		}
	}
}

// BenchmarkOpening goes from a closed store of six classes with 30 tasks each to whole grids, frame by frame. At 10x
// each class has 360 pupils in place of 36.
func BenchmarkOpening(b *testing.B) {
	const classes, size, tasks = 6, 36, 30
	school, words := pupils.School{Variety: size}, lang.English()
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) {
			stored := &memstore.Store{}
			lib := library.Open(stored, func() {})
			for id := range classbook.ClassID(classes) {
				class := classbook.Class{ID: id + 1, Name: fmt.Sprint("Class ", id+1), Pupils: pupils.Numbered(size * times)}
				school.Enrol(lib, class, tasks, classroom.Sets())
			}
			lib.Flush()
			for _, opened := range []int{1, classes} {
				b.Run(fmt.Sprint("classes=", opened), func(b *testing.B) {
					for b.Loop() {
						lib := library.Open(stored, func() {})
						marker := marking.New(lib)
						for _, class := range lib.Classes()[:opened] {
							if got := cellsWithWork(book{library: lib, marker: marker}, class.ID, words); got != size*times*tasks {
								b.Fatalf("%d cells have work", got)
							}
						}
						lib.Flush()
					}
				})
			}
		})
	}
}

// cellsWithWork arranges the grid whenever a column comes, as the screen does.
func cellsWithWork(b book, id classbook.ClassID, words *lang.Language) (count int) {
	var progress *classbook.Progress
	b.read(id, words)
	for !b.isWhole() {
		due := b.due
		b.mark()
		if b.due != due {
			progress = classbook.NewProgress(b.class, b.columns, classbook.Display{}, words)
			progress.Ideas()
		}
	}
	for _, row := range progress.Rows {
		for _, cell := range row.Cells {
			if cell.Work != nil {
				count++
			}
		}
	}
	return count
}
