// Package teachers holds the screens on which a teacher sets a task, shows its link, and finds its report.
package teachers

import (
	"lastone/fonts"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// TaskStore is the part of the library that keeps a teacher's tasks.
type TaskStore interface {
	Tasks() []classroom.Task
	KeepTask(task classroom.Task)
}

// Device is the part of the host that copies links and picks files.
type Device interface {
	CopyLink(link string)
	CopyText(text string)
	PickFiles(several bool)
}

// Services are what all of these screens need.
type Services struct {
	Shell   *screen.Shell
	Library TaskStore
	Device  Device
}

const (
	background = ui.Green
	pageWidth  = 1080
)

// Screen is the first of the teachers' screens.
type Screen struct {
	screen.Static
	services Services
}

// Open shows what a teacher can do.
func (services Services) Open() {
	services.Library.Tasks() // the first call reads the store, which drawing must not
	services.Shell.Push(&Screen{services: services})
}

// Bookmark implements screen.Bookmarker.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Bookmark() }

// View implements screen.Scene.
func (h *Screen) View(f *ui.Frame) {
	services := h.services
	c := services.layout(input.Teachers.Meaning())
	c.Subtitle, c.Width = lang.T("teachers.motto"), pageWidth
	services.Shell.Page(f, c, nil, func(column *ui.Column) {
		right := beside(f, column)
		card(f, column, ui.Button{ID: "set-task", Label: lang.T("teachers.set"), Default: true, Do: services.openForm},
			lang.T("teachers.set-about"))
		card(f, column, ui.Button{ID: "hand-ins", Label: lang.T("teachers.add"), Do: services.OpenHandIns},
			lang.T("teachers.add-about"))
		card(f, column, ui.Button{ID: "sheets", Label: lang.T("teachers.sheets"), Do: services.Shell.Open.Sheets},
			lang.T("teachers.sheets-about"))
		card(f, column, ui.Button{ID: "pages", Label: lang.T("teachers.pages"), Do: services.openPages},
			lang.T("teachers.pages-about"))
		card(f, column, ui.Button{ID: "code", Label: lang.T("grownup.title"), Do: services.Shell.Open.ChangeCode},
			lang.T("grownup.about"))
		if services.Shell.PageAddress == "" {
			card(f, column, ui.Button{ID: "site", Label: lang.T("teachers.site"), Do: services.askSite},
				lang.Raw(string(services.Shell.Site())).Or(lang.T("teachers.site-about")))
		}
		h.tasks(f, right)
		column.Join(right)
	})
}

// tasks lists each task as a way to its report and a way to its link.
func (h *Screen) tasks(f *ui.Frame, column *ui.Column) {
	services := h.services
	heading(f, column, lang.T("teachers.tasks"))
	tasks := services.Library.Tasks()
	if len(tasks) == 0 {
		f.Note(column, lang.T("teachers.step-set"),
			lang.T("teachers.step-do"),
			lang.T("teachers.step-read"))
	}
	for i, task := range tasks {
		title, row := task.Heading(), column.Next(f.RowHeight()+f.Pick(14, 8, 6))
		link := ui.Button{
			ID: ui.IDSeries("link-").ID(i + 1), Label: lang.T("teachers.link"), Do: func() { services.OpenLink(task) },
			Spoken: lang.T("teachers.link-of").With("title", title),
		}
		report := ui.Button{
			ID: ui.IDSeries("report-").ID(i + 1), Label: title, Do: func() { services.Shell.Open.Report(task) },
			Spoken: lang.T("teachers.report-of").With("title", title),
		}
		side := row.CutRight(f.LinkWidth(link)+f.Pick(20, 8, 0), column.Gap)
		f.Area(row, report)
		room := f.Row(row, report.ID).Inset(0, 6)
		f.Text(room.CutTop(room.H*0.55, 0), title, ui.Type{Size: f.Pick(20, 18, 16), Weight: fonts.Bold, Elides: true})
		f.Text(room, summary(task), ui.Type{Size: f.Pick(16, 14, 14), Colour: f.Theme.Quiet, Elides: true})
		f.Link(side, link)
	}
}

func summary(task classroom.Task) lang.Text {
	hints := lang.T("teachers.hints-on")
	if task.HintsOff {
		hints = lang.T("teachers.hints-off")
	}
	return lang.Details(stopCount(len(task.Stops)), hints)
}

func stopCount(n int) lang.Text { return lang.T("teachers.stops").N(n) }
