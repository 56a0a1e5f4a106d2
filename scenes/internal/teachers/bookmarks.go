package teachers

import (
	"lastone/internal/classroom"
	"lastone/scenes/internal/screen"
)

const (
	hubKind    screen.Kind = "teachers"
	formKind   screen.Kind = "set-task"
	stopsKind  screen.Kind = "set-task-stops"
	topicsKind screen.Kind = "set-task-check"
	linkKind   screen.Kind = "task-link"
	inboxKind  screen.Kind = "add-hand-ins"
)

// Reopen returns to a bookmark, and reports whether it was of one of these screens.
func (d Desk) Reopen(b screen.Bookmark) bool {
	form, onForm := d.Shell.Top().(*Form)
	switch {
	case b.Kind == hubKind:
		d.OpenHub()
	case b.Kind == formKind:
		d.reopenForm(b)
	case b.Kind == stopsKind && onForm:
		form.openStops()
	case b.Kind == topicsKind && onForm:
		form.openTopics()
	case b.Kind == inboxKind:
		d.openInbox()
	case b.Kind == linkKind:
		task, err := classroom.ParseTask(b.Facts.Get("code"))
		if err != nil {
			return false
		}
		d.OpenLink(task)
	default:
		return false
	}
	return true
}
