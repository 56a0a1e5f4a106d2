package scenes

import (
	"lastone/internal/classroom"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/teachers"
)

func (nav *navigator) teachers() teachers.Services {
	return teachers.Services{Shell: nav.shell, Library: nav.library, Device: nav.host, Today: nav.host.Today}
}

func (nav *navigator) Teachers() { nav.teachers().Open() }

func (nav *navigator) ShareTask(task classroom.Task) { nav.teachers().OpenLink(task) }

func (nav *navigator) ProposeTask(task classroom.Task) { nav.teachers().Propose(task) }

func (nav *navigator) HandInForm() { nav.teachers().OpenHandIns() }

func (nav *navigator) reopenTaskForm(b screen.Bookmark) { nav.teachers().ReopenForm(b) }

func (nav *navigator) reopenTaskLink(b screen.Bookmark) bool { return nav.teachers().ReopenLink(b) }
