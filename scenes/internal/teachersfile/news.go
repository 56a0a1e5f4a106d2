package teachersfile

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// news is a panel that says whether something is well or needs the teacher.
type news struct {
	heading lang.Text
	lines   []lang.Text
	good    bool
}

func (n news) draw(f *ui.Frame, column *ui.Column) {
	const gap = 4
	pad, side := f.Pick(18, 14, 10), f.Pick(44, 32, 26)
	head, body := ui.Type{Size: f.Pick(23, 19, 16), Weight: fonts.Bold}, ui.Type{Size: f.Pick(18, 16, 15)}
	width := column.View.W - 3*pad - side
	height := f.Height(n.heading, head, width)
	for _, line := range n.lines {
		height += gap + f.Height(line, body, width)
	}
	panel := column.Next(max(height, side) + 2*pad)
	room := panel.Inset(pad, pad)
	spot := room.CutLeft(side, pad).Centre().Square(side)
	f.Fill(panel, f.Radius(), f.Theme.Panel)
	if n.good {
		f.Outline(panel, f.Radius(), 2, f.Theme.Good)
		f.Badge(spot, canvas.Tick, f.Theme.Good)
	} else {
		f.Outline(panel, f.Radius(), 2, f.Theme.Warning)
		f.Fill(spot, side/2, f.Theme.Warning)
		f.Text(spot, lang.Raw("!"), ui.Type{Size: side * 0.65, Weight: fonts.Bold, Colour: f.Theme.OnLit, Align: ui.Centre})
	}
	f.Paragraph(room.CutTop(f.Height(n.heading, head, width), gap), n.heading, head)
	for _, line := range n.lines {
		f.Paragraph(room.CutTop(f.Height(line, body, width), gap), line, body)
	}
}
