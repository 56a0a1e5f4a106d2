package teachers

import (
	"strings"

	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// inbox takes hand-ins for any task. Its field is for devices that can paste only into one.
type inbox struct {
	screen.Still
	desk   Desk
	pasted ui.Editor
}

func (d Desk) openInbox() { d.Shell.Push(&inbox{desk: d}) }

func (*inbox) Bookmark() screen.Bookmark { return inboxKind.Mark() }

func (n *inbox) submit() {
	shell := n.desk.Shell
	if strings.TrimSpace(n.pasted.Text()) == "" {
		shell.Refuse("pasted")
		shell.Tell(lang.T("teachers.paste-first"))
		return
	}
	shell.Open.HandIns(n.pasted.Text())
	if shell.Top() != n {
		n.pasted.Set("")
	}
}

func (n *inbox) View(f *ui.Frame) {
	d := n.desk
	d.Shell.Page(f, d.chrome(lang.T("teachers.add")), nil, func(column *ui.Column) {
		label := lang.T("teachers.paste")
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{
			ID: "pasted", Label: label, Placeholder: label, Editor: &n.pasted, Do: n.submit,
		})
		f.ButtonRows(column, []ui.Button{
			{ID: "add", Label: lang.T("teachers.add-pasted"), Command: input.Confirm, Do: n.submit},
			{ID: "files", Label: lang.T("teachers.files"), Do: func() { d.Outlet.PickFiles(true) }},
		})
		f.Note(column, lang.T("teachers.paste-about"),
			lang.T("teachers.scan-about"))
	})
}
