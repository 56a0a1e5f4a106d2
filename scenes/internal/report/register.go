package report

import (
	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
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
	count := lang.T("report.handed-in").N(r.roll.HandedIn()).Int("all", r.roll.Expected)
	if len(r.roll.Missing) == 0 {
		return count
	}
	return lang.Sentences(count, lang.T("report.missing").With("names", lang.Series(lang.Each(r.roll.Missing, lang.Raw)...)))
}

// drawRoll says who is missing, and leads to the names that are still to be placed.
func (r *Screen) drawRoll(f *ui.Frame, column *ui.Column) {
	if r.halfOpened {
		screen.LeadRow(f, column, r.shell.HalfOpenedAction())
	}
	if r.roll == nil {
		return
	}
	const inset = 10
	text, style := r.attendance(), ui.Type{Size: f.Pick(19, 17, 16)}
	row := column.Next(f.Height(text, style, column.View.W-2*inset) + 2*inset)
	f.Fill(row, f.Radius(), f.Theme.Panel)
	f.Paragraph(row.Inset(inset, inset), text, style)
	if count := len(r.roll.Unplaced) + len(r.roll.Doubles); count > 0 {
		screen.LeadRow(f, column, ui.Button{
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
