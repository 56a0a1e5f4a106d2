// Package teachers holds the screens on which a teacher sets a task, shows its link, and finds its report.
package teachers

import (
	"time"

	"lastone/fonts"
	"lastone/internal/classbook"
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
	TaskDate(id classroom.TaskID) (time.Time, bool)
	DateTask(id classroom.TaskID, day time.Time)
	Classes() []classbook.Class
	ClassOf(id classroom.TaskID) (classbook.Class, bool)
	Assign(id classbook.ClassID, assignment classbook.Assignment)
	TeachersFileSaved() (time.Time, bool)
	TeachersFileHalfOpened() bool
	Revision() int
}

// Device is the part of the host that copies links, and saves and picks files.
type Device interface {
	CopyLink(link string)
	CopyText(text string)
	SaveFile(name, text string)
	PickFiles(several bool)
}

// Services are what all of these screens need.
type Services struct {
	Shell   *screen.Shell
	Library TaskStore
	Device  Device
	Today   func() time.Time
}

const (
	background = ui.Green
	pageWidth  = 1080
)

func (services Services) layout(title lang.Text) screen.Layout {
	return screen.Layout{Background: background, Title: title, Actions: []ui.Button{services.Shell.BackAction()}}
}

// either chooses the words for a task that goes as a link, or else as a code.
func (services Services) either(link, code lang.Text) lang.Text {
	if services.Shell.CodesOnly() {
		return code
	}
	return link
}

// Screen is the first of the teachers' screens.
type Screen struct {
	services Services
	tasks    taskList
	revision int
	saved    lang.Text // when a teacher's file last was, or that one is half opened
}

// Open shows what a teacher can do.
func (services Services) Open() {
	h := &Screen{services: services, tasks: taskList{services: services}}
	h.load()
	services.Shell.Push(h)
}

// load asks the library, whose first answers read the store, which drawing must not.
func (h *Screen) load() {
	h.tasks.load()
	h.saved = lang.T("teachers.file-never")
	if at, ok := h.services.Library.TeachersFileSaved(); ok {
		h.saved = lang.T("teachers.file-saved").With("date", lang.Day(at))
	}
	if h.services.Library.TeachersFileHalfOpened() {
		h.saved = lang.T("backup.incomplete")
	}
	h.revision = h.services.Library.Revision()
}

// Update implements screen.Scene.
func (h *Screen) Update(float64) bool { return h.catchUp() }

func (h *Screen) catchUp() bool {
	changed := h.revision != h.services.Library.Revision()
	if changed {
		h.load()
	}
	return changed
}

// Bookmark implements screen.Bookmarker.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Bookmark() }

// View implements screen.Scene.
func (h *Screen) View(f *ui.Frame) {
	h.catchUp() // Back shows this screen before its next Update
	services, open := h.services, h.services.Shell.Open
	c := services.layout(input.Teachers.Meaning())
	c.Subtitle, c.Width = lang.T("teachers.motto"), pageWidth
	services.Shell.Page(f, c, nil, func(column *ui.Column) {
		width := column.View.W
		right := screen.SecondColumn(f, column)
		screen.CardRow(f, column, ui.Button{ID: "set-task", Label: lang.T("teachers.set"), Default: true, Do: services.openForm},
			services.either(lang.T("teachers.set-about"), lang.T("teachers.set-about-code")))
		screen.CardRow(f, column, ui.Button{ID: "hand-ins", Label: lang.T("teachers.add"), Do: services.OpenHandIns},
			lang.T("teachers.add-about"))
		screen.CardRow(f, column, ui.Button{ID: "front", Label: lang.T("teachers.front"), Do: open.ChooseFront},
			lang.T("teachers.front-about"))
		screen.CardRow(f, column, ui.Button{ID: "classes", Label: lang.T("classes.title"), Do: open.Classes}, lang.T("classes.about"))
		screen.CardRow(f, column, ui.Button{ID: "teachers-file", Label: lang.T("teachers.file"), Do: open.TeachersFile}, h.saved)
		h.tasks.view(f, right)
		column.Join(right)
		column.View.W = width
		h.viewLesser(f, column)
	})
}

// viewLesser has what is needed once in a term, side by side where there is room.
func (h *Screen) viewLesser(f *ui.Frame, column *ui.Column) {
	services := h.services
	aboutPages := services.either(lang.T("teachers.pages-about"), lang.T("teachers.pages-unknown"))
	buttons := []ui.Button{
		{ID: "pages", Label: lang.T("teachers.pages"), Spoken: aboutPages, Do: services.openPages},
		{ID: "sheets", Label: lang.T("teachers.sheets"), Spoken: lang.T("teachers.sheets-about"), Do: services.Shell.Open.Sheets},
		{ID: "code", Label: lang.T("grownup.title"), Spoken: lang.T("grownup.about"), Do: services.Shell.Open.ChangeCode},
		{ID: "single", Label: lang.T("single.title"), Spoken: lang.T("single.about"), Do: services.openSingle},
	}
	if services.Shell.PageAddress == "" {
		about := lang.Raw(string(services.Shell.Site())).Or(lang.T("teachers.site-about"))
		buttons = append(buttons, ui.Button{ID: "site", Label: lang.T("teachers.address"), Spoken: about, Do: services.AskSite})
	}
	for i, place := range screen.Grid(column, len(buttons), 200, f.Pick(50, 48, ui.Target)) {
		b := buttons[i]
		b.Spoken = lang.Phrases(b.Label, b.Spoken)
		f.Area(place, b)
		f.Label(f.Row(place, b.ID), b.Label, ui.Type{Size: f.Pick(18, 17, 16), Weight: fonts.Medium})
	}
}
