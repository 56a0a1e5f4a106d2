package pile

import (
	"slices"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A spread gives each piece of a pile its place. A piece is known by the count at which it is the next to be taken.
type spread struct {
	places []geom.Point // in the order of taking
	cell   float64
}

// largestCell is the most room that a piece on the table has.
const largestCell = 104

func (p spread) at(count int) geom.Point { return p.places[len(p.places)-count] }

// heap lays pieces in loose rows whose length is never that of the pattern.
func (s onePileScene) heap(area geom.Rect, count int, largest float64) spread {
	period, columns, cell, best := s.period(), count, 0.0, 0.0
	for rows := 1; rows <= count; rows++ {
		try := geom.Rows(count, rows)
		for rows > 1 && (try == s.rules.Max+1 || period > 0 && try%period == 0) {
			try++
		}
		fits := min(area.W/(float64(try)+0.5), area.H/(float64(geom.Rows(count, try))+0.15), largest)
		worth := fits
		if try > 3 && count > try && count%try == 1 { // a piece alone in its row would seem to be set apart
			worth *= 0.8
		}
		if worth > best {
			columns, cell, best = try, fits, worth
		}
	}
	rows := geom.Rows(count, columns)
	grid, heap := area.Within(float64(columns)*cell, float64(rows)*cell), spread{cell: cell}
	for i := range count {
		row := i / columns
		missing := max((row+1)*columns-count, 0)
		shift := float64(missing) / 2
		if count >= 2*columns { // full rows are staggered
			shift = float64(row%2)/2 - 0.25 + float64(missing/2)
		}
		heap.places = append(heap.places, grid.Cell(i, columns, rows, 0).Centre().Move(shift*cell, (pixels.Hash(i, 7)-0.5)*cell*0.12))
	}
	return heap
}

// spreadInParts lays runs of pieces in lines, as large as they fit, and gives the frame round each.
func spreadInParts(area geom.Rect, sizes []int) (spread, []geom.Rect) {
	const margin, line = 0.6, 1.45
	longest := float64(slices.Max(sizes)) + margin
	columns, cell := 1, 0.0
	widthOf := func(sizes []int) (width float64) {
		for _, size := range sizes {
			width += float64(size) + margin
		}
		return width
	}
	for try := 1; try <= len(sizes); try++ {
		wide := longest * float64(try)
		if try == len(sizes) {
			wide = widthOf(sizes)
		}
		if fits := min(area.W/wide, area.H/line/float64(geom.Rows(len(sizes), try)), largestCell); fits >= cell {
			columns, cell = try, fits
		}
	}
	rows := geom.Rows(len(sizes), columns)
	grid := area.Within(min(longest*float64(columns), widthOf(sizes))*cell, float64(rows)*line*cell)
	pieces, frames, rest := spread{cell: cell}, make([]geom.Rect, len(sizes)), grid
	for i, size := range sizes {
		box := grid.Cell(i, columns, rows, 0)
		if rows == 1 {
			box = rest.CutLeft((float64(size)+margin)*cell, 0)
		}
		bed := box.Within(float64(size)*cell, cell)
		frames[i] = bed.Inset(-cell*0.17, -cell*0.13)
		for j := range size {
			pieces.places = append(pieces.places, bed.Cell(j, size, 1, 0).Centre())
		}
	}
	return pieces, frames
}
