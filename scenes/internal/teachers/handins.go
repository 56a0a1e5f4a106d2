package teachers

import (
	"strings"

	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// handInForm takes hand-ins for any task. Its field is for devices that can paste only into one.
type handInForm struct {
	screen.Static
	services Services
	pasted   ui.Editor
}

// OpenHandIns shows the form that takes hand-ins.
func (services Services) OpenHandIns() { services.Shell.Push(&handInForm{services: services}) }

func (*handInForm) Bookmark() screen.Bookmark { return HandInsKind.Bookmark() }

func (n *handInForm) submit() {
	shell := n.services.Shell
	if strings.TrimSpace(n.pasted.Text()) == "" {
		shell.Refuse("pasted")
		shell.Tell(lang.T("teachers.paste-first"))
		return
	}
	n.TakeLines(n.pasted.Text())
}

// TakeLines adds a paste at once. Its lines tell whose each hand-in is, and the field cannot hold them.
func (n *handInForm) TakeLines(text string) {
	shell := n.services.Shell
	shell.Open.HandIns(text)
	if shell.Top() != n {
		n.pasted.Set("")
	}
}

func (n *handInForm) View(f *ui.Frame) {
	services := n.services
	services.Shell.Page(f, services.layout(lang.T("teachers.add")), nil, func(column *ui.Column) {
		label := lang.T("teachers.paste")
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{
			ID: "pasted", Label: label, Placeholder: label, Editor: &n.pasted, Do: n.submit,
		})
		f.ButtonRows(column, []ui.Button{
			{ID: "add", Label: lang.T("teachers.add-pasted"), Command: input.Confirm, Do: n.submit},
			{ID: "files", Label: lang.T("teachers.files"), Do: func() { services.Device.PickFiles(true) }},
		})
		f.Note(column, services.Shell.WaysToHandIn()...)
	})
}
