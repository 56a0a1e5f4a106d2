package scenes

import (
	"lastone/internal/classroom"
	"lastone/scenes/internal/teachers"
)

func (nav *navigator) teachers() teachers.Services {
	return teachers.Services{Shell: nav.shell, Library: nav.library, Device: nav.host}
}

func (nav *navigator) Teachers() { nav.teachers().Open() }

func (nav *navigator) ShareTask(task classroom.Task) { nav.teachers().OpenLink(task) }
