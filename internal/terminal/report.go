package terminal

import (
	"strings"

	"github.com/rivo/uniseg"

	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/lang"
)

// Report prints reports on a class's hand-ins, for reading or as one CSV table.
func (c *Console) Report(reports []*classroom.Report, asCSV bool) error {
	words := lang.English()
	switch {
	case len(reports) == 0:
	case asCSV:
		c.print(classroom.CSV(words, ',', reports...))
	default:
		for _, report := range reports {
			c.tellReport(report, words)
		}
		c.say("Marks, for each stop and then the check: + solved, ~ with slips, x not solved, - not tried.",
			"The sorting is a rule of thumb, and codes are not proof against cheating.")
	}
	return c.finish(nil)
}

func (c *Console) tellReport(report *classroom.Report, words *lang.Language) {
	task := report.Task
	c.sayf("%s: %d handed in", words.Say(task.Heading()), report.Heads())
	if len(task.Stops) > 0 {
		c.say("Stops: " + words.Say(lang.List(lang.Each(task.Stops, lang.Number)...)))
	}
	c.say("Check: " + words.Say(task.Check.Name()))
	widest := 0
	for _, pupil := range report.Pupils {
		widest = max(widest, uniseg.StringWidth(pupil.Name))
	}
	for i, pupil := range report.Pupils {
		if i == 0 || pupil.Standing != report.Pupils[i-1].Standing {
			c.sayf("\n%s: %d", words.Say(pupil.Standing.Name()), report.Count(pupil.Standing))
		}
		padding := strings.Repeat(" ", widest-uniseg.StringWidth(pupil.Name))
		c.sayf("  %s%s  %s %s  %s", pupil.Name, padding, signs(pupil.Grades...), signs(pupil.CheckGrade()),
			words.Say(pupil.Evidence()))
	}
	for i, group := range report.Groups() {
		if i == 0 {
			c.say("", "What to do next")
		}
		c.sayf("  %s (%d): %s", words.Say(group.IdeaName()), group.Heads, words.Say(group.NextStep()))
	}
	if slip, ok := report.Slip(); ok {
		c.say("", "The commonest slip", "  "+words.Say(slip.Text))
	}
	for i, band := range report.Bands() {
		if i == 0 {
			c.say("", "Right moves, by how many were left")
		}
		c.sayf("  %2d to %2d: %d of %d", band.Low, band.High, band.Right, band.Turns)
	}
	for i, remark := range report.Remarks {
		if i == 0 {
			c.say("", "Remarks")
		}
		c.say("  " + words.Say(remark.Text))
	}
	c.say("")
}

func signs(marks ...evidence.Grade) string {
	sign := map[evidence.Grade]byte{
		evidence.NotTried: '-', evidence.Unsolved: 'x', evidence.WithSlips: '~', evidence.Clean: '+',
	}
	row := make([]byte, len(marks))
	for i, grade := range marks {
		row[i] = sign[grade]
	}
	return string(row)
}
