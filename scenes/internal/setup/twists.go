package setup

import (
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// twistCards offers the named twists by picture, and says the rule of the one in force.
func (s *Screen) twistCards(f *ui.Frame, column *ui.Column) {
	twists := s.game.Form.Twists
	if len(twists) == 0 {
		return
	}
	columns := len(twists)
	if column.View.W/float64(columns) < 110 {
		columns = geom.Rows(columns, 2)
	}
	rows := geom.Rows(len(twists), columns)
	grid := column.Next(float64(rows)*(f.Pick(124, 108, 92)+column.Gap) - column.Gap)
	for i, twist := range twists {
		s.twistCard(f, grid.Cell(i, columns, rows, column.Gap), twist)
	}
	if !f.Roomy() { // where the subtitle may have no room
		f.Note(column, s.game.Voice(s.rules).Goal())
	}
}

func (s *Screen) twistCard(f *ui.Frame, r geom.Rect, twist game.Twist) {
	id, on := input.ID("twist-"+twist.Word), twist.Holds(s.rules)
	b := ui.Button{ID: id, Label: twist.Name, Toggles: true, On: on, Do: func() {
		twist.Apply(&s.rules)
		s.shell.Play(sound.Clink)
		s.shell.Speak(s.game.Voice(s.rules).Goal())
	}}
	f.Area(r, b)
	f.Row(r, id)
	room, style := r.Inset(6, 6), ui.Type{Size: f.Pick(17, 15, 14), Weight: fonts.Bold, Align: ui.Centre}
	if on {
		f.Fill(r.Inset(3, 3), f.Radius()-3, f.Theme.Good.Alpha(0.16))
		defer f.Badge(r.At(1, 0).Move(-9, 9).Square(20), canvas.Tick, f.Theme.Good)
	}
	f.Label(room.CutBottom(f.LabelHeight(twist.Name, style, room.W, 22), 2), twist.Name, style)
	twist.Picture(f, room)
}
