package journeymap

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// cutNotebook takes room at the end of the header for the way to the notebook, and returns what draws it.
// It is a picture of the book, with its name where there is room.
func (s *Screen) cutNotebook(f *ui.Frame, header *geom.Rect) (draw func()) {
	b := ui.Button{ID: "notebook", Label: lang.T("notebook.title"), Reach: ui.ByTab, Do: s.shell.Open.Notebook}
	style, width := ui.Type{Size: 18, Weight: fonts.Bold}, float64(ui.Target)
	named := header.W >= 600
	if named {
		width += f.Width(b.Label, style) + 14
	}
	r := header.CutRight(width, 6).Within(width, ui.Target)
	return func() {
		focused := f.Area(r, b)
		f.Fill(r, 12, f.Theme.Panel)
		f.Outline(r, 12, 1.2, f.Theme.Edge)
		if focused {
			f.Outline(r, 12, 3, f.Theme.Accent)
		}
		words := r
		book := words.CutLeft(ui.Target, 0).Within(24, 29)
		f.Fill(book.Move(2, 2), 4, f.Theme.Text)
		f.Gradient(book, 4, pixels.Hex(0x3aa0ad).Colour(), pixels.Hex(0x1f6c78).Colour())
		f.Fill(book.CutLeft(5, 0), 2, pixels.Hex(0x14464e).Colour())
		props.DrawStar(f, book.Centre().Square(15), true)
		if named {
			f.Text(words, b.Label, style)
		}
	}
}
