package pile

import (
	"image"
	"math"
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/woodwork"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// A trayLayout has a tray for each pile, one under another, with the counts on the left and the letters on the
// right.
type trayLayout struct {
	trays   []geom.Rect
	columns int
	cell    float64 // the room for one piece
	margin  float64 // for a count or a letter
}

// Lengths in a trayLayout, in cells.
const (
	trayEnds  = 0.56
	traySides = 0.42
	trayGap   = 0.26
	pieceSize = 0.84
)

// newTrayLayout finds the rows that give the largest pieces. Piles are easier to compare unbroken, so that
// counts extra.
func newTrayLayout(area geom.Rect, piles []int) trayLayout {
	const largestCell, unbroken = 88, 1.45
	r := trayLayout{columns: 1, margin: geom.Clamp(area.W*0.085, 25, 62)}
	longest, count := slices.Max(piles), float64(len(piles))
	height := func(columns int) (cells float64) {
		for _, pile := range piles {
			cells += float64(geom.Rows(pile, columns)) + traySides + trayGap
		}
		return cells
	}
	best := 0.0
	for columns := longest; columns >= 1; columns-- {
		cell := min((area.W-2*r.margin)/(float64(columns)+trayEnds), area.H/height(columns), largestCell)
		worth := cell
		if columns == longest {
			worth *= unbroken
		}
		if worth > best {
			best, r.columns, r.cell = worth, columns, cell
		}
	}
	r.cell = max(r.cell, 1)
	r.columns = geom.Rows(longest, geom.Rows(longest, r.columns)) // rows of even length
	spare := geom.Clamp((area.H-height(r.columns)*r.cell)/count, 0, max(r.cell*0.3, 14))
	area = area.Within((float64(r.columns)+trayEnds)*r.cell, height(r.columns)*r.cell+spare*count)
	gap := trayGap*r.cell + spare
	area.CutTop(gap/2, 0)
	for _, pile := range piles {
		r.trays = append(r.trays, area.CutTop((float64(geom.Rows(pile, r.columns))+traySides)*r.cell, gap))
	}
	return r
}

func (r trayLayout) floor(pile int) geom.Rect {
	return r.trays[pile].Inset(trayEnds/2*r.cell, traySides/2*r.cell)
}

func (r trayLayout) place(pile, i int) geom.Point {
	return r.floor(pile).At(0, 0).Move((float64(i%r.columns)+0.5)*r.cell, (float64(i/r.columns)+0.5)*r.cell)
}

// drawTrays shows the trays with corners of a radius in cells, and returns the pieces that lie in each.
func (b *board) drawTrays(
	f *ui.Frame, s table.Snapshot, area geom.Rect, corner float64, control table.Controller,
) [][]piece {
	r, chosen := newTrayLayout(area, b.rules.Piles), b.chosen(f, s, control).Pile
	if s.Moving && s.Time < b.leaves(s.Step, 0)-pointTime { // the computer is still thinking
		chosen = -1
	}
	f.Speak(ui.RoleText, area, b.words.left.N(s.State.Left-b.landed(s)))
	radius := corner * r.cell
	piles := make([][]piece, len(r.trays))
	edge, badge := f.Theme.Accent, f.Theme.Lit
	if s.Quiz != nil { // gold would recommend the pile
		edge, badge = f.Theme.Text, f.Theme.Text
	}
	for pile, tray := range r.trays {
		drawTray(f, tray, radius, max(r.cell*0.135, 2.5), pile)
		ring := geom.Clamp(r.cell*0.1, 3, 7)
		f.Outline(tray.Inset(-ring, -ring), radius+ring, geom.Clamp(ring/2, 2, 3),
			edge.Alpha(f.Ease("tray", pile, pile == chosen, 0.12)))
		if s.Pattern && slices.Contains(b.pattern.piles, pile) {
			f.Fill(tray.Inset(r.cell*0.135, r.cell*0.135), radius-r.cell*0.135, f.Theme.Good.Alpha(0.35))
		}
		for i := range b.rules.Piles[pile] {
			drawHollow(f, r.place(pile, i), r.cell*pieceSize*0.92, 1.6)
		}
		for i := range s.State.Piles[pile] {
			piles[pile] = append(piles[pile], piece{
				index: pieceIndex(pile, i), at: r.place(pile, i), size: r.cell * pieceSize,
			})
		}
		count := s.State.Piles[pile]
		if s.Step.Pile == pile {
			count -= b.landed(s)
		}
		if s.State.Left > b.landed(s) { // a column of zeros would steal the ending
			r.drawLabels(f, pile, count, pile == chosen, badge)
		}
		b.listTray(f, s, pile, tray.Inset(-r.margin, 0), control)
	}
	return piles
}

func drawTray(f *ui.Frame, tray geom.Rect, radius, rim float64, grain int) {
	for _, spread := range []float64{0, 0.2, 0.4} { // a Shadow's hollow middle would show through the floor
		f.Fill(tray.Move(rim*0.2, rim*0.5).Inset(-rim*spread, -rim*spread), radius+rim*spread, pixels.Black.Alpha(0.09))
	}
	f.Painted(func(size image.Point) canvas.Picture {
		return woodwork.Tray{Size: size, Radius: f.Pixels(radius), Rim: f.Pixels(rim), Grain: grain}
	}, tray, canvas.Look{})
}

func drawHollow(f *ui.Frame, at geom.Point, size, depth float64) {
	hollow := at.Move(0, size*0.03).Square(size * 0.96)
	f.Mark(canvas.Disc, hollow, pixels.Black.Alpha(0.17*depth), canvas.Look{})
	f.Mark(canvas.Ring, hollow, pixels.White.Alpha(0.09*depth), canvas.Look{})
}

func (r trayLayout) drawLabels(f *ui.Frame, pile, count int, chosen bool, lit pixels.Colour) {
	tray := r.trays[pile]
	figure := ui.Type{
		Size: math.Floor(geom.Clamp(min(r.cell*0.9, r.margin*0.7), ui.SmallestText, 46)), Weight: fonts.Bold,
		Align: ui.Centre,
	}
	name := figure
	name.Size = max(math.Floor(figure.Size*0.6), ui.SmallestText)
	if figure.Size >= 24 {
		figure.Colour = f.Theme.Accent
	}
	f.Text(tray.At(0, 0.5).Move(-r.margin*0.58, 0).Box(r.margin*0.84, tray.H), lang.Number(count), figure)
	badge := tray.At(1, 0.5).Move(r.margin*0.62, 0).Square(name.Size * 1.4)
	if chosen {
		f.Mark(canvas.Disc, badge, lit, canvas.Look{})
		name.Colour = f.Theme.OnLit
	}
	f.Text(badge, letter(pile), name)
}

// drawPileKeys takes a strip off the board to show the keys that choose a pile.
func drawPileKeys(f *ui.Frame, area *geom.Rect, control table.Controller) {
	if f.Touch || area.H < 200 {
		return
	}
	strip := area.CutBottom(32, 2)
	if control == nil {
		return
	}
	label, style := lang.T("pile.choose"), ui.Type{Size: f.Pick(17, 16, 15), Weight: fonts.Medium}
	up, down := f.KeyCap(input.Up), f.KeyCap(input.Down)
	strip = strip.Within(f.CapWidth(up)+f.CapWidth(down)+f.Width(label, style)+15, strip.H)
	f.DrawCap(strip.CutLeft(f.CapWidth(up), 4), up, false)
	f.DrawCap(strip.CutLeft(f.CapWidth(down), 10), down, false)
	f.Text(strip, label, style)
}
