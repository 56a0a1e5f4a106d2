package screen

import (
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// moreActions lists the actions of the scene beneath it, for a screen too small to show them all.
type moreActions struct {
	Static
	shell      *Shell
	background ui.Background
	actions    []ui.Button
}

func (m *moreActions) View(f *ui.Frame) {
	c := Layout{
		Background: m.background, Title: lang.T("action.more"), Actions: []ui.Button{m.shell.LeaveAction(lang.T("action.close"))},
	}
	m.shell.Page(f, c, nil, func(column *ui.Column) {
		for _, action := range m.actions {
			do := action.Do
			action.ID, action.Do = "more-"+action.ID, func() {
				m.shell.Back()
				do()
			}
			if action.Command == input.Back { // here that key closes the list
				action.Command = input.None
			}
			f.Choice(column.Next(f.RowHeight()), action, lang.Text{})
		}
	})
}

// A Question asks before something that cannot be undone. The safe answer has the focus.
type Question struct {
	Static
	Shell             *Shell
	Title, Text, Verb lang.Text
	Refusal           lang.Text // the safe answer, if not "Keep"
	Agreed            func()
}

// View implements Scene.
func (q *Question) View(f *ui.Frame) {
	keep := ui.Button{ID: "keep", Label: lang.T("action.keep"), Command: input.Back, Default: true, Do: q.Shell.Back}
	if !q.Refusal.Empty() {
		keep.Label = q.Refusal
	}
	agree := ui.Button{ID: "agree", Label: q.Verb, Do: func() {
		q.Shell.Back()
		q.Agreed()
	}}
	q.Shell.Page(f, Layout{Background: ui.Red, Title: q.Title}, nil, func(column *ui.Column) {
		f.Note(column, q.Text)
		row := column.Next(f.Pick(84, 72, 56))
		f.ButtonRow(&row, []ui.Button{keep, agree})()
	})
}

// A Prompt asks for one line of text.
type Prompt struct {
	Static
	Shell        *Shell
	Background   ui.Background
	Title, Label lang.Text
	Editor       ui.Editor
	Numeric      bool
	Others       []ui.Button // ways to answer without typing
	// Accept is given the text once the prompt has closed. If it tells of trouble, the prompt opens again.
	Accept func(text string) (trouble lang.Text)

	trouble lang.Text
}

func (p *Prompt) submit() {
	shown := p.Shell.Top() // the prompt, or a screen that embeds it
	p.Shell.Back()
	p.trouble = p.Accept(p.Editor.Text())
	if !p.trouble.Empty() {
		p.Shell.Push(shown)
		p.Shell.Refuse("answer")
		p.Shell.Speak(p.trouble)
	}
}

// View implements Scene.
func (p *Prompt) View(f *ui.Frame) {
	c := Layout{Background: p.Background, Title: p.Title, Actions: []ui.Button{p.Shell.BackAction()}}
	p.Shell.Page(f, c, nil, func(column *ui.Column) {
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{
			ID: "answer", Label: p.Label, Placeholder: p.Label, Numeric: p.Numeric, Editor: &p.Editor, Do: p.submit,
		})
		if !p.trouble.Empty() {
			f.Note(column, p.trouble)
		}
		accept := ui.Button{ID: "accept", Label: lang.T("action.ok"), Command: input.Confirm, Do: p.submit}
		f.ButtonRows(column, append([]ui.Button{accept}, p.Others...))
	})
}
