package screen

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// HalfOpenedAction warns that work may be missing since a teacher's file is not all stored, and leads to that file.
func (s *Shell) HalfOpenedAction() ui.Button {
	return ui.Button{
		ID: "half-opened", Label: lang.Labelled(lang.T("teachers.file"), lang.T("backup.incomplete")), Do: s.Open.TeachersFile,
	}
}

// LeadRow draws a row that leads to something which needs the teacher.
func LeadRow(f *ui.Frame, column *ui.Column, b ui.Button) {
	row := column.Next(ui.Target)
	f.Area(row, b)
	room := f.Row(row, b.ID)
	f.Mark(canvas.Next, room.CutRight(18, 6).Centre().Square(18), f.Theme.Accent, canvas.Look{})
	f.Label(room, b.Label, ui.Type{Size: 17, Weight: fonts.Medium, Colour: f.Theme.Accent})
}
