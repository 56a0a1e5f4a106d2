package pile

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// choicePicture returns a game's Choice: the piles side by side, with rings round the pieces that a move takes.
func choicePicture(draw func(*ui.Frame, piece)) func(*ui.Frame, geom.Rect, engine.State, engine.Move) {
	return func(f *ui.Frame, area geom.Rect, state engine.State, move engine.Move) {
		piles := state.Piles
		if piles == nil {
			piles = []int{state.Left}
		}
		for i, left := range piles {
			taken := 0
			if i == move.Pile {
				taken = move.Take
			}
			drawRingedPile(f, area.Cell(i, len(piles), 1, 20), draw, left, taken)
		}
	}
}

// drawRingedPile draws pieces as large as they fit, with rings round those that were taken.
func drawRingedPile(f *ui.Frame, area geom.Rect, draw func(*ui.Frame, piece), left, taken int) {
	size, columns := 0.0, 1
	for rows := 1; rows <= left; rows++ {
		across := geom.Rows(left, rows)
		if fits := min(area.W/float64(across), area.H/float64(rows), 62); fits > size {
			size, columns = fits, across
		}
	}
	rows := geom.Rows(left, columns)
	area = area.Within(size*float64(columns), size*float64(rows))
	for i := range left {
		at := area.Cell(i, columns, rows, 0).Centre()
		draw(f, piece{at: at, size: size * 0.78})
		if i >= left-taken {
			f.Outline(at.Square(size*0.96), size*0.48, 2.5, f.Theme.Warning)
		}
	}
}
