package classroom_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/dev/pupils"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

func taskOf(set classroom.Set) classroom.Task {
	return classroom.Task{ID: 0xC1A55, Title: "Tuesday’s traps", Stops: set.Stops, Check: set.Check, Language: "en"}
}

func coinsTask() classroom.Task { return taskOf(classroom.Sets()[0]) }

func chat(works ...classroom.Work) string {
	var text strings.Builder
	for _, work := range works {
		fmt.Fprintf(&text, "[9:41] %s: done! https://school.example/lastone/%s%s\n", work.Name, classroom.HandInKey,
			work.Code())
	}
	return text.String()
}

func reportOn(t testing.TB, task classroom.Task, text string) *classroom.Report {
	t.Helper()
	found, err := classroom.Find(text)
	if err != nil {
		t.Fatal(err)
	}
	report := classroom.NewReport(task, found, lang.English())
	if rows := len(report.Pupils); rows+len(report.Remarks)-countRemarks(report, classroom.Namesake) != len(found) {
		t.Fatalf("%d hand-ins gave %d rows and %d remarks", len(found), rows, len(report.Remarks))
	}
	return report
}

func countRemarks(report *classroom.Report, kind classroom.RemarkKind) int {
	return len(slices.DeleteFunc(slices.Clone(report.Remarks), func(r classroom.Remark) bool { return r.Kind != kind }))
}

// sortedRightly is the percentage of such pupils whom a report puts where they belong.
func sortedRightly(t *testing.T, task classroom.Task, pupil pupils.Pupil) float64 {
	t.Helper()
	const size = 200
	room, works := pupils.NewRoom(task), make([]classroom.Work, size)
	for i := range works {
		pupil.Name, pupil.Seed = fmt.Sprint("P", i), uint32(i)
		works[i] = room.Do(pupil)
	}
	return 100 * float64(reportOn(t, task, chat(works...)).Count(pupil.Kind.Standing())) / float64(size)
}

func TestSortingSimulatedPupils(t *testing.T) {
	for _, set := range classroom.Sets() {
		t.Run(set.Word, func(t *testing.T) {
			if t.Parallel(); testing.Short() && set.Check != classroom.CoinsRule {
				t.Skip("it plays 1,800 pupils through")
			}
			task, bare := taskOf(set), classroom.Task{Check: set.Check}
			overall := 0.0
			for _, kind := range pupils.Kinds() {
				withSet := sortedRightly(t, task, pupils.Pupil{Kind: kind})
				alone := sortedRightly(t, bare, pupils.Pupil{Kind: kind})
				t.Logf("%s: %.1f%%, and %.1f%% by the check alone", kind, withSet, alone)
				if overall += alone / float64(len(pupils.Kinds())); withSet < 95 {
					t.Errorf("%s: only %.1f%% are sorted rightly", kind, withSet)
				}
			}
			careless := sortedRightly(t, task, pupils.Pupil{Kind: pupils.KnowsRule, Careless: 0.05})
			t.Logf("knows the rule, careless: %.1f%%; all, by the check alone: %.1f%%", careless, overall)
			if overall < 95 {
				t.Errorf("the check alone sorts only %.1f%% rightly", overall)
			}
		})
	}
}

func TestEveryTopicHasASetAndAFairCheck(t *testing.T) {
	for i, topic := range classroom.Topics() {
		if set := classroom.Sets()[i]; set.Check != topic || len(set.Stops) > classroom.MostStops {
			t.Errorf("the set %s does not suit topic %d", set.Word, topic)
		}
		different := map[string]bool{}
		for seed := range uint32(30) {
			puzzles := classroom.Work{Task: classroom.Task{Check: topic}, Seed: seed}.Puzzles()
			different[fmt.Sprint(puzzles)] = true
			for _, puzzle := range puzzles {
				if err := puzzle.Rules.Validate(); err != nil || len(puzzle.Solutions()) != 1 {
					t.Fatalf("%+v: %v, solved by %v", puzzle.Rules, err, puzzle.Solutions())
				}
			}
		}
		if len(different) < 24 {
			t.Errorf("topic %d gives 30 pupils only %d different checks", topic, len(different))
		}
	}
}

func TestEveryStopReplaysFromItsCode(t *testing.T) {
	for stop := 1; stop <= journey.StopCount; stop++ {
		task := classroom.Task{Stops: []int{stop}}
		room := pupils.NewRoom(task)
		report := reportOn(t, task, chat(room.Do(pupils.Pupil{Kind: pupils.KnowsRule, Name: "A", Seed: 1}),
			room.Do(pupils.Pupil{Kind: pupils.Random, Name: "B", Seed: 2})))
		if len(report.Pupils) != 2 || report.Pupils[0].Marks[0] != classroom.Clean {
			t.Errorf("stop %d: %d pupils, and remarks %v", stop, len(report.Pupils), report.Remarks)
		}
	}
}

func take(n int) journey.Answer {
	return journey.Answer{Kind: journey.Play, Move: engine.Move{Take: n}}
}

func TestHintsAndTryingEachTakeShowNothing(t *testing.T) {
	task := classroom.Task{Stops: []int{2}}
	undo, hint, next := journey.Answer{Kind: journey.Undo}, journey.Answer{Kind: journey.Hint},
		journey.Answer{Kind: journey.Next}
	work := classroom.Work{Task: task, Name: "Newt", Runs: [][]journey.Answer{{
		take(2), {Kind: journey.Again}, take(1), undo, take(1), hint, take(3), next, hint, take(2), take(3),
	}}}
	report := reportOn(t, task, work.Code())
	want := []classroom.Band{{Low: 5, High: 5, Turns: 1}}
	if got := report.Bands(); !slices.Equal(got, want) || report.Count(classroom.NeedsHelp) != 1 {
		t.Errorf("bands %v, remarks %v", got, report.Remarks)
	}
	slip, _ := report.Slip()
	if got := lang.English().Say(slip.Text); got != "With 5 left, 1 pupil took 2." || slip.Match.State().Left != 5 {
		t.Errorf("the slip is %q", got)
	}
}

func BenchmarkReport(b *testing.B) {
	for _, set := range classroom.Sets() {
		sizes := []int{300}
		if set.Check == classroom.CoinsRule {
			sizes = append(sizes, 3000)
		}
		for _, size := range sizes {
			b.Run(fmt.Sprint(set.Word, "/", size), func(b *testing.B) {
				class := slices.Repeat(pupils.Class(taskOf(set), 100), size/100)
				for i := range class {
					class[i].Name = fmt.Sprint("Pupil ", i) // or it would be a repeat, which is not replayed
				}
				text := chat(class...)
				for b.Loop() {
					if _, ok := reportOn(b, taskOf(set), text).Slip(); !ok {
						b.Fatal("nobody slipped")
					}
				}
			})
		}
	}
}
