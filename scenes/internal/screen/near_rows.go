package screen

import (
	"iter"

	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// NearRows adds rows of one height to a column. It yields only those in and near the view, so that a list of any
// length costs the same.
func NearRows(column *ui.Column, count int, height float64) iter.Seq2[int, geom.Rect] {
	const beyond = 4 // rows that the focus can reach while scrolling catches up
	pitch := height + column.Gap
	all := column.Next(float64(count)*pitch - column.Gap)
	first := min(int((column.View.Y-all.Y)/pitch), count)
	end := min(first+int(column.View.H/pitch)+beyond+2, count)
	return func(yield func(int, geom.Rect) bool) {
		for i := max(first-beyond, 0); i < end; i++ {
			if !yield(i, geom.Rect{X: all.X, Y: all.Y + float64(i)*pitch, W: all.W, H: height}) {
				return
			}
		}
	}
}
