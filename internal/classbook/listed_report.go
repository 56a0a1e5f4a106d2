package classbook

import (
	"cmp"
	"slices"
	"strings"

	"lastone/internal/classroom"
	"lastone/internal/lang"
)

// ListedReport returns a copy of a report with each row under the names that the list has for it. Its totals count
// each pupil on the list by the work that the register has, and besides them only the names that wait to be placed.
func (c Class) ListedReport(report *classroom.Report, words *lang.Language) *classroom.Report {
	register, listed, unplaced := c.Register(report), map[*classroom.Pupil][]string{}, map[*classroom.Pupil]int{}
	for _, name := range c.Pupils {
		listed[register.Work[name]] = append(listed[register.Work[name]], name)
	}
	for _, claim := range register.strays {
		unplaced[claim.Work]++
	}
	shown := *report
	shown.Pupils = slices.Clone(report.Pupils)
	for i := range shown.Pupils {
		pupil, work := &shown.Pupils[i], &report.Pupils[i]
		number := strings.TrimPrefix(pupil.Name, pupil.HandIn.Label()) // by which a remark tells namesakes apart
		pupil.Name = listedLabel(pupil.HandIn, listed[work]) + number
		pupil.Uncounted = len(pupil.HandIn.Names()) - len(listed[work]) - unplaced[work]
	}
	slices.SortStableFunc(shown.Pupils, func(a, b classroom.Pupil) int {
		return cmp.Or(cmp.Compare(a.Standing, b.Standing), words.CompareNames(a.Name, b.Name))
	})
	return &shown
}

// listedLabel names a piece of work by those on the list whose it is. Of a pair with one of them, it respells only
// the name that is plainly theirs.
func listedLabel(h classroom.HandIn, listed []string) string {
	switch {
	case len(listed) == 0:
	case len(listed) == 2:
		h.Name, h.Partner = listed[0], listed[1]
	case !h.IsPair() || same(h.Name, listed[0]):
		h.Name = listed[0]
	case same(h.Partner, listed[0]):
		h.Partner = listed[0]
	}
	return h.Label()
}
