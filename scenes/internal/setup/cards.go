package setup

import (
	"slices"
	"strings"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// cardGrid makes room for cards in one row, or in two where they would be narrower than least.
func cardGrid(column *ui.Column, cards int, least, height float64) (cell func(i int) geom.Rect) {
	columns := cards
	if column.View.W/float64(columns) < least && cards > 3 {
		columns = geom.Rows(cards, 2)
	}
	rows := geom.Rows(cards, columns)
	grid := column.Next(float64(rows)*(height+column.Gap) - column.Gap)
	return func(i int) geom.Rect {
		row := i / columns
		return grid.Cell(row, 1, rows, column.Gap).Cell(i%columns, min(columns, cards-row*columns), 1, column.Gap)
	}
}

// card draws one of a row of choices, and returns the room for its picture. Once it is chosen, Enter starts.
func (s *Screen) card(f *ui.Frame, r geom.Rect, b ui.Button) (picture geom.Rect) {
	return s.cardWithFoot(f, r, b, 0)
}

// cardWithFoot leaves some room free under the label.
func (s *Screen) cardWithFoot(f *ui.Frame, r geom.Rect, b ui.Button, foot float64) (picture geom.Rect) {
	choose := b.Do
	b.Toggles, b.Do = true, func() {
		choose()
		s.shell.Play(sound.Clink)
		s.shell.State().Focus = startID
	}
	f.Area(r, b)
	f.Row(r, b.ID)
	markChosen(f, r, b.On)
	room, style := r.Inset(2, 6), ui.Type{Size: f.Pick(18, 15, 14), Weight: fonts.Bold, Align: ui.Centre}
	room.CutBottom(foot, 0)
	if takesTwoLines(f, room, b.Label, style) {
		f.Wrapped(room.CutBottom(2*style.Leading(), 2).Inset(labelMargin, 0), b.Label, style)
	} else {
		f.Label(room.CutBottom(f.LabelHeight(b.Label, style, room.W, 22), 2), b.Label, style)
	}
	room.CutTop(3, 0)
	return room.Inset(8, 0)
}

const labelMargin = 4

// takesTwoLines reports whether a card can spare a second line for a label that would otherwise be set smaller.
func takesTwoLines(f *ui.Frame, room geom.Rect, label lang.Text, style ui.Type) bool {
	width := room.W - 2*labelMargin
	isTooWide := func(word string) bool { return f.Width(lang.Raw(word), style) > width }
	return room.H >= 4*style.Leading() && f.Height(label, style, width) == 2*style.Leading() &&
		!slices.ContainsFunc(strings.Fields(f.Words.Say(label)), isTooWide)
}

func markChosen(f *ui.Frame, r geom.Rect, chosen bool) {
	if chosen {
		f.Fill(r.Inset(3, 3), f.Radius()-3, f.Theme.Good.Alpha(0.2))
		f.Outline(r.Inset(3, 3), f.Radius()-3, 2, f.Theme.Good)
		f.Badge(r.At(1, 0).Move(-9, 9).Square(20), canvas.Tick, f.Theme.Good)
	}
}

// twistCards offers the named twists by picture, and says the rule of the one in force.
func (s *Screen) twistCards(f *ui.Frame, column *ui.Column) {
	twists := s.game.Form.Twists
	if len(twists) == 0 {
		return
	}
	height := f.Pick(124, 104, 88)
	if len(twists) <= 3 { // wide cards can be lower
		height = min(height, 100)
	}
	if s.compact(f) {
		height = 88
	}
	cell := cardGrid(column, len(twists), 110, height)
	for i, twist := range twists {
		room := s.card(f, cell(i), ui.Button{
			ID: input.ID("twist-" + twist.Word), Label: twist.Name, On: twist.Holds(s.rules),
			Do: func() {
				twist.Apply(&s.rules)
				s.shell.Speak(s.game.Voice(s.rules).Goal())
			},
		})
		f.FromLeft(room, func() { twist.Picture(f, room) })
	}
	if !f.Roomy() { // where the subtitle may have no room
		f.Note(column, s.game.Voice(s.rules).Goal())
	}
}
