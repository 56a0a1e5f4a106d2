package teachers

import (
	"lastone/internal/classroom"
	"lastone/scenes/internal/screen"
)

// The kinds of these screens' bookmarks.
const (
	Kind        screen.Kind = "teachers"
	FormKind    screen.Kind = "set-task"
	StopsKind   screen.Kind = "set-task-stops"
	TopicsKind  screen.Kind = "set-task-check"
	LinkKind    screen.Kind = "task-link"
	HandInsKind screen.Kind = "add-hand-ins"
)

// ReopenLink shows the link of a bookmark's task, and reports whether its code could be read.
func (services Services) ReopenLink(b screen.Bookmark) bool {
	task, err := classroom.ParseTask(b.Values.Get("code"))
	if err == nil {
		services.OpenLink(task)
	}
	return err == nil
}
