package game

import (
	"math"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// FigureType is the type of a picture's numbers and signs. A screen reader hears the picture's words instead.
func FigureType(size float64, ink pixels.Colour) ui.Type {
	return ui.Type{
		Size: max(math.Floor(size), ui.SmallestText), Weight: fonts.Bold, Colour: ink, Align: ui.Centre, Repeats: true,
	}
}

// DrawFigure centres a number or a sign on a point.
func DrawFigure(f *ui.Frame, at geom.Point, text lang.Text, size float64, ink pixels.Colour) {
	style := FigureType(size, ink)
	f.Text(at.Box(f.Width(text, style)+2, style.Size), text, style)
}
