package report

import (
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// ideasPage lists each wrong idea in the class, with who has it and what to do next.
type ideasPage struct {
	screen.Static
	report *Screen
}

func (r *Screen) drawIdeasRow(f *ui.Frame, column *ui.Column) {
	if len(r.groups) > 0 {
		open := ui.Button{ID: "ideas", Label: lang.T("report.ideas"), Do: func() { r.shell.Push(&ideasPage{report: r}) }}
		f.Choice(column.Next(f.RowHeight()), open, lang.Text{})
	}
}

func (p *ideasPage) View(f *ui.Frame) {
	const mostNamed = 40
	r := p.report
	layout := screen.Layout{Title: lang.T("report.ideas-title"), Actions: []ui.Button{r.shell.BackAction()}}
	r.shell.Page(f, layout, nil, func(column *ui.Column) {
		for i, group := range r.groups {
			names := lang.Each(group.Pupils[:min(len(group.Pupils), mostNamed)],
				func(pupil *classroom.Pupil) lang.Text { return lang.Raw(pupil.Name) })
			f.TextPanel(column, lang.Details(group.IdeaName(), lang.T("sheet.pupils").N(group.Heads)), lang.Series(names...),
				group.NextStep())
			if group.CanBeBeaten() {
				label := lang.T("report.beat")
				f.ButtonRows(column, []ui.Button{{
					ID: ui.IDSeries("beat-").ID(i + 1), Label: label, Spoken: lang.Labelled(label, group.IdeaName()),
					Do: func() { r.shell.Open.Front(screen.Showing{Rules: group.Rules, Idea: group.Player}) },
				}})
			}
		}
	})
}
