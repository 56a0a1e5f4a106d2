package screen

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// SecondColumn gives a second column where there is room, and otherwise the same one.
func SecondColumn(f *ui.Frame, column *ui.Column) *ui.Column {
	if f.Wide() && column.View.W >= 700 {
		return column.Split(0.5)
	}
	return column
}

// HeadingRow names the rows that follow it.
func HeadingRow(f *ui.Frame, column *ui.Column, text lang.Text) {
	style := ui.Type{Size: f.Pick(20, 18, 16), Weight: fonts.Bold}
	f.Paragraph(column.Next(f.Height(text, style, column.View.W)+f.Pick(8, 8, 2)), text, style)
}

// CardRow is a row that leads to another screen, with a line on what is there.
func CardRow(f *ui.Frame, column *ui.Column, b ui.Button, about lang.Text) {
	name := ui.Type{Size: f.Pick(24, 20, 17), Weight: fonts.Bold}
	line := ui.Type{Size: f.Pick(17, 15, 14), Colour: f.Theme.Quiet}
	pad, width := f.Pick(16, 10, 6), column.View.W-64
	nameHeight := f.Height(b.Label, name, width)
	r := column.Next(nameHeight + f.Height(about, line, width) + 2*pad)
	b.Spoken = lang.Phrases(b.Label, about)
	f.Area(r, b)
	room := f.Row(r, b.ID).Inset(0, pad)
	f.Mark(canvas.Next, room.CutRight(14, 0).Centre().Square(18), f.Theme.Accent, canvas.Look{})
	room.W = width
	f.Wrapped(room.CutTop(nameHeight, 0), b.Label, name)
	f.Wrapped(room, about, line)
}

// OptionRow is a row that is ticked or not, with an optional line under its name.
func OptionRow(f *ui.Frame, column *ui.Column, b ui.Button, about lang.Text) {
	const tick, pad = 26, 6
	name, line := f.RowType(), ui.Type{Size: f.Pick(15, 14, 14), Colour: f.Theme.Quiet}
	width, aboutHeight := column.View.W-tick-48, 0.0
	if !about.Empty() {
		b.Spoken, aboutHeight = lang.Phrases(b.Label, about), f.Height(about, line, width)
	}
	r := column.Next(max(f.Height(b.Label, name, width)+aboutHeight+2*pad, f.Pick(48, 46, ui.Target)))
	b.Toggles = true
	f.Area(r, b)
	room := f.Row(r, b.ID).Inset(0, pad)
	if spot := room.CutLeft(tick, 10).Centre().Square(tick); b.On {
		f.Badge(spot, canvas.Tick, f.Theme.Good)
	} else {
		f.Mark(canvas.Ring, spot, f.Theme.Quiet, canvas.Look{})
	}
	room.W = width
	below := room.CutBottom(aboutHeight, 0)
	f.Wrapped(room, b.Label, name)
	if !about.Empty() {
		f.Wrapped(below, about, line)
	}
}

// WarningRow is a note that must not be overlooked.
func WarningRow(f *ui.Frame, column *ui.Column, text lang.Text) {
	const pad = 10
	style := ui.Type{Size: f.Pick(17, 15, 14), Weight: fonts.Medium}
	r := column.Next(f.Height(text, style, column.View.W-2*pad) + 2*pad)
	f.Fill(r, f.Radius(), f.Theme.Panel)
	f.Outline(r, f.Radius(), 2, f.Theme.Warning)
	f.Paragraph(r.Inset(pad, pad), text, style)
}

// EntryRow is a row that opens something with a name, and has a line about it and a lesser action at its side.
func EntryRow(f *ui.Frame, column *ui.Column, b ui.Button, about lang.Text, lesser ui.Button) {
	row := column.Next(f.RowHeight() + f.Pick(14, 8, 6))
	side := row.CutRight(f.LinkWidth(lesser)+f.Pick(20, 8, 0), column.Gap)
	f.Area(row, b)
	room := f.Row(row, b.ID).Inset(0, 6)
	f.Text(room.CutTop(room.H*0.55, 0), b.Label, ui.Type{Size: f.Pick(20, 18, 16), Weight: fonts.Bold, Elides: true})
	f.Text(room, about, ui.Type{Size: f.Pick(16, 14, 14), Colour: f.Theme.Quiet, Elides: true})
	f.Link(side, lesser)
}

// Grid adds places of one height to a column, as many to a row as are at least so wide.
func Grid(column *ui.Column, count int, width, height float64) (places []geom.Rect) {
	across := max(int((column.View.W+column.Gap)/(width+column.Gap)), 1)
	width = (column.View.W+column.Gap)/float64(across) - column.Gap
	var row geom.Rect
	for i := range count {
		if i%across == 0 {
			row = column.Next(height)
		}
		places = append(places, row.CutLeft(width, column.Gap))
	}
	return places
}
