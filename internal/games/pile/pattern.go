package pile

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// groups arranges what is left so that the pattern shows: full groups of one more
// than the largest take, and what is left over. The bomb's last pebble stands apart.
func (b *board) groups(pieces int, area geom.Rect, largest float64) (arrangement, []geom.Rect) {
	full := b.rules.Max + 1
	var sizes []int
	for left := pieces; left > 0; left -= sizes[len(sizes)-1] {
		if len(sizes) < b.spare {
			sizes = append(sizes, 1)
		} else {
			sizes = append(sizes, min(left, full))
		}
	}
	columns, cell := 1, 0.0
	for try := 1; try <= len(sizes); try++ {
		wide, high := area.W/float64(try)/(float64(full)+0.5), area.H/float64(geom.Rows(len(sizes), try))/1.3
		if fits := min(wide, high, largest*1.1); fits > cell {
			columns, cell = try, fits
		}
	}
	rows := geom.Rows(len(sizes), columns)
	area = area.Within(float64(columns)*(float64(full)+0.5)*cell, float64(rows)*1.3*cell)
	grouped := arrangement{size: cell * 0.86}
	var trays []geom.Rect
	for i, count := range sizes {
		tray := area.Cell(i, columns, rows, 0).Within((float64(count)+0.16)*cell, 1.14*cell)
		trays = append(trays, tray)
		for j := range count {
			grouped.places = append(grouped.places, tray.Centre().Move((float64(j)-float64(count-1)/2)*cell, 0))
		}
	}
	return grouped, trays
}

// grouping is how far the pieces have moved into their groups.
func grouping(f *ui.Frame, s table.Snapshot) float64 { return f.Ease("groups", 0, s.Pattern, 0.45) }

// resting returns the pieces on the table, each where it lies when nothing moves it.
func (b *board) resting(f *ui.Frame, s table.Snapshot, usual arrangement, groupArea geom.Rect) []piece {
	pieces := make([]piece, s.State.Left)
	for i := range pieces {
		pieces[i] = piece{index: i, at: usual.places[i], size: usual.size}
	}
	share := grouping(f, s)
	if share == 0 || len(pieces) == 0 {
		return pieces
	}
	grouped, trays := b.groups(len(pieces), groupArea, usual.size)
	for i, tray := range trays {
		fill, edge := pixels.Black.Alpha(0.3), f.Theme.Text.Alpha(0.55)
		if i < b.spare {
			fill, edge = f.Theme.Warning.Alpha(0.6), f.Theme.Warning
		}
		f.Fill(tray, tray.H/2, fill.Alpha(share))
		f.Outline(tray, tray.H/2, 2, edge.Alpha(share))
	}
	for i := range pieces {
		pieces[i].at = pieces[i].at.Towards(grouped.places[i], share)
		if pieces[i].shrink = (1 - grouped.size/usual.size) * share; share == 1 {
			pieces[i].size, pieces[i].shrink = grouped.size, 0
		}
	}
	return pieces
}
