package notebook

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// The colours of the book. Both inks can be read on all its papers with high contrast.
const (
	ink        pixels.Hex = 0x14232a
	brownInk   pixels.Hex = 0x57400f
	cover      pixels.Hex = 0x1f5c66
	leftPaper  pixels.Hex = 0xf7eed6
	rightPaper pixels.Hex = 0xfcf5e2
	blankPaper pixels.Hex = 0xefe7d2
	paperEdge  pixels.Hex = 0xd6c69c
	gilt       pixels.Hex = 0xc8952e
)

func inked(size float64, colour pixels.Hex) ui.Type {
	return ui.Type{Size: size, Weight: fonts.Bold, Colour: colour.Colour(), Align: ui.Centre}
}

// drawDesk fills the window with wood, and returns the area inside the margins.
func drawDesk(f *ui.Frame) geom.Rect {
	f.Table(pixels.Hex(0x654025).Colour(), pixels.Hex(0x452a17).Colour())
	return f.Safe.Inset(f.Pick(40, 8, 4), f.Pick(20, 10, 4))
}

// drawSheet draws a piece of paper that lies on something.
func drawSheet(f *ui.Frame, r geom.Rect, colour pixels.Hex) {
	f.Shadow(r.Move(2, 4), 12, 7, pixels.Black.Alpha(0.25))
	f.Fill(r, 12, colour.Colour())
	f.Outline(r, 12, 1.5, paperEdge.Colour())
}

// drawTitle draws the screen's heading on paper, and returns what draws the button that reads aloud.
func drawTitle(f *ui.Frame, shell *screen.Shell, r geom.Rect, title lang.Text, style ui.Type) (drawAloud func()) {
	drawAloud = shell.CutAloud(f, &r, lang.Text{})
	f.Speak(ui.RoleHeading, r, title)
	f.Label(r, title, style)
	return drawAloud
}
