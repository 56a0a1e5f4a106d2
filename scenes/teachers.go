package scenes

import (
	"lastone/internal/classroom"
	"lastone/scenes/internal/teachers"
)

func (nav *navigator) desk() teachers.Desk {
	return teachers.Desk{Shell: nav.shell, Library: nav.library, Outlet: nav.host}
}

func (nav *navigator) Teachers() { nav.desk().OpenHub() }

func (nav *navigator) ShareTask(task classroom.Task) { nav.desk().OpenLink(task) }
