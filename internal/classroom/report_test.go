package classroom_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/pupils"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/lang"
	"lastone/internal/taskwork"
)

func wantSummary(t *testing.T, report *classroom.Report, want ...string) {
	t.Helper()
	if got := summary(report); !slices.Equal(got, want) {
		t.Errorf("the report is\n%s", strings.Join(got, "\n"))
	}
}

func TestEveryOddHandInIsNamed(t *testing.T) {
	task := coinsTask()
	otherTask := task
	otherTask.ID++
	otter := pupils.Do(task, ideas.HasTheRule, "Otter", 1)
	early := otter
	early.Checks = nil
	misfit := pupils.Do(task, ideas.HasTheRule, "Newt", 3)
	misfit.Stops[0].Games[0].Events = slices.Repeat(misfit.Stops[0].Games[0].Events, 2)
	text := chat(otter, otter, early, pupils.Do(task, ideas.TakesTheMost, "otter", 4), misfit,
		pupils.Do(otherTask, ideas.Guesses, "Lynx", 5)) +
		"Wren:\n" + otter.Code()[:20] + "\nIbis;" + codes.Seal(codes.HandInSign, 4, []byte("later"))
	wantSummary(t, reportOn(t, task, text),
		"Otter: Has the rule, Has the rule", "otter (2): Needs help, Takes the most",
		"The hand-in from Newt is damaged: its moves do not fit the task. It is not counted.",
		"Lynx handed in a different task. It is not counted here.",
		"A hand-in is damaged or cut off. Ask for it again. It stood beside “Wren”.",
		"A hand-in is in format 4, which needs a newer Last One. It stood beside “Ibis”.",
		"Another pupil is called otter, or the same one began afresh. The later to begin is shown as otter (2).")
}

func TestALaterTryIsReportedAndTheFirstCounts(t *testing.T) {
	room := pupils.NewRoom(coinsTask())
	first := room.Do(pupils.Pupil{Player: ideas.Player{Idea: ideas.Copies}, Name: "Wren", Seed: 1})
	second := first
	checker, _ := second.Checker()
	second.TryAgain(checker)
	room.DoCheck(pupils.Pupil{Player: ideas.Player{Idea: ideas.HasTheRule}}, &second)
	for _, text := range []string{chat(second), chat(first, second), chat(second, first)} {
		wantSummary(t, reportOn(t, coinsTask(), text), "Wren: Needs help, Copies the last take",
			"Wren did the check again after seeing the answers. The first try counts. "+
				"Try 2, on new positions: Has the rule (6 of 6).")
	}
}

func TestAnEmptyHandInNeverReplacesWork(t *testing.T) {
	work := pupils.Do(coinsTask(), ideas.HasTheRule, "Otter", 1)
	work.Checks = nil
	for _, started := range []time.Time{work.Started, work.Started.Add(time.Hour)} {
		report := reportOn(t, coinsTask(), chat(work, taskwork.New(coinsTask(), "Otter", 1, started)))
		wantSummary(t, report, "Otter: Too little to tell, Too little to tell")
		if report.Pupils[0].Grades[0] != evidence.Clean {
			t.Errorf("the grades are %v", report.Pupils[0].Grades)
		}
	}
}

func TestTheStretchNeverLowersAStandingOrGivesTheSlip(t *testing.T) {
	task := classroom.Task{}
	work := pupils.NewRoom(task).Do(pupils.Pupil{Name: "Otter", Answer: func(at *ideas.Position, _ int) []engine.Move {
		if at.Rules.Max == 3 {
			return at.Best
		}
		return []engine.Move{{Take: at.Best[0].Take%3 + 1}}
	}, Player: ideas.Player{Idea: ideas.Guesses}})
	for _, stretch := range [][]evidence.Question{work.Checks[0].Stretch, nil} {
		work.Checks[0].Stretch = stretch
		report := reportOn(t, task, work.Code())
		wantSummary(t, report, "Otter: Has the rule, Has the rule")
		if slip, found := report.Slip(); found || report.Pupils[0].Stretch != (classroom.Score{Answered: len(stretch)}) {
			t.Errorf("the slip is %+v, and the stretch %v", slip, report.Pupils[0].Stretch)
		}
	}
}

func TestAChildWhoLeavesFourEightAndTwelveIsNearly(t *testing.T) {
	room, works := pupils.NewRoom(coinsTask()), make([]taskwork.Work, 40)
	for i := range works {
		player := ideas.Player{Idea: ideas.SeesOnlyTheEnd, Number: 2}
		works[i] = room.Do(pupils.Pupil{Player: player, Name: fmt.Sprint("P", i), Seed: uint32(i)})
	}
	if nearly := reportOn(t, coinsTask(), chat(works...)).Count(classroom.Nearly); nearly < 36 {
		t.Errorf("%d of 40 are Nearly", nearly)
	}
}

func TestHintsAndTryingEachTakeShowNothing(t *testing.T) {
	task := classroom.Task{Stops: []int{2}}
	take := func(n int) evidence.Event { return evidence.Event{Move: engine.Move{Take: n}} }
	game := func(pile int, events ...evidence.Event) evidence.Game {
		return evidence.Game{Rules: engine.Rules{Level: engine.Perfect, Pile: pile, Max: 3}, Judged: true, Events: events}
	}
	undo, hint := evidence.Event{Action: evidence.Undo}, evidence.Event{Action: evidence.Hint}
	handIn := classroom.HandIn{Task: task, Name: "Newt", Stops: []evidence.Stop{{Games: []evidence.Game{
		game(5, take(2), take(3)), game(5, take(1), take(1), undo, take(1), take(1), hint, take(3)), game(6, hint, take(2)),
	}}}}
	report := reportOn(t, task, handIn.Code())
	want := []classroom.Band{{Low: 5, High: 5, Turns: 1}}
	if got := report.Bands(); !slices.Equal(got, want) || report.Count(classroom.TooLittle) != 1 {
		t.Errorf("bands %v, remarks %v", got, report.Remarks)
	}
	slip, _ := report.Slip()
	if got := lang.English().Say(slip.Text); got != "Take 1 to 3. The last coin wins. With 5 left, 1 pupil took 2." ||
		slip.Match.State().Left != 5 {
		t.Errorf("the slip is %q", got)
	}
}

func TestTheTableKeepsItsColumnsAndAddsMoreAfterThem(t *testing.T) {
	task := classroom.Task{Stops: []int{1}}
	table := reportOn(t, task, chat(pupils.Do(task, ideas.TakesTheMost, "Otter", 1))).CSV(lang.English(), ',')
	const header = "\ufeffTask,Name,Standing,Evidence,Right in the check,Answered in the check,Stop 1,Remark,Idea,What next,"
	if !strings.HasPrefix(table, header) || !strings.Contains(table, ",Solved,,Takes the most,") {
		t.Errorf("the table is\n%s", table)
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", "＝1": "'＝1", "a;=1+1": "a;'=1+1",
		"<b>": "<b>", `Jo, "J"`: `Jo, "J"`, "{name}": "{name}", "Mary-Jo": "Mary-Jo",
	} {
		task := classroom.Task{Title: name}
		twins := classroom.HandIn{Task: task, Name: name}.Code() + " " + classroom.HandIn{Name: name + "x", Task: classroom.Task{ID: 1}}.Code()
		table := reportOn(t, task, twins).CSV(lang.English(), ',')
		rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
		if err != nil || len(rows) != 3 || rows[1][0] != want || rows[1][1] != want ||
			!strings.HasPrefix(rows[2][6], want+"x handed in") {
			t.Errorf("%s: %v\n%s", name, err, table)
		}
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

func TestAPairCountsAsTwoPupils(t *testing.T) {
	pair := pupils.Class(coinsTask(), 1)[0]
	pair.Partner = "Wren"
	report := reportOn(t, coinsTask(), pair.Code())
	if len(report.Pupils) != 1 || report.Heads() != 2 || report.Count(report.Pupils[0].Standing) != 2 {
		t.Errorf("%d rows count as %d pupils", len(report.Pupils), report.Heads())
	}
}

func TestAPupilWhoWorkedAloneAndInAPairCountsOnce(t *testing.T) {
	task := coinsTask()
	alone, pair := pupils.Do(task, ideas.TakesTheMost, "otter", 2), pupils.Do(task, ideas.HasTheRule, "Otter", 1)
	pair.Partner, alone.Started = "Wren", pair.Started.Add(time.Hour)
	report := reportOn(t, task, chat(alone, pair))
	slip, _ := report.Slip()
	if len(report.Pupils) != 2 || report.Heads() != 2 || report.Count(classroom.NeedsHelp) != 0 || report.Groups() != nil || slip.Pupils == 1 {
		t.Errorf("%q count as %d pupils", summary(report), report.Heads())
	}
	alone.Started = pair.Started.Add(-time.Hour)
	namesake := pupils.Do(task, ideas.TakesTheMost, "Otter", 3)
	report = reportOn(t, task, chat(alone, pair, namesake))
	if report.Heads() != 3 || report.Count(classroom.NeedsHelp) != 2 || report.Count(classroom.HasTheRule) != 1 {
		t.Errorf("%q count as %d pupils", summary(report), report.Heads())
	}
}
