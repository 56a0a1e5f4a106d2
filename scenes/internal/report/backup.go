package report

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/store"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// fileStem keeps only the letters and digits of a task's title, which every system allows in a name.
func fileStem(kind string, task classroom.Task, today time.Time) string {
	words := strings.FieldsFunc(task.Title, func(c rune) bool { return !unicode.In(c, unicode.L, unicode.M, unicode.N) })
	return strings.Join(slices.Concat([]string{"lastone", kind}, words, []string{today.Format(time.DateOnly)}), "-")
}

// backupText is a task and some stored hand-ins as text that Add hand-ins reads into the same report again.
func backupText(task classroom.Task, texts []string) string {
	lines := []string{task.Code()}
	for _, text := range texts {
		code, context, _ := strings.Cut(text, "\n")
		if context != "" {
			code = context + ": " + code
		}
		lines = append(lines, code)
	}
	return strings.Join(lines, "\n") + "\n"
}

func saveBackup(device Device, task classroom.Task, texts []string) {
	device.SaveFile(fileStem("hand-ins", task, device.Today())+".txt", backupText(task, texts))
}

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
