package term

import (
	"slices"

	"lastone/internal/classbook"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A key says what the marks in the grid mean. A screen reader needs none, since each cell has words.
type key struct {
	marks []classbook.Mark
	pair  bool
}

// keyOf explains only what some rows hold.
func keyOf(rows []classbook.Row) key {
	occurs := func(is func(classbook.Cell) bool) bool {
		return slices.ContainsFunc(rows, func(row classbook.Row) bool { return slices.ContainsFunc(row.Cells, is) })
	}
	k := key{pair: occurs(classbook.Cell.IsPair)}
	for _, mark := range classbook.Marks() {
		if occurs(func(cell classbook.Cell) bool { return cell.Mark == mark }) {
			k.marks = append(k.marks, mark)
		}
	}
	return k
}

func (k key) grid(width float64) (columns, rows int) {
	count, columns := len(k.marks), max(int(width/185), 1)
	if k.pair {
		count++
	}
	return columns, geom.Rows(count, columns)
}

func (k key) height(width float64) float64 {
	_, rows := k.grid(width)
	return float64(rows) * 38
}

func (k key) draw(f *ui.Frame, area geom.Rect) {
	columns, rows := k.grid(area.W)
	area = area.Inset(10, 0)
	style := ui.Type{Size: 15, Colour: f.Theme.Quiet, Repeats: true}
	for i, mark := range k.marks {
		entry := area.Cell(i, columns, rows, 0)
		drawMark(f, entry.CutLeft(36, 8).Within(36, 26), mark, false)
		f.Label(entry, mark.Name(), style)
	}
	if k.pair {
		entry := area.Cell(len(k.marks), columns, rows, 0)
		drawPair(f, entry.CutLeft(36, 8))
		f.Label(entry, lang.T("term.pair"), style)
	}
}
