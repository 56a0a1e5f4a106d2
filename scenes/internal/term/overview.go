package term

import (
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// overview has the whole summary and every idea, with who has it and what to do next.
type overview struct{ term *Screen }

// NamesPupils implements screen.Private.
func (*overview) NamesPupils() {}

// NamesHidden implements screen.NameHider.
func (o *overview) NamesHidden() bool { return o.term.NamesHidden() }

func (o *overview) Update(elapsed float64) bool { return o.term.Update(elapsed) }

func (o *overview) View(f *ui.Frame) {
	s := o.term
	var buttons []ui.Button
	if len(s.ideas) > 0 {
		buttons = append(buttons, s.followUpForAll())
	}
	c := screen.Layout{Title: lang.T("term.ideas"), Actions: []ui.Button{s.Shell.BackAction()}}
	if f.Tight() {
		c.Title = lang.T("term.ideas-short")
	}
	s.Shell.Page(f, c, buttons, func(column *ui.Column) {
		f.Note(column, s.progress.Summary())
		if len(s.ideas) == 0 {
			f.Note(column, s.noIdeas())
		}
		for i, idea := range s.ideas {
			texts := []lang.Text{idea.NextStep()}
			if !s.display.NamesHidden {
				texts = append(texts, lang.Series(lang.Each(idea.Pupils, lang.Raw)...))
			}
			card, gap := column.Next(cardHeight), column.Gap
			f.Panel(card)
			s.drawIdea(f, card, i)
			column.Gap = 2 * gap
			f.Note(column, texts...)
			column.Gap = gap
		}
	})
}
