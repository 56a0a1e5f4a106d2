package sheets

import (
	"strings"
	"testing"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/dev/pupils"
	"lastone/internal/lang"
)

// classProgress has 36 pupils, and the longest names and titles.
func classProgress(t *testing.T, tasks int, words *lang.Language) *classbook.Progress {
	t.Helper()
	report, class := classReport(t), classbook.Class{ID: 1, Name: "<b>4B"}
	for _, pupil := range report.Pupils {
		class.Pupils = append(class.Pupils, pupil.HandIn.Name)
	}
	class.Pupils = append(class.Pupils, strings.Repeat("W", 24))
	class.Pupils = append(class.Pupils, pupils.Numbered(36-len(class.Pupils))...)
	task := report.Task
	task.Title = strings.Repeat("Long title", classroom.TitleLength/10)
	var columns []classbook.Column
	for range tasks {
		columns = append(columns, class.Column(task, report))
	}
	return classbook.NewProgress(class, columns, classbook.Display{}, words)
}

func TestPrintedProgressHasEveryCellAndNamesStayText(t *testing.T) {
	html := ProgressPage(classProgress(t, 31, lang.English()), lang.English())
	if missing := strings.Count(html, "<td>–</td>"); missing != 8*31 || strings.Contains(html, "<b>") {
		t.Errorf("%d cells have nothing handed in, or there is markup, in\n%s", missing, html)
	}
}
