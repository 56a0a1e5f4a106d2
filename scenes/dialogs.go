package scenes

import (
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// moreActions lists the actions of the scene beneath it, for a screen too small to show them all.
type moreActions struct {
	still
	app     *app
	cloth   ui.Cloth
	actions []ui.Button
}

func (m *moreActions) view(f *ui.Frame) {
	a := m.app
	a.page(f, chrome{cloth: m.cloth, title: "More", actions: []ui.Button{a.backAction("Close")}}, nil, func(column *ui.Column) {
		for _, action := range m.actions {
			do := action.Do
			action.ID, action.Do = "more-"+action.ID, func() {
				a.back()
				do()
			}
			if action.Command == input.Back { // here that key closes the list
				action.Command = input.None
			}
			f.Choice(column.Next(f.RowHeight()), action, "")
		}
	})
}

// question asks before something that cannot be undone. The safe answer has the focus.
type question struct {
	still
	app         *app
	title, text string
	verb        string
	agreed      func()
}

func (q *question) view(f *ui.Frame) {
	a := q.app
	keep := ui.Button{ID: "keep", Label: "Keep", Command: input.Back, Default: true, Do: a.back}
	agree := ui.Button{ID: "agree", Label: q.verb, Do: func() {
		a.back()
		q.agreed()
	}}
	a.page(f, chrome{cloth: ui.Red, title: q.title}, nil, func(column *ui.Column) {
		textPanel(f, column, "", q.text)
		row := column.Next(f.Pick(84, 72, 56))
		buttonRow(f, &row, []ui.Button{keep, agree})()
	})
}

// prompt asks for one line of text.
type prompt struct {
	still
	app          *app
	cloth        ui.Cloth
	title, label string
	editor       ui.Editor
	numeric      bool
	// accept is given the text once the prompt has closed. After an error it opens again.
	accept  func(text string) error
	trouble string
}

func (p *prompt) submit() {
	p.app.back()
	if err := p.accept(p.editor.Text()); err != nil {
		p.trouble = talk.Capital(err.Error()) + "."
		p.app.push(p)
		p.app.refuse("answer")
		p.app.host.Say(p.trouble)
	}
}

func (p *prompt) view(f *ui.Frame) {
	a := p.app
	a.page(f, chrome{cloth: p.cloth, title: p.title, actions: []ui.Button{a.backAction("Back")}}, nil, func(column *ui.Column) {
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{ID: "answer", Label: p.label, Placeholder: p.label, Numeric: p.numeric, Editor: &p.editor, Do: p.submit})
		if p.trouble != "" {
			textPanel(f, column, "", p.trouble)
		}
		row := column.Next(f.Pick(72, 66, 50))
		buttonRow(f, &row, []ui.Button{{ID: "accept", Label: "OK", Command: input.Confirm, Do: p.submit}})()
	})
}
