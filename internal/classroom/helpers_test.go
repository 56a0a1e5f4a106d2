package classroom_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/lang"
	"lastone/internal/taskwork"
)

func taskOf(set classroom.Set) classroom.Task {
	return classroom.Task{ID: 0xC1A55, Title: "Tuesday’s traps", Stops: set.Stops, Check: set.Check, Language: "en"}
}

func coinsTask() classroom.Task { return taskOf(classroom.Sets()[0]) }

func chat(works ...taskwork.Work) string {
	var text strings.Builder
	for _, work := range works {
		fmt.Fprintf(&text, "[9:41] %s: done! https://school.example/lastone/%s%s\n", work.Name, codes.HandInKey, work.Code())
	}
	return text.String()
}

func reportOn(t testing.TB, task classroom.Task, text string) *classroom.Report {
	t.Helper()
	found, err := classroom.Find(text)
	if err != nil {
		t.Fatal(err)
	}
	return classroom.NewReport(task, found, lang.English())
}

// summary is each pupil's name, standing and idea, and then each remark.
func summary(report *classroom.Report) (lines []string) {
	words := lang.English()
	for _, p := range report.Pupils {
		lines = append(lines, p.Name+": "+words.Say(p.Standing.Name())+", "+words.Say(p.IdeaName()))
	}
	for _, remark := range report.Remarks {
		lines = append(lines, words.Say(remark.Text))
	}
	return lines
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
