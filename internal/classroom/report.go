package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lastone/internal/ideas"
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
	type person struct {
		name string
		seed uint32
	}
	r, solutions := &Report{Task: task}, ideas.Solutions{}
	var people []person
	var used, unused []Found
	submissions, seen := map[person][]submission{}, map[string]bool{}
	for _, f := range found {
		if seen[f.Stored()] {
			continue
		}
		seen[f.Stored()] = true
		if f.Err != nil || !task.Same(f.HandIn.Task) {
			unused = append(unused, f)
			continue
		}
		replayed, err := replayHandIn(f.HandIn, solutions)
		if err != nil {
			unused = append(unused, f)
			continue
		}
		used = append(used, f)
		who := person{strings.ToLower(f.HandIn.Name), f.HandIn.Seed}
		if submissions[who] == nil {
			people = append(people, who)
		}
		submissions[who] = append(submissions[who], submission{f, replayed})
	}
	for _, who := range people {
		r.Pupils = append(r.Pupils, newPupil(submissions[who]))
	}
	r.remarkOnUnused(unused, used)
	r.tellApart()
	slices.SortStableFunc(r.Pupils, func(a, b Pupil) int {
		if a.Standing != b.Standing {
			return cmp.Compare(a.Standing, b.Standing)
		}
		return words.CompareNames(a.Name, b.Name)
	})
	r.remarkOnTries()
	return r
}

// Count is the number of pupils who stand so.
func (r *Report) Count(standing Standing) (count int) {
	for i := range r.Pupils {
		if r.Pupils[i].Standing == standing {
			count++
		}
	}
	return count
}

// tellApart numbers namesakes in the order in which they began, so that the order of pasting does not matter.
func (r *Report) tellApart() {
	slices.SortStableFunc(r.Pupils, func(a, b Pupil) int {
		return cmp.Or(a.HandIn.Started.Compare(b.HandIn.Started), cmp.Compare(a.HandIn.Seed, b.HandIn.Seed))
	})
	given, numbers := map[string]bool{}, map[string]int{}
	for _, pupil := range r.Pupils {
		given[strings.ToLower(pupil.Name)] = true
	}
	for i, pupil := range r.Pupils {
		key := strings.ToLower(pupil.Name)
		numbers[key]++
		if numbers[key] == 1 {
			continue
		}
		for given[fmt.Sprintf("%s (%d)", key, numbers[key])] {
			numbers[key]++
		}
		r.Pupils[i].Name = fmt.Sprintf("%s (%d)", pupil.Name, numbers[key])
		text := lang.T("class.namesake").Raw("shown", r.Pupils[i].Name).Raw("name", pupil.HandIn.Name)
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
