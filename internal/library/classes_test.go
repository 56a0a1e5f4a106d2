//go:build !js

package library

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/dev/memstore"
)

func november(day int) time.Time { return time.Date(2026, 11, day, 0, 0, 0, 0, time.UTC) }

func TestAClassOfFormat3OpensWhole(t *testing.T) {
	l := open(t, fixture(t, "v3-class"))
	want := classbook.Class{
		ID: 0x4b, Name: `Year 4 "B"`, Pupils: []string{"Sam", "Zoë", "王明"},
		Placings: []classbook.Placing{
			{Given: "Sammy", Pupil: "Sam"},
			{Given: "Teacher"},
			{Given: "Sam", Pupil: "Zoë", Only: classbook.Piece{Task: 0xc0ffee, Seed: 7}},
		},
		Assignments: []classbook.Assignment{
			{Task: 0xc0ffee, Date: november(3)}, {Task: 2, Date: november(10), For: []string{"Sam", "王明"}},
		},
	}
	if got, _ := l.ClassOf(2); !reflect.DeepEqual(got, want) {
		t.Errorf("the class is %+v", got)
	}
	if day, _ := l.TaskDate(3); !day.Equal(november(17)) {
		t.Errorf("the task without a class was set on %v", day)
	}
}

func TestATaskKeepsItsDateWhenItsClassIsDeleted(t *testing.T) {
	l := open(t, fixture(t, "v3-class"))
	l.DeleteClass(0x4b)
	if day, _ := l.TaskDate(2); !day.Equal(november(10)) {
		t.Errorf("the follow-up was set on %v", day)
	}
}

func TestTwoWindowsChangeOneClass(t *testing.T) {
	folder := fixture(t, "v3-class")
	one, other := open(t, folder), open(t, folder)
	other.Classes()
	one.ChangeClass(0x4b, func(c *classbook.Class) { c.Rename("Sam", "Samuel") })
	one.Flush()
	other.ChangeClass(0x4b, func(c *classbook.Class) { c.Add("Bo") })
	other.Flush()
	for _, l := range []*Library{one, other} {
		l.fresh()
		if got := l.Classes()[0].Pupils; !slices.Equal(got, []string{"Samuel", "Zoë", "王明", "Bo"}) {
			t.Errorf("a window has %q", got)
		}
	}
}

func TestATaskHasOneClassUntilItIsDeleted(t *testing.T) {
	l, task := open(t, fixture(t, "v3-class")), classbook.Assignment{Task: 2, Date: november(4)}
	l.MergeClass(classbook.Class{ID: 5, Name: "5", Assignments: []classbook.Assignment{task}})
	if class, _ := l.ClassOf(2); class.ID != 0x4b || len(l.Classes()[1].Assignments) > 0 {
		t.Errorf("a merge moved the task: %+v", l.Classes())
	}
	l.Assign(5, task)
	if class, _ := l.ClassOf(2); class.ID != 5 {
		t.Errorf("the task is with %q", class.Name)
	}
	l.DeleteTask(2)
	if class, kept := l.ClassOf(2); kept {
		t.Errorf("a deleted task is with %q", class.Name)
	}
}

func TestErasingAndForgettingTheCodeLeaveNoClass(t *testing.T) {
	for name, erase := range map[string]func(*Library){"erase": (*Library).EraseAll, "forget": func(l *Library) { l.ForgetCode() }} {
		folder := fixture(t, "v3-class")
		l := open(t, folder)
		l.Classes()
		erase(l)
		l.Flush()
		for _, file := range []string{"classes.txt", "dates.txt"} {
			if _, err := os.Stat(filepath.Join(folder, file)); err == nil || len(l.Classes()) > 0 {
				t.Errorf("%s left %s, or %v", name, file, l.Classes())
			}
		}
	}
}

func BenchmarkListing180Tasks(b *testing.B) {
	l := Open(&memstore.Store{}, func() {})
	for id := range 180 {
		l.KeepTask(classroom.Task{ID: classroom.TaskID(id), Title: "Traps", Stops: []int{1, 2}})
		l.MergeClass(classbook.Class{ID: classbook.ClassID(id % 6), Assignments: []classbook.Assignment{{Task: classroom.TaskID(id)}}})
	}
	l.Flush()
	for b.Loop() {
		for _, task := range l.Tasks() {
			l.Task(task.ID)
			l.TaskDate(task.ID)
		}
	}
}
