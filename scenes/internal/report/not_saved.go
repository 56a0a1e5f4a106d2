package report

import (
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/store"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// NotSaved says that the store could not take some hand-ins, and offers them as a file or as text.
type NotSaved struct {
	screen.Static
	shell  *screen.Shell
	device Device
	task   classroom.Task
	texts  []string
	cause  store.Cause
}

// View implements screen.Scene.
func (n *NotSaved) View(f *ui.Frame) {
	c := screen.Layout{Background: ui.Red, Title: lang.T("report.unsaved-title"), Actions: []ui.Button{n.shell.BackAction()}}
	n.shell.Page(f, c, nil, func(column *ui.Column) {
		f.Note(column, lang.T("report.unsaved").N(len(n.texts)).With("cause", screen.CauseText(n.cause)),
			lang.T("report.unsaved-advice"))
		f.ButtonRows(column, []ui.Button{
			{ID: "save", Label: lang.T("players.save"), Default: true, Do: func() { saveBackup(n.device, n.task, n.texts) }},
			{
				ID: "copy", Label: lang.T("task.copy-code"), Command: input.Share, Copies: true,
				Do: func() { n.device.CopyText(backupText(n.task, n.texts)) },
			},
		})
	})
}
