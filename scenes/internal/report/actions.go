package report

import (
	"lastone/internal/lang"
	"lastone/internal/sheets"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

func (r *Screen) addAction() ui.Button {
	return ui.Button{
		ID: "add", Label: lang.T("report.add"), Cap: r.shell.Words.Say(lang.T("report.paste-key")),
		Do: r.shell.Open.HandInForm,
	}
}

func (r *Screen) actions() []ui.Button {
	empty := len(r.texts) == 0
	unready := empty || !r.current
	export := r.shell.ExportAction(unready, r.export)
	link := r.shell.LinkOrCode(lang.T("report.link"), lang.T("report.link-code"))
	return []ui.Button{
		r.shell.BackAction(), r.addAction(), r.classAction(),
		{ID: "link", Label: link, Command: input.Share, Do: func() { r.shell.Open.ShareTask(r.task) }},
		{ID: "print", Label: lang.T("report.print"), Command: input.Replay, Disabled: unready, Do: r.print},
		export,
		{ID: "backup", Label: lang.T("report.backup"), Disabled: empty, Do: r.backUp},
		{ID: "delete", Label: lang.T("report.delete"), Command: input.Delete, Do: r.askToDelete},
	}
}

// Intercept implements screen.Interceptor.
func (r *Screen) Intercept(event input.Event, _ input.Command) bool {
	if !r.shell.IsExportKey(event) || len(r.texts) == 0 || !r.current {
		return false
	}
	r.export()
	return true
}

func (r *Screen) fileStem() string {
	return fileStem("report", r.task, r.device.Today())
}

func (r *Screen) export() {
	r.device.SaveFile(r.fileStem()+".csv", r.report.CSV(r.shell.Words, r.device.ListSeparator()))
}

func (r *Screen) backUp() { saveBackup(r.device, r.task, r.texts) }

func (r *Screen) print() {
	r.device.Print(r.fileStem()+".html", sheets.ReportPage(r.report, r.shell.Words, r.attendance()))
}

func (r *Screen) askToDelete() {
	r.shell.Push(&screen.Question{
		Shell: r.shell, Title: lang.T("report.delete-title"), Verb: lang.T("report.delete"),
		Text: lang.T("report.delete-text").With("title", r.task.Heading()),
		Agreed: func() {
			r.library.DeleteTask(r.task.ID)
			r.shell.Back()
			r.shell.Tell(lang.T("report.deleted"))
		},
	})
}
