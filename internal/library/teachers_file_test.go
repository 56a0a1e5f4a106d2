package library

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lastone/internal/backup"
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/dev/memstore"
)

func emptyLibrary() *Library { return Open(&memstore.Store{}, func() {}) }

func gathered(l *Library) *backup.Writer {
	g := l.GatherTeachersFile()
	for !g.Done() {
		g.Step()
	}
	return &g.File
}

func mergeText(t testing.TB, l *Library, text string) *Merge {
	t.Helper()
	file, err := backup.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	m := l.MergeTeachersFile(file)
	for !m.Done() {
		m.Step()
	}
	return m
}

// someOfATerm is a device that knows a random part of one teacher's term.
func someOfATerm(random *rand.Rand) *Library {
	l, maybe := emptyLibrary(), func() bool { return random.IntN(2) == 0 }
	for n := range 4 {
		task := classroom.Task{ID: classroom.TaskID(n), Title: []string{"", "Traps", "Bomb"}[random.IntN(3)], Stops: []int{1}}
		if n > 0 && maybe() {
			continue
		}
		l.KeepTask(task)
		if maybe() {
			l.DateTask(task.ID, november(1+random.IntN(3)))
		}
		l.AddHandIns(task.ID, []string{fmt.Sprint("H", random.IntN(4)), fmt.Sprint("H+%\n  é", random.IntN(4))})
		class := classbook.Class{ID: classbook.ClassID(1 + n%2), Name: "4B", Pupils: []string{"Otter", fmt.Sprint("Wren ", random.IntN(3))}}
		class.Placings = []classbook.Placing{{Given: fmt.Sprint("Ot ", random.IntN(3)), Pupil: "Otter"}}
		class.Assignments = []classbook.Assignment{{Task: task.ID, Date: november(n + 1)}}
		if maybe() {
			l.MergeClass(class)
		}
	}
	return l
}

// keptFacts lists what a device stores: first what a merge must keep, and then titles and dates, of which it picks one.
func keptFacts(l *Library) (kept, picked []string) {
	l.Flush()
	l = Open(l.store, func() {})
	for _, task := range l.Tasks() {
		kept = append(kept, fmt.Sprint("task ", task.ID))
		if task.Title != "" {
			kept = append(kept, fmt.Sprint("titled ", task.ID))
		}
		day, dated := l.TaskDate(task.ID)
		if dated {
			kept = append(kept, fmt.Sprint("dated ", task.ID))
		}
		picked = append(picked, fmt.Sprint(task, day))
		for _, text := range l.HandIns(task.ID) {
			kept = append(kept, fmt.Sprint(task.ID, text))
		}
	}
	for _, c := range l.Classes() {
		for _, name := range c.Pupils {
			kept = append(kept, fmt.Sprint(c.ID, c.Name, name))
		}
		for _, placing := range c.Placings {
			kept = append(kept, fmt.Sprint(c.ID, placing))
		}
		for _, assignment := range c.Assignments {
			kept = append(kept, fmt.Sprint(c.ID, assignment))
		}
	}
	return slices.Sorted(slices.Values(kept)), slices.Sorted(slices.Values(picked))
}

func TestMergingKeepsEverythingInAnyOrderAndTwiceChangesNothing(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		var devices []*Library
		var texts, union, firstPicked []string
		for range 3 {
			l := someOfATerm(random)
			kept, _ := keptFacts(l)
			devices, texts, union = append(devices, l), append(texts, gathered(l).Text(1)), append(union, kept...)
		}
		slices.Sort(union)
		union = slices.Compact(union)
		for i, l := range append(devices, emptyLibrary()) {
			for _, place := range random.Perm(len(texts)) {
				mergeText(t, l, texts[place])
			}
			kept, picked := keptFacts(l)
			if i == 0 {
				firstPicked = picked
			}
			if !slices.Equal(kept, union) || !slices.Equal(picked, firstPicked) {
				t.Fatalf("seed %d, device %d keeps\n%q %q, want\n%q %q", seed, i, kept, picked, union, firstPicked)
			}
			before := gathered(l).Text(1)
			again := mergeText(t, l, texts[0]+texts[1]+texts[2])
			if again.Added != (backup.Counts{}) || again.Disputed != nil || gathered(l).Text(1) != before {
				t.Fatalf("seed %d: a second merge gave %+v", seed, again)
			}
		}
	}
}

func TestAFileThatDisagreesWithTheDeviceIsToldOf(t *testing.T) {
	here, there := emptyLibrary(), emptyLibrary()
	for l, pupil := range map[*Library]string{here: "Otter", there: "Wren"} {
		l.MergeClass(classbook.Class{
			ID: 1, Name: "4B", Pupils: []string{"Otter", "Wren"}, Placings: []classbook.Placing{{Given: "me", Pupil: pupil}},
		})
	}
	m := mergeText(t, here, gathered(there).Text(1))
	if !slices.Equal(m.Disputed, []string{"4B"}) || here.Classes()[0].Placings[0].Pupil != "Otter" {
		t.Errorf("the merge gave %+v and %+v", m, here.Classes())
	}
}

func TestAnInterruptedMergeIsKnownAfterARestart(t *testing.T) {
	text := gathered(someOfATerm(rand.New(rand.NewPCG(1, 1)))).Text(1)
	file, _ := backup.Parse(text)
	l := emptyLibrary()
	l.MergeTeachersFile(file).Step()
	l = Open(l.store, func() {})
	if !l.TeachersFileHalfOpened() {
		t.Error("half a merge left no note")
	}
	mergeText(t, l, text)
	if Open(l.store, func() {}).TeachersFileHalfOpened() {
		t.Error("a whole merge left a note")
	}
}

func TestTheLastSavingGoesWithTheReports(t *testing.T) {
	for name, erase := range map[string]func(*Library){"erasing": (*Library).EraseAll, "forgetting": func(l *Library) { l.ForgetCode() }} {
		l := emptyLibrary()
		l.NoteTeachersFileSaved(november(3), 7)
		l.Flush()
		if at, _ := Open(l.store, func() {}).TeachersFileSaved(); !at.Equal(november(3)) {
			t.Errorf("it was saved at %v", at)
		}
		erase(l)
		l.Flush()
		_, shown := l.TeachersFileSaved()
		if _, stored := Open(l.store, func() {}).TeachersFileSaved(); shown || stored {
			t.Errorf("%s left the note", name)
		}
	}
}

// sixClasses has 36 pupils in each, and 30 tasks. A hand-in is not decoded, so only its length is true to six stops.
func sixClasses() *Library {
	l, task := emptyLibrary(), classroom.Task{Title: "Tuesday's traps", Stops: []int{1, 2, 3, 4, 5, 6}}
	var texts, names []string
	for i := range 36 {
		texts, names = append(texts, fmt.Sprintf("H%0209d", i)), append(names, fmt.Sprint("Pupil ", i))
	}
	for id := range classbook.ClassID(6) {
		class := classbook.Class{ID: id + 1, Name: fmt.Sprint("Year ", id), Pupils: names}
		for day := range 30 {
			task.ID++
			l.KeepTask(task)
			l.AddHandIns(task.ID, texts)
			class.Assign(classbook.Assignment{Task: task.ID, Date: november(day + 1)})
		}
		l.MergeClass(class)
	}
	l.Flush()
	return l
}

func TestSixClassesFitInOneFile(t *testing.T) {
	file, l := gathered(sixClasses()), emptyLibrary()
	added := mergeText(t, l, file.Text(1)).Added
	if file.Parts() != 1 || added != (backup.Counts{Classes: 6, Tasks: 180, HandIns: 6480}) || gathered(l).Fingerprint != file.Fingerprint {
		t.Errorf("%d files added %+v", file.Parts(), added)
	}
}

func BenchmarkTeachersFile(b *testing.B) {
	l := sixClasses()
	text := gathered(l).Text(1)
	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			gathered(l).Text(1)
		}
		b.ReportMetric(float64(len(text)), "bytes")
	})
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			_, _ = backup.Parse(text)
		}
	})
	b.Run("merge", func(b *testing.B) {
		for b.Loop() {
			mergeText(b, emptyLibrary(), text)
		}
	})
}
