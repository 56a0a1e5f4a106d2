package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/lang"
)

// A Mark sums up one stop, or the check.
type Mark uint8

// The marks. In the check, Clean is five right and WithSlips is three or four.
const (
	NotTried Mark = iota
	Unsolved
	WithSlips // solved, after a hint, an undo or a wrong try
	Clean
)

// Name says a mark in words.
func (m Mark) Name() lang.Text {
	switch m {
	case Clean:
		return lang.T("class.mark-clean")
	case WithSlips:
		return lang.T("class.mark-slips")
	case Unsolved:
		return lang.T("class.mark-unsolved")
	default:
		return lang.T("class.mark-not-tried")
	}
}

// A Pupil is one row of a report.
type Pupil struct {
	Name     string // with a number after it if an earlier pupil has it too
	Standing Standing
	Evidence lang.Text
	Marks    []Mark // for each of the task's stops
	Check    Mark
	Right    int             // answers in the check
	Games    []*engine.Match // in the order of play, and then the check's one move each
	Places   []int           // for each game, the index of its stop, or the number of stops for the check
	Work     Work

	turns         []turn
	missedEndgame bool // in the check
}

// RemarkKind says why a hand-in needs a word.
type RemarkKind uint8

// The kinds of remark. Only a Namesake has a row of its own.
const (
	Repeat RemarkKind = iota
	OtherAttempt
	Namesake
	OtherTask
	Damaged
	Newer
)

// A Remark names a hand-in that is not simply a row.
type Remark struct {
	Kind RemarkKind
	Text lang.Text
}

// A Report is what the hand-ins of one task show. Every hand-in is a pupil or a remark.
type Report struct {
	Task    Task
	Pupils  []Pupil // by standing, best first, and then by name
	Remarks []Remark
}

// NewReport replays hand-ins through the Journey and the engine. The language sorts the names.
func NewReport(task Task, found []Found, words *lang.Language) *Report {
	type person struct {
		name string
		seed uint32
	}
	r, marker := &Report{Task: task}, newMarker(task)
	var people []person
	attempts, seen := map[person][]Pupil{}, map[string]bool{}
	for _, f := range found {
		if f.Err != nil {
			r.remarkOnUnread(f)
			continue
		}
		name, code := f.Work.Name, f.Work.Code()
		if !task.Same(f.Work.Task) {
			r.remark(OtherTask, name, lang.T("class.other-task"))
		} else if seen[code] {
			r.remark(Repeat, name, lang.T("class.repeat"))
		} else if pupil, fits := marker.mark(f.Work); !fits {
			r.remark(Damaged, name,
				lang.T("class.misfit"))
		} else {
			who := person{strings.ToLower(name), f.Work.Seed}
			if attempts[who] == nil {
				people = append(people, who)
			}
			attempts[who], seen[code] = append(attempts[who], pupil), true
		}
	}
	for _, who := range people {
		r.Pupils = append(r.Pupils, r.choose(attempts[who]))
	}
	r.tellApart()
	slices.SortStableFunc(r.Pupils, func(a, b Pupil) int {
		return cmp.Or(cmp.Compare(a.Standing, b.Standing), words.CompareNames(a.Name, b.Name))
	})
	return r
}

// Count is the number of pupils who stand so.
func (r *Report) Count(standing Standing) (count int) {
	for _, pupil := range r.Pupils {
		if pupil.Standing == standing {
			count++
		}
	}
	return count
}

func (r *Report) remark(kind RemarkKind, name string, text lang.Text) {
	r.Remarks = append(r.Remarks, Remark{kind, text.Raw("name", name)})
}

func (r *Report) remarkOnUnread(f Found) {
	remark := Remark{Damaged, lang.T("class.unread")}
	if newer, ok := errors.AsType[NewerFormat](f.Err); ok {
		remark = Remark{Newer,
			lang.T("class.unread-newer").Int("format", int(newer))}
	}
	if f.Context != "" {
		remark.Text = lang.Sentences(remark.Text, lang.T("class.beside").Raw("words", f.Context))
	}
	r.Remarks = append(r.Remarks, remark)
}

// choose picks the one of a pupil's hand-ins that counts: the first with a finished check, since first answers count,
// with any work that was added to it. If none is finished, it is the latest.
func (r *Report) choose(attempts []Pupil) Pupil {
	slices.SortStableFunc(attempts, func(a, b Pupil) int {
		return cmp.Or(a.Work.Started.Compare(b.Work.Started), cmp.Compare(a.Work.size(), b.Work.size()))
	})
	chosen := 0
	for i, attempt := range attempts {
		kept, work := attempts[chosen].Work, attempt.Work
		if len(kept.Check) < CheckLength || work.Started.Equal(kept.Started) && slices.Equal(work.Check, kept.Check) {
			chosen = i
		}
	}
	for i, attempt := range attempts {
		if i < chosen {
			r.remark(OtherAttempt, attempt.Name,
				lang.T("class.later-counts"))
		} else if i > chosen {
			r.remark(OtherAttempt, attempt.Name,
				lang.T("class.first-counts"))
		}
	}
	return attempts[chosen]
}

func (w Work) size() int {
	size := len(w.Check)
	for _, answers := range w.Runs {
		size += len(answers)
	}
	return size
}

// tellApart numbers namesakes in the order in which they began, so that the order of pasting does not matter.
func (r *Report) tellApart() {
	slices.SortStableFunc(r.Pupils, func(a, b Pupil) int {
		return cmp.Or(a.Work.Started.Compare(b.Work.Started), cmp.Compare(a.Work.Seed, b.Work.Seed))
	})
	given, numbers := map[string]bool{}, map[string]int{}
	for _, pupil := range r.Pupils {
		given[strings.ToLower(pupil.Name)] = true
	}
	for i, pupil := range r.Pupils {
		key := strings.ToLower(pupil.Name)
		if numbers[key]++; numbers[key] == 1 {
			continue
		}
		for given[fmt.Sprintf("%s (%d)", key, numbers[key])] {
			numbers[key]++
		}
		r.Pupils[i].Name = fmt.Sprintf("%s (%d)", pupil.Name, numbers[key])
		r.remark(Namesake, pupil.Name,
			lang.T("class.namesake").
				Raw("shown", r.Pupils[i].Name))
	}
}

// Tasks lists the different tasks that some hand-ins answer, without their titles.
func Tasks(found []Found) []Task {
	var tasks []Task
	for _, f := range found {
		if f.Err == nil && !slices.ContainsFunc(tasks, f.Work.Task.Same) {
			tasks = append(tasks, f.Work.Task)
		}
	}
	return tasks
}

// Reports makes one for each task that the hand-ins answer, with its title if it is among the titled ones. Hand-ins
// that cannot be read are named in the first.
func Reports(titled []Task, found []Found, words *lang.Language) []*Report {
	var reports []*Report
	for i, task := range Tasks(found) {
		if known := slices.IndexFunc(titled, task.Same); known >= 0 {
			task = titled[known]
		}
		var own []Found
		for _, f := range found {
			if f.Err == nil && task.Same(f.Work.Task) || f.Err != nil && i == 0 {
				own = append(own, f)
			}
		}
		reports = append(reports, NewReport(task, own, words))
	}
	return reports
}
