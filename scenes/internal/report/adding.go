package report

import (
	"strings"

	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Read finds the hand-ins in a text, or says why it has none.
func Read(text string) (found []classroom.Found, trouble lang.Text) {
	found, err := classroom.Find(text)
	switch {
	case err != nil:
		return nil, lang.T("report.too-large")
	case len(found) == 0:
		return nil, lang.T("report.none-found")
	}
	return found, lang.Text{}
}

// TaskFor chooses the report that hand-ins go to: the open one, if there is one and any of them is for it; else
// that of the commonest task which the device knows; else the open one, which names them; else a new one.
func TaskFor(found []classroom.Found, open *Screen, library ReportStore) (task classroom.Task, ok bool) {
	counts, most := map[classroom.TaskID]int{}, 0
	for _, f := range found {
		if f.Err != nil {
			continue
		}
		id := f.HandIn.Task.ID
		if counts[id] == 0 {
			if _, known := library.Task(id); known {
				counts[id] = len(found)
			}
		}
		counts[id]++
		if counts[id] > most {
			task, most = f.HandIn.Task, counts[id]
		}
	}
	if open != nil && (counts[open.task.ID] > 0 || most <= len(found)) {
		return open.task, true
	}
	return task, most > 0
}

// Shows reports whether this is a task's report.
func (r *Screen) Shows(task classroom.Task) bool { return r.task.ID == task.ID }

// stored is what is kept of a hand-in. The chat or form round it is not, but for the words that name a damaged one.
func stored(f classroom.Found) string {
	if f.Err != nil {
		return f.Text + "\n" + f.Context
	}
	return f.HandIn.Code()
}

func restore(text string) []classroom.Found {
	code, context, _ := strings.Cut(text, "\n")
	found, _ := classroom.Find(code)
	for i := range found {
		found[i].Context = context
	}
	return found
}

func ways() []lang.Text {
	return []lang.Text{
		lang.T("report.way-paste"),
		lang.T("report.way-files"),
		lang.T("report.way-links"),
	}
}

// adder takes hand-ins where there is no Ctrl+V and nothing to drop with.
type adder struct {
	screen.Static
	report  *Screen
	editor  ui.Editor
	trouble lang.Text
}

func (a *adder) submit() {
	shell := a.report.shell
	_, a.trouble = Read(a.editor.Text())
	if a.trouble.Empty() {
		shell.Open.HandIns(a.editor.Text())
		return
	}
	shell.Refuse("hand-ins")
	shell.Speak(a.trouble)
}

func (a *adder) View(f *ui.Frame) {
	shell, label := a.report.shell, lang.T("report.paste")
	c := screen.Layout{Title: lang.T("report.add"), Actions: []ui.Button{shell.BackAction()}}
	shell.Page(f, c, nil, func(column *ui.Column) {
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{
			ID: "hand-ins", Label: label, Placeholder: label, Editor: &a.editor, Do: a.submit,
		})
		if !a.trouble.Empty() {
			f.Note(column, a.trouble)
		}
		f.ButtonRows(column, []ui.Button{
			{ID: "accept", Label: lang.T("report.accept"), Command: input.Confirm, Do: a.submit},
			{
				ID: "pick", Label: lang.T("report.pick"), Short: lang.T("report.pick-short"),
				Do: func() { a.report.device.PickFiles(true) },
			},
		})
		f.Note(column, ways()...)
	})
}
