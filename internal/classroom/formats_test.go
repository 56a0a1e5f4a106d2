package classroom_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/dev/pupils"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

func reportsOn(t *testing.T, text string) []*classroom.Report {
	t.Helper()
	found, err := classroom.Find(text)
	if err != nil {
		t.Fatal(err)
	}
	return classroom.Reports(classroom.FindTasks(text), found, lang.English())
}

// reading is a pupil's right answers, and each stop's grade and games, as the release of format 2 printed them.
func reading(p classroom.Pupil) string {
	text := fmt.Sprint(p.Check.Right + p.Stretch.Right)
	for place, grade := range p.Grades {
		text += fmt.Sprint(" ", grade, ":")
		for _, played := range p.Games() {
			if played.Place != place {
				continue
			}
			text += fmt.Sprint(played.Match.Step(0).From)
			for i := range played.Match.Len() {
				text += fmt.Sprint("-", played.Match.Step(i).To)
			}
			text += ","
		}
	}
	return text
}

func TestFormat2ReadsAsItsReleaseReadIt(t *testing.T) {
	for line := range strings.Lines(fixture(t, "v2/every-stop.txt")) {
		code, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		old := reportsOn(t, code)[0].Pupils[0]
		rewritten := reportsOn(t, old.HandIn.Code())[0].Pupils[0]
		if reading(old) != want || reading(rewritten) != want {
			t.Errorf("stops %v read as\n%s\nand in format 3 as\n%s\nwant\n%s", old.HandIn.Task.Stops, reading(old),
				reading(rewritten), want)
		}
	}
}

func TestFormat2IsJudgedWithItsChangedRulesAsTheStretch(t *testing.T) {
	text := fixture(t, "v2/topics.txt")
	reports := reportsOn(t, text)
	if len(reports) != 7 {
		t.Fatalf("%d reports", len(reports))
	}
	for i, report := range reports {
		otter := report.Pupils[0]
		if len(report.Pupils) != 4 || otter.Name != "Otter" || report.Count(classroom.HasTheRule) != 1 ||
			otter.Check.Right+otter.Stretch.Right != 5 || otter.Stretch.Answered != []int{3, 3, 3, 3, 0, 0, 0}[i] ||
			report.Remarks != nil || !strings.Contains(text, report.Task.Code()) {
			t.Errorf("topic %d: %q, with %+v", report.Task.Check, summary(report), otter.Verdict)
		}
	}
}

func TestPressingTheDiceInOrderIsNotTheRule(t *testing.T) {
	report := reportsOn(t, fixture(t, "v2/dice-in-order.txt"))[0]
	if len(report.Pupils) != 10 || report.Count(classroom.HasTheRule)+report.Count(classroom.Nearly) > 0 {
		t.Errorf("the report is %q", summary(report))
	}
}

func TestFormat3StaysReadable(t *testing.T) {
	var got []string
	for _, report := range reportsOn(t, fixture(t, "v3/topics.txt")) {
		for i, p := range report.Pupils {
			got = append(got, summary(report)[i]+" "+reading(p))
		}
	}
	if want := fixture(t, "v3/topics-read.txt"); strings.Join(got, "\n")+"\n" != want {
		t.Errorf("it reads\n%s", strings.Join(got, "\n"))
	}
}

func TestBothFormatsLandInOneReport(t *testing.T) {
	old := fixture(t, "v2/chat.txt")
	newcomer := pupils.Do(classroom.FindTasks(old)[0], ideas.HasTheRule, "Tapir", 99)
	reports := reportsOn(t, old+chat(newcomer))
	if len(reports) != 1 || len(reports[0].Pupils) != 9 || reports[0].Count(classroom.HasTheRule) != 3 {
		t.Errorf("%d reports, the first with %q", len(reports), summary(reports[0]))
	}
}

func TestEveryStopOfTodayIsReadFromItsCode(t *testing.T) {
	for _, stop := range journey.Stops() {
		task := classroom.Task{Stops: []int{stop.Number}, Check: classroom.NoCheck}
		works := pupils.Class(task, 4)
		report := reportOn(t, task, chat(works...))
		knower := slices.IndexFunc(report.Pupils, func(p classroom.Pupil) bool { return p.Name == works[0].Name })
		if len(report.Pupils) != 4 || report.Pupils[knower].Grades[0] != evidence.Clean ||
			!report.Pupils[knower].HandIn.Continues(works[0].HandIn) {
			t.Errorf("stop %d: %q", stop.Number, summary(report))
		}
	}
}
