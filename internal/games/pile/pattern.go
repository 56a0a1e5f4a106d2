package pile

import (
	"math"
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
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
func (b *board) grouping(f *ui.Frame, s table.Snapshot) float64 {
	return f.Ease("groups", 0, s.Pattern && (!b.rules.Twisted() || b.pattern.runs != nil), 0.45)
}

// resting returns the pieces on the table, each where it lies when nothing moves it.
func (b *board) resting(f *ui.Frame, s table.Snapshot, usual arrangement, groupArea geom.Rect) []piece {
	pieces := make([]piece, s.State.Left)
	for i := range pieces {
		pieces[i] = piece{index: i, at: usual.places[i], size: usual.size}
	}
	share := b.grouping(f, s)
	if share == 0 || b.rules.Twisted() || len(pieces) == 0 {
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
		pieces[i] = pieces[i].moved(grouped.places[i], grouped.size, share)
	}
	return pieces
}

// markTraps numbers the pieces that would be the last ones left in a trap.
func (b *board) markTraps(f *ui.Frame, one piece, count int) {
	if !slices.Contains(b.pattern.traps, count) {
		return
	}
	ring := one.centre().Square(one.width() * 1.16)
	f.Outline(ring, ring.H/2, geom.Clamp(ring.H*0.07, 2, 4), f.Theme.Warning)
	if size := math.Floor(max(one.width()*0.4, ui.SmallestText)); one.width() >= 20 {
		plate := one.centre().Square(size * 1.55)
		f.Mark(canvas.Disc, plate, f.Theme.OnCap, canvas.Look{})
		f.Text(plate, lang.Number(count), ui.Type{Size: size, Weight: fonts.Bold, Align: ui.Centre})
	}
}
