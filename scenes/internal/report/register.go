package report

import (
	"cmp"
	"slices"
	"strings"

	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/usertext"
)

// A roll is the class that was set a task, beside the task's report.
type roll struct {
	class classbook.Class
	classbook.Register
}

// attendance says how many have handed in, and who has not. It is empty for a task without a class.
func (r *Screen) attendance() lang.Text {
	if r.roll == nil {
		return lang.Text{}
	}
	count := lang.T("report.handed-in").N(len(r.roll.Work)).Int("all", r.roll.Expected)
	if len(r.roll.Missing) == 0 {
		return count
	}
	return lang.Sentences(count, lang.T("report.missing").With("names", lang.Series(lang.Each(r.roll.Missing, lang.Raw)...)))
}

// underListedNames returns a copy of a report, with each row under the names that the class list has for it.
func (roll *roll) underListedNames(report *classroom.Report, words *lang.Language) *classroom.Report {
	listed := map[*classroom.Pupil][]string{}
	for _, name := range roll.class.Pupils {
		listed[roll.Work[name]] = append(listed[roll.Work[name]], name)
	}
	shown := *report
	shown.Pupils = slices.Clone(report.Pupils)
	for i := range shown.Pupils {
		pupil := &shown.Pupils[i]
		number := strings.TrimPrefix(pupil.Name, pupil.HandIn.Label()) // by which a remark tells namesakes apart
		pupil.Name = listedLabel(pupil.HandIn, listed[&report.Pupils[i]]) + number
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
	case h.Partner == "" || usertext.Fold(h.Name) == usertext.Fold(listed[0]):
		h.Name = listed[0]
	case usertext.Fold(h.Partner) == usertext.Fold(listed[0]):
		h.Partner = listed[0]
	}
	return h.Label()
}

// drawRoll says who is missing, and leads to the names that are still to be placed.
func (r *Screen) drawRoll(f *ui.Frame, column *ui.Column) {
	if r.roll == nil {
		return
	}
	const inset = 10
	text, style := r.attendance(), ui.Type{Size: f.Pick(19, 17, 16)}
	row := column.Next(f.Height(text, style, column.View.W-2*inset) + 2*inset)
	f.Fill(row, f.Radius(), f.Theme.Panel)
	f.Paragraph(row.Inset(inset, inset), text, style)
	if count := len(r.roll.Unplaced) + len(r.roll.Doubles); count > 0 {
		drawLead(f, column, ui.Button{
			ID: "place", Label: lang.T("report.place").N(count), Do: func() { r.shell.Open.PlaceNames(r.roll.class.ID) },
		})
	}
}

// classAction leads to the class's progress, or gives the task a class.
func (r *Screen) classAction() ui.Button {
	if r.roll == nil {
		return ui.Button{ID: "give", Label: lang.T("report.give"), Do: func() { r.shell.Open.GiveToClass(r.task) }}
	}
	return ui.Button{ID: "term", Label: lang.T("report.term"), Do: func() { r.shell.Open.Term(r.roll.class.ID) }}
}
