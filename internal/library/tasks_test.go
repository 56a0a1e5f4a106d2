//go:build !js

package library

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/dev/memstore"
	"lastone/internal/store"
	"lastone/internal/taskwork"
)

func traps() classroom.Task {
	return classroom.Task{ID: 0xc0ffee, Title: "Tuesday's traps", Stops: []int{1, 2}}
}

func ottersWork(takes ...int) taskwork.Work {
	work := taskwork.New(traps(), "Otter", 7, time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC))
	checker, _ := work.Checker()
	for _, n := range takes {
		work.Answer(checker, work.Ask(checker), engine.Move{Take: n})
	}
	return work
}

func TestTwoTabsAddToOneReport(t *testing.T) {
	folder, id, untitled := t.TempDir(), traps().ID, traps()
	untitled.Title = ""
	first, second := open(t, folder), open(t, folder)
	second.Tasks()
	second.HandIns(id)
	first.KeepTask(traps())
	first.AddHandIns(id, []string{"a", "b\n\"end\""})
	first.Flush()
	second.KeepTask(untitled)
	second.AddHandIns(id, []string{"c", "a", "a"})
	second.Flush()
	for _, l := range []*Library{first, second, open(t, folder)} {
		l.fresh()
		if tasks := l.Tasks(); len(tasks) != 1 || tasks[0].Title != traps().Title ||
			!slices.Equal(l.HandIns(id), []string{"a", "b\n\"end\"", "c"}) {
			t.Errorf("a tab has %+v with %q", tasks, l.HandIns(id))
		}
	}
	first.DeleteTask(id)
	first.Flush()
	second.fresh()
	if names := files(first); len(names)+len(second.Tasks())+len(second.HandIns(id)) > 0 {
		t.Errorf("deleting left %q and %+v", names, second.Tasks())
	}
}

func TestAReportNeverOutgrowsWhatCanBeRead(t *testing.T) {
	l := open(t, t.TempDir())
	if l.AddHandIns(1, []string{"a", strings.Repeat("b", largestReport)}) || len(l.HandIns(1)) > 0 {
		t.Error("too much was taken")
	}
}

func TestASecondTabCannotChangeTheFirstAnswer(t *testing.T) {
	folder := t.TempDir()
	first, second := open(t, folder), open(t, folder)
	second.Work(traps().ID)
	first.KeepWork(ottersWork(1))
	first.Flush()
	second.KeepWork(ottersWork(2, 1))
	second.Flush()
	if work, _ := open(t, folder).Work(traps().ID); work.Text() != ottersWork(1).Text() {
		t.Errorf("the work is %+v", work)
	}
}

func TestWorkIsThePlayersAndErasingTakesAllPapers(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "handins-notes.txt"), "mine")
	l := open(t, folder)
	l.KeepTask(traps())
	l.AddHandIns(traps().ID, []string{"a"})
	l.KeepWork(ottersWork())
	ben, _ := l.AddPlayer("Ben", 1)
	l.Choose(ben.ID)
	if _, has := l.Work(traps().ID); has || len(l.Tasks()) != 1 {
		t.Error("work should be the player's, and tasks the device's")
	}
	l.KeepWork(ottersWork())
	l.RemovePlayer(ben.ID)
	l.Flush()
	if _, err := l.store.Read("work-" + string(ben.ID) + ".txt"); err == nil {
		t.Error("a removed player's work stayed")
	}
	l.EraseAll()
	l.Flush()
	names := files(l)
	slices.Sort(names)
	if fmt.Sprint(names, l.Tasks()) != "[erased.txt handins-notes.txt] []" {
		t.Errorf("erasing left %q and %+v", names, l.Tasks())
	}
}

type fillable struct {
	memstore.Store
	full bool
}

func (s *fillable) Swap(name, old, text string) error {
	if s.full {
		return store.Full
	}
	return s.Store.Swap(name, old, text)
}

func TestHandInsWaitForAFullStore(t *testing.T) {
	s := &fillable{full: true}
	l := Open(s, func() {})
	l.AddHandIns(1, []string{"a"})
	l.Flush()
	l.fresh()
	if notice, _ := l.NextNotice(); notice.Cause != store.Full || len(l.HandIns(1)) != 1 {
		t.Errorf("told %v, with %q", notice, l.HandIns(1))
	}
	s.full = false
	l.Close()
	if got := Open(s, func() {}).HandIns(1); !slices.Equal(got, []string{"a"}) {
		t.Errorf("stored %q", got)
	}
}

func TestFormat2PapersOpen(t *testing.T) {
	l := open(t, fixture(t, "v2-class"))
	task, _ := l.Task(traps().ID)
	work, _ := l.Work(task.ID)
	texts := l.HandIns(task.ID)
	if _, troubled := l.NextNotice(); troubled || task.Title != traps().Title || work.Task.Title != task.Title ||
		work.Name != "Otter" || work.LatestTry().Answers() != 1 || len(texts) != 2 {
		t.Fatalf("read %+v, %+v and %q", task, work, texts)
	}
	if handed, err := classroom.ParseHandIn(texts[0]); err != nil || handed.Name != "Otter" {
		t.Errorf("the hand-in is %+v: %v", handed, err)
	}
}

func files(l *Library) []string {
	names, _ := l.store.Names()
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, extension) })
}
