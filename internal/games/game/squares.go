package game

import "lastone/internal/gfx/geom"

// FitSquares finds the fewest rows that make some squares as large as they can be in an area, up to a limit.
func FitSquares(area geom.Rect, count int, largest float64) (columns int, side float64) {
	columns = 1
	for rows := 1; rows <= count; rows++ {
		across := geom.Rows(count, rows)
		if fits := min(area.W/float64(across), area.H/float64(rows), largest); fits > side {
			columns, side = across, fits
		}
	}
	return columns, side
}

// Squares lays some squares in rows in the middle of an area.
func Squares(area geom.Rect, count, columns int, side float64) []geom.Rect {
	rows := geom.Rows(count, columns)
	grid, squares := area.Within(side*float64(columns), side*float64(rows)), make([]geom.Rect, count)
	for i := range squares {
		squares[i] = grid.Cell(i, columns, rows, 0)
	}
	return squares
}
