package classroom_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/lang"
)

func TestATableWithSemicolonsKeepsNamesAsText(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë": "Zoë", "Jo; J": "Jo; J", "Jo, J": "Jo, J", "=1+1": "'=1+1", "a,=1+1": "a,'=1+1", "a;=1+1": "a;'=1+1",
	} {
		task := classroom.Task{Title: "Monday"}
		table := reportOn(t, task, classroom.HandIn{Task: task, Name: name}.Code()).CSV(lang.English(), ';')
		reader := csv.NewReader(strings.NewReader(table))
		reader.Comma = ';'
		rows, err := reader.ReadAll()
		if err != nil || !strings.HasPrefix(table, "\ufeffTask;Name;") || rows[1][1] != want {
			t.Errorf("%s: %v\n%s", name, err, table)
		}
	}
}
