package pile

import (
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
)

// A sketchRow is some pieces with a mark after them, or with canvas.Bars, in a tray.
type sketchRow struct {
	pieces int
	mark   canvas.Symbol
}

// drawSketch pictures a twist in a few rows of pieces.
func drawSketch(f *ui.Frame, r geom.Rect, paint func(*ui.Frame, piece), rows []sketchRow) {
	const widest = 4
	cell := min(r.W/(widest+0.4), r.H/3.3)
	r = r.Within(cell*widest, cell*1.12*float64(len(rows)))
	for i, row := range rows {
		line := r.Cell(i, 1, len(rows), 0)
		at := func(n int) geom.Point { return geom.Pt(line.X+cell*(float64(n)+0.5), line.Centre().Y) }
		switch row.mark {
		case canvas.Bars:
			tray := line.Inset(-cell*0.12, cell*0.03)
			f.Fill(tray, tray.H/2, pixels.Black.Alpha(0.4))
			f.Outline(tray, tray.H/2, max(cell*0.07, 1.5), pixels.Hex(0xc9853f).Colour())
		case canvas.Tick:
			f.Badge(at(widest-1).Square(cell*0.8), row.mark, f.Theme.Good)
		case canvas.Cross:
			f.Badge(at(widest-1).Square(cell*0.8), row.mark, f.Theme.Warning)
		case canvas.Next:
			f.Mark(row.mark, at(row.pieces).Square(cell*0.6), f.Theme.Text, canvas.Look{Angle: math.Pi / 2})
		}
		for n := range row.pieces {
			paint(f, piece{index: i*widest + n, at: at(n), size: cell * 0.8})
		}
	}
}
