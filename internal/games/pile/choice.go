package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// choicePicture returns a game's Choice: the piles side by side, with rings round the pieces that a move takes.
func choicePicture(draw func(*ui.Frame, piece)) func(*ui.Frame, geom.Rect, engine.State, engine.Move) {
	return func(f *ui.Frame, area geom.Rect, state engine.State, move engine.Move) {
		piles := countsOf(state)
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
	columns, size := game.FitSquares(area, left, 62)
	for i, square := range game.Squares(area, left, columns, size) {
		at := square.Centre()
		draw(f, piece{at: at, size: size * 0.78})
		if i >= left-taken {
			f.Outline(at.Square(size*0.96), size*0.48, 2.5, f.Theme.Warning)
		}
	}
}
