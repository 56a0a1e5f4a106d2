package ui

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
)

// buttonGrid says how many columns and how much height buttons need in a width.
func (f *Frame) buttonGrid(count int, width float64) (columns int, height float64) {
	gap := f.ButtonGap()
	rows := geom.Rows(count, max(int((width+gap)/(Target+gap)), 1))
	if rows == 0 {
		return 1, 0
	}
	each := f.Pick(64, 62, 48)
	if rows > 1 || count > 9 {
		each = f.Pick(52, 48, Target)
	}
	return geom.Rows(count, rows), float64(rows)*(each+gap) - gap
}

// ButtonGap is the room between two buttons.
func (f *Frame) ButtonGap() float64 { return f.Pick(14, 8, 5) }

// ButtonRow cuts room for buttons off the bottom of an area, and returns a function
// that draws them, so that they can come after the rest in reading order.
func (f *Frame) ButtonRow(area *geom.Rect, buttons []Button) (draw func()) {
	if len(buttons) == 0 {
		return func() {}
	}
	columns, height := f.buttonGrid(len(buttons), area.W)
	widest := 220.0
	if columns < 3 {
		widest = 300
	}
	row := area.CutBottom(height, f.Pick(16, 8, 4)).Within(float64(columns)*widest, height)
	return func() {
		for i, b := range buttons {
			f.Button(row.Cell(i, columns, geom.Rows(len(buttons), columns), f.ButtonGap()), b)
		}
	}
}

// TextPanel adds paragraphs on a panel to a column, under an optional heading.
func (f *Frame) TextPanel(column *Column, heading lang.Text, paragraphs ...lang.Text) {
	size := f.Pick(18, 16, 15)
	f.textPanel(column, size+3, size, heading, paragraphs)
}

// LeadPanel is a TextPanel for the few words that are a page's whole point, in larger type on a large screen.
func (f *Frame) LeadPanel(column *Column, heading lang.Text, paragraphs ...lang.Text) {
	if f.Tight() || column.View.W < 560 {
		f.TextPanel(column, heading, paragraphs...)
		return
	}
	f.textPanel(column, 30, 22, heading, paragraphs)
}

func (f *Frame) textPanel(column *Column, headingSize, size float64, heading lang.Text, paragraphs []lang.Text) {
	pad, body := f.Pick(20, 14, 10), Type{Size: size}
	head := Type{Size: headingSize, Weight: fonts.Bold, Colour: f.Theme.Accent}
	width := column.View.W - 2*pad
	height := -6.0
	if !heading.Empty() {
		height = f.Height(heading, head, width)
	}
	for _, text := range paragraphs {
		height += f.Height(text, body, width) + 6
	}
	panel := column.Next(height + 2*pad)
	f.Fill(panel, f.Radius(), f.Theme.Panel)
	inside := panel.Inset(pad, pad)
	if !heading.Empty() {
		f.Paragraph(inside.CutTop(f.Height(heading, head, width), 6), heading, head)
	}
	for _, text := range paragraphs {
		f.Paragraph(inside.CutTop(f.Height(text, body, width), 6), text, body)
	}
}

// Note adds paragraphs on a panel to a column.
func (f *Frame) Note(column *Column, paragraphs ...lang.Text) {
	f.TextPanel(column, lang.Text{}, paragraphs...)
}

// ButtonRows adds buttons to a column, in as many rows as they need.
func (f *Frame) ButtonRows(column *Column, buttons []Button) {
	_, height := f.buttonGrid(len(buttons), column.View.W)
	rows := column.Next(height)
	f.ButtonRow(&rows, buttons)()
}
