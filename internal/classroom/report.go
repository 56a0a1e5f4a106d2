package classroom

import (
	"fmt"
	"slices"
	"strings"

	"lastone/internal/lang"
)

// A Report is what the hand-ins of one task show.
type Report struct {
	Task    Task
	Pupils  []Pupil // by standing, best first, and then by name
	Remarks []Remark
}

// NewReport replays hand-ins through the engine. The language sorts the names.
func NewReport(task Task, found []Found, words *lang.Language) *Report {
	return NewExaminer().NewReportMaker().report(task, papersOf(found), words, func(float64) {})
}

// tellApart numbers namesakes in the order in which they began, so that the order of pasting does not matter.
func (r *Report) tellApart(pupils []*Pupil) {
	slices.SortStableFunc(pupils, compareBeginnings)
	given, numbers := map[string]bool{}, map[string]int{}
	for _, pupil := range pupils {
		given[strings.ToLower(pupil.Name)] = true
	}
	for _, pupil := range pupils {
		key, label := namesKey(&pupil.HandIn), pupil.HandIn.Label()
		numbers[key]++
		if numbers[key] == 1 {
			continue
		}
		for given[fmt.Sprintf("%s (%d)", strings.ToLower(label), numbers[key])] {
			numbers[key]++
		}
		pupil.Name = fmt.Sprintf("%s (%d)", label, numbers[key])
		text := lang.T("class.namesake").Raw("shown", pupil.Name).Raw("name", label)
		r.Remarks = append(r.Remarks, Remark{Kind: Namesake, Text: text})
	}
}

// Tasks lists the different tasks that some hand-ins answer, without their titles.
func Tasks(found []Found) []Task {
	var tasks []Task
	for _, f := range found {
		if f.Err == nil && !slices.ContainsFunc(tasks, f.HandIn.Task.Same) {
			tasks = append(tasks, f.HandIn.Task)
		}
	}
	return tasks
}

// Reports makes one for each task that the hand-ins answer, with its title if it is among the titled ones. Hand-ins
// that cannot be read are named in their own, or else in the first.
func Reports(titled []Task, found []Found, words *lang.Language) []*Report {
	var reports []*Report
	tasks := Tasks(found)
	for i, task := range tasks {
		if known := slices.IndexFunc(titled, task.Same); known >= 0 {
			task = titled[known]
		}
		var own []Found
		for _, f := range found {
			if task.Same(f.Task) || i == 0 && !slices.ContainsFunc(tasks, f.Task.Same) {
				own = append(own, f)
			}
		}
		reports = append(reports, NewReport(task, own, words))
	}
	return reports
}
