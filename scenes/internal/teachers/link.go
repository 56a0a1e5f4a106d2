package teachers

import (
	"net/url"
	"slices"

	"lastone/fonts"
	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/lang"
	"lastone/internal/share"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Link shows a task's link as a QR code that is as large as the screen allows.
type Link struct {
	screen.Static
	services Services
	task     classroom.Task
	code     string
}

// OpenLink shows a task's link.
func (services Services) OpenLink(task classroom.Task) {
	services.Shell.Push(&Link{services: services, task: task, code: task.Code()})
}

// Bookmark implements screen.Bookmarker.
func (l *Link) Bookmark() screen.Bookmark { return LinkKind.Bookmark().With("code", l.code) }

// address names the task's language too, for the page that loads before the code can be read.
func (l *Link) address() string {
	if l.task.Language != "" {
		return l.services.Shell.Link("?lang="+url.QueryEscape(string(l.task.Language))+codes.TaskKey, l.code)
	}
	return l.services.Shell.Link(codes.TaskKey, l.code)
}

func (l *Link) copy() {
	if services := l.services; services.Shell.PageAddress == "" { // the desktop's CopyLink speaks of a game's code
		services.Device.CopyText(l.address())
	} else {
		services.Device.CopyLink(l.address())
	}
}

func (l *Link) save() {
	name := share.FileName("task", l.task.Title, uint32(l.task.ID))
	l.services.Device.SaveFile(name, l.address()+"\n")
}

// View implements screen.Scene. It has no heading bar, which would take height from the code.
func (l *Link) View(f *ui.Frame) {
	area := l.services.Shell.DrawRoomQR(f, f.DrawBackground(background), l.address(), lang.T("teachers.qr"))
	foot := area.CutBottom(ui.Target, f.Pick(12, 8, 4))
	f.Scrolled(area, func(column *ui.Column) {
		title := ui.Type{Size: f.Pick(36, 26, 20), Weight: fonts.Bold, Elides: true}
		row := column.Next(f.Height(l.task.Heading(), title, area.W))
		f.Speak(ui.RoleHeading, row, l.task.Heading())
		f.Wrapped(row, l.task.Heading(), title)
		l.advice(f, column)
		for _, b := range l.buttons() {
			f.Button(column.Next(f.Pick(58, 54, 48)), b)
		}
		f.Note(column, lang.Raw(l.address()))
	})
	screen.LinkRow(f, foot, []ui.Button{l.services.Shell.BackAction()}, ui.Left, ui.ByTab)
}

func (l *Link) advice(f *ui.Frame, column *ui.Column) {
	switch site := l.services.Shell.Site(); {
	case l.services.Shell.CodesOnly():
		f.Note(column, lang.T("teachers.code-use"))
	case site == "":
		screen.WarningRow(f, column, lang.T("teachers.no-site"))
	case site.OnThisMachine():
		screen.WarningRow(f, column, lang.T("teachers.local"))
	default:
		scan, style := lang.T("teachers.scan"), ui.Type{Size: f.Pick(22, 17, 15)}
		f.Paragraph(column.Next(f.Height(scan, style, column.View.W)+f.Pick(12, 4, 0)), scan, style)
	}
}

func (l *Link) buttons() []ui.Button {
	services, label := l.services, lang.T("share.copy-link")
	if services.Shell.Site() == "" {
		label = lang.T("share.copy-code")
	}
	buttons := []ui.Button{
		{ID: "copy", Label: label, Command: input.Share, Copies: true, Default: true, Do: l.copy},
		{ID: "try", Label: lang.T("teachers.try"), Do: func() { services.Shell.Open.Task(l.task) }},
		{ID: "report", Label: lang.T("teachers.report"), Do: func() { services.Shell.Open.Report(l.task) }},
	}
	if services.Shell.PageAddress == "" {
		buttons = slices.Insert(buttons, 1, ui.Button{ID: "save", Label: lang.T("turns.save"), Do: l.save})
		buttons = append(buttons, services.siteButton())
	}
	return buttons
}
