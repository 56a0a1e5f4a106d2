package scenes

import (
	"lastone/internal/classroom"
	"lastone/scenes/internal/teachers"
)

func (d *doors) desk() teachers.Desk {
	return teachers.Desk{Shell: d.shell, Shelf: d.games, Outlet: d.host}
}

func (d *doors) Teachers() { d.desk().OpenHub() }

func (d *doors) ShareTask(task classroom.Task) { d.desk().OpenLink(task) }
