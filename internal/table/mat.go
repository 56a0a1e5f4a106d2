package table

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/places"
	"lastone/internal/ui"
)

// The mat is a place's board, on which the game's own board and its line of talk lie. Without a place there is none.

// matOverhang is how far the mat reaches into the window's margins, so that a narrow game loses little width.
func matOverhang(f *ui.Frame) float64 {
	if f.Wide() {
		return f.Pick(0, 4, 4)
	}
	return f.Pick(0, 10, 7)
}

// insideMat takes the mat's rim off the sides and the foot of an area.
func insideMat(f *ui.Frame, place places.Place, area geom.Rect) geom.Rect {
	if place == "" {
		return area
	}
	area.CutBottom(places.Rim(f), 0)
	return area.Inset(places.Rim(f)-matOverhang(f), 0)
}

// cutMatTop takes the mat's rim off the top of the board's area, and some room for scenery if the board can spare it.
// It returns the mat, which reaches down to the foot of whole.
func cutMatTop(f *ui.Frame, place places.Place, whole geom.Rect, board *geom.Rect) geom.Rect {
	const enough, mostScenery = 370, 90
	if place == "" {
		return geom.Rect{}
	}
	board.CutTop(geom.Clamp(board.H-enough, 0, mostScenery), 0)
	whole.CutTop(board.Y-whole.Y, 0)
	board.CutTop(places.Rim(f), 0)
	return whole.Inset(-matOverhang(f), 0)
}

// drawMat also puts a panel under the goal, which would otherwise stand on scenery.
func drawMat(f *ui.Frame, place places.Place, at *Places) {
	if place == "" {
		return
	}
	place.Board(f, at.mat)
	if !at.goal.Empty() {
		f.Fill(at.goal.Inset(-matOverhang(f), -2), 8, f.Theme.Panel)
	}
}
