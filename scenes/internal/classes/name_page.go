package classes

import (
	"slices"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// A namePage changes one name, or removes it.
type namePage struct {
	page
	name    ui.Editor
	others  []string
	rename  func(name string)
	remove  func()
	note    lang.Text
	trouble lang.Text
}

func (p *namePage) open(names []string, place int) {
	p.others = slices.Delete(slices.Clone(names), place, place+1)
	p.name.Set(names[place])
	p.Shell.Push(p)
}

func (p *namePage) submit() {
	name := usertext.Tidy(p.name.Text())
	p.trouble = faultText(classbook.Class{Pupils: p.others}.Faults([]string{name})[0], name)
	if !p.trouble.Empty() {
		p.Shell.Refuse("name")
		p.Shell.Speak(p.trouble)
		return
	}
	p.Shell.Back()
	p.rename(name)
}

func (p *namePage) View(f *ui.Frame) {
	c, label := p.layout(lang.T("players.rename")), lang.T("players.name")
	c.Width = 0
	p.Shell.Page(f, c, nil, func(column *ui.Column) {
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{ID: "name", Label: label, Placeholder: label, Editor: &p.name, Do: p.submit})
		if !p.trouble.Empty() {
			screen.WarningRow(f, column, p.trouble)
		}
		f.ButtonRows(column, []ui.Button{
			{ID: "accept", Label: lang.T("action.ok"), Command: input.Confirm, Do: p.submit},
			{ID: "remove", Label: lang.T("players.remove-verb"), Do: func() {
				p.Shell.Back()
				p.remove()
			}},
		})
		if !p.note.Empty() {
			f.Note(column, p.note)
		}
	})
}
