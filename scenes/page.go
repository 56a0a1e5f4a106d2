package scenes

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// buttonGrid says how many columns and how much height buttons need in a width.
func buttonGrid(f *ui.Frame, count int, width float64) (columns int, height float64) {
	gap := buttonGap(f)
	rows := geom.Rows(count, max(int((width+gap)/(ui.Target+gap)), 1))
	if rows == 0 {
		return 1, 0
	}
	each := f.Pick(64, 62, 48)
	if rows > 1 || count > 9 {
		each = f.Pick(52, 48, ui.Target)
	}
	return geom.Rows(count, rows), float64(rows)*(each+gap) - gap
}

func buttonGap(f *ui.Frame) float64 { return f.Pick(14, 8, 5) }

// buttonRow cuts room for buttons off the bottom of an area, and returns a function
// that draws them, so that they can come after the rest in reading order.
func buttonRow(f *ui.Frame, area *geom.Rect, buttons []ui.Button) (draw func()) {
	if len(buttons) == 0 {
		return func() {}
	}
	columns, height := buttonGrid(f, len(buttons), area.W)
	widest := 220.0
	if columns < 3 {
		widest = 300
	}
	row := area.CutBottom(height, f.Pick(16, 8, 4)).Within(float64(columns)*widest, height)
	return func() {
		for i, b := range buttons {
			f.Button(row.Cell(i, columns, geom.Rows(len(buttons), columns), buttonGap(f)), b)
		}
	}
}

// page draws a scene that is one scrolling column above its main buttons.
func (a *app) page(f *ui.Frame, c chrome, buttons []ui.Button, content func(*ui.Column)) {
	a.surround(f, c, func(area geom.Rect) {
		area = area.Within(max(c.width, 760), area.H)
		drawButtons := buttonRow(f, &area, buttons)
		f.Scrolled(area, content)
		drawButtons()
	})
}

// textPanel adds paragraphs on a panel to a column, under an optional heading.
func textPanel(f *ui.Frame, column *ui.Column, heading string, paragraphs ...string) {
	pad, body := f.Pick(20, 14, 10), ui.Type{Size: f.Pick(18, 16, 15)}
	head := ui.Type{Size: body.Size + 3, Weight: fonts.Bold, Colour: f.Theme.Accent}
	width := column.View.W - 2*pad
	height := f.Height(heading, head, width) + 6*ui.Share(heading != "") - 6
	for _, text := range paragraphs {
		height += f.Height(text, body, width) + 6
	}
	panel := column.Next(height + 2*pad)
	f.Fill(panel, f.Radius(), f.Theme.Panel)
	inside := panel.Inset(pad, pad)
	if heading != "" {
		f.Paragraph(inside.CutTop(f.Height(heading, head, width), 6), heading, head)
	}
	for _, text := range paragraphs {
		f.Paragraph(inside.CutTop(f.Height(text, body, width), 6), text, body)
	}
}
