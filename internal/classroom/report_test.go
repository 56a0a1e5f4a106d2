package classroom_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/internal/classroom"
	"lastone/internal/dev/answerkey"
	"lastone/internal/dev/pupils"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

func TestEveryOddHandInIsNamed(t *testing.T) {
	task, words := coinsTask(), lang.English()
	otherTask := task
	otherTask.ID++
	otter, badger := pupils.Do(task, pupils.KnowsRule, "Otter", 1), pupils.Do(task, pupils.TakesThree, "Badger", 2)
	early, retry := otter, pupils.Do(task, pupils.KnowsRule, "Badger", 2)
	early.Check, retry.Started = nil, retry.Started.Add(time.Hour)
	misfit := pupils.Do(task, pupils.KnowsRule, "Newt", 3)
	misfit.Runs[0] = []journey.Answer{take(9)}
	text := chat(retry, otter, otter, early, badger, pupils.Do(task, pupils.TakesThree, "otter", 4), misfit,
		pupils.Do(otherTask, pupils.Random, "Lynx", 5)) +
		"Wren:\n" + otter.Code()[:50] + "\nIbis;" + classroom.SealHandIn(3, []byte("later"))
	report := reportOn(t, task, text)
	var got []string
	for _, pupil := range report.Pupils {
		got = append(got, pupil.Name+": "+words.Say(pupil.Standing.Name()))
	}
	for _, remark := range report.Remarks {
		got = append(got, words.Say(remark.Text))
	}
	want := []string{
		"Otter: Has the rule", "Badger: Needs help", "otter (2): Needs help",
		"Otter sent the same hand-in again. It counts once.",
		"The hand-in from Newt is damaged: its moves do not fit the task. It is not counted.",
		"Lynx handed in a different task. It is not counted here.",
		"A hand-in is damaged or cut off. Ask for it again. It stood beside “Wren”.",
		"A hand-in is in format 3, which needs a newer Last One. It stood beside “Ibis”.",
		"Badger made a later attempt. The first with a finished check counts.",
		"Otter handed in again after more work. The later hand-in counts.",
		"Another pupil is called otter, or the same one began afresh. The later to begin is shown as otter (2).",
	}
	if !slices.Equal(got, want) {
		t.Error(strings.Join(got, "\n"))
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", "＝1": "'＝1", "a;=1+1": "a;'=1+1",
		"<b>": "<b>", `Jo, "J"`: `Jo, "J"`, "{name}": "{name}", "Mary-Jo": "Mary-Jo",
	} {
		task := classroom.Task{Title: name}
		code := classroom.Work{Task: task, Name: name}.Code()
		table := reportOn(t, task, code+" "+code).CSV(lang.English(), ',')
		rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
		if err != nil || len(rows) != 3 || rows[1][0] != want || rows[1][1] != want ||
			!strings.HasPrefix(rows[2][len(rows[2])-1], want+" sent") {
			t.Errorf("%s: %v\n%s", name, err, table)
		}
	}
}

// numbers lists all that a seed decides: each topic's check, and each stop's fresh starts with their luck.
func numbers() string {
	var text strings.Builder
	for seed := range uint32(3) {
		for _, topic := range classroom.Topics() {
			for _, puzzle := range (classroom.Work{Task: classroom.Task{Check: topic}, Seed: seed}).Puzzles() {
				fmt.Fprintln(&text, "check", topic, seed, puzzle.Begin().Code())
			}
		}
	}
	for _, island := range journey.Islands() {
		for _, stop := range island.Stops {
			run := journey.NewRun(stop, classroom.Work{Seed: 7}.RunSeed(1))
			for !run.Finished() || run.Give(journey.Answer{Kind: journey.TryFresh}) {
				if run.Give(answerkey.Answer(run)); run.Attempt.Outcome == journey.Solved {
					fmt.Fprintln(&text, "stop", stop.Number, run.Attempt.Activity.Kind, run.Attempt.Match.Code())
				}
			}
		}
	}
	return text.String()
}

func TestOldHandInsMeetTheSameNumbers(t *testing.T) {
	want, err := os.ReadFile("testdata/v2/numbers.txt")
	if err != nil {
		t.Fatal(err)
	}
	if got := numbers(); got != string(want) {
		t.Errorf("a check, a stop or a robot has changed, so old hand-ins no longer replay:\n%s", got)
	}
}

func TestFormat2StaysReadable(t *testing.T) {
	text, err := os.ReadFile("testdata/v2/topics.txt")
	if err != nil {
		t.Fatal(err)
	}
	found, _ := classroom.Find(string(text))
	reports := classroom.Reports(classroom.FindTasks(string(text)), found, lang.English())
	if len(reports) != 7 {
		t.Fatalf("%d reports", len(reports))
	}
	for _, report := range reports {
		if len(report.Pupils) != 4 || report.Pupils[0].Name != "Otter" || report.Pupils[0].Right != 5 ||
			report.Remarks != nil || !strings.Contains(string(text), report.Task.Code()) {
			t.Errorf("topic %d: %d pupils, and remarks %v", report.Task.Check, len(report.Pupils), report.Remarks)
		}
	}
	for _, one := range found {
		if one.Work.Code() != one.Text {
			t.Errorf("%s is now written otherwise", one.Text)
		}
	}
}
