package teachers

import (
	"lastone/internal/classroom"
	"lastone/scenes/internal/screen"
)

const (
	Kind        screen.Kind = "teachers"
	FormKind    screen.Kind = "set-task"
	StopsKind   screen.Kind = "set-task-stops"
	TopicsKind  screen.Kind = "set-task-check"
	LinkKind    screen.Kind = "task-link"
	HandInsKind screen.Kind = "add-hand-ins"
)

// Reopen returns to a bookmark, and reports whether it was of one of these screens.
func (services Services) Reopen(b screen.Bookmark) bool {
	form, onForm := services.Shell.Top().(*Form)
	switch {
	case b.Kind == Kind:
		services.Open()
	case b.Kind == FormKind:
		services.ReopenForm(b)
	case b.Kind == StopsKind && onForm:
		form.OpenStops()
	case b.Kind == TopicsKind && onForm:
		form.OpenTopics()
	case b.Kind == HandInsKind:
		services.OpenHandIns()
	case b.Kind == LinkKind:
		task, err := classroom.ParseTask(b.Values.Get("code"))
		if err != nil {
			return false
		}
		services.OpenLink(task)
	default:
		return false
	}
	return true
}
