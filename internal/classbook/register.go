package classbook

import (
	"slices"
	"strings"

	"lastone/internal/classroom"
)

// A Register says who in a class has handed in one task.
type Register struct {
	Work     map[string]*classroom.Pupil // by the name on the list; both of a pair have the same
	Expected int                         // how many were set the task
	Missing  []string                    // of those, in the order of the list
	Unplaced []string                    // names in the report that the teacher has yet to place
}

// Register sets a report beside the list. It never guesses whose a name is.
func (c Class) Register(report *classroom.Report) Register {
	r := Register{Work: map[string]*classroom.Pupil{}, Expected: len(c.Pupils)}
	for i := range report.Pupils {
		for _, given := range report.Pupils[i].HandIn.Names() {
			place := slices.IndexFunc(c.Pupils, func(name string) bool { return strings.EqualFold(name, given) })
			if place < 0 {
				r.Unplaced = append(r.Unplaced, given)
			} else {
				r.Work[c.Pupils[place]] = &report.Pupils[i]
			}
		}
	}
	r.Missing = slices.DeleteFunc(slices.Clone(c.Pupils), func(name string) bool { return r.Work[name] != nil })
	return r
}
