package pile

import (
	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// coinBoard lays 21 Coins out in rows of hollows, or in a tray for each pile.
type coinBoard struct{ board }

func (*coinBoard) Opening() anim.Script {
	script := anim.Script{Length: dealTime + table.DropTime}
	for i := range 5 {
		script.Play(table.DropTime*anim.DropLands+dealTime*float64(i)/4, sound.Clink)
	}
	return script
}

func (b *coinBoard) Script(step engine.Step) anim.Script { return b.takeScript(step, sound.Clink) }

func (b *coinBoard) arrange(area geom.Rect, slots int) arrangement {
	const largestCell = 112
	columns, cell := 1, 0.0
	for try := slots; try >= 1; try-- {
		// Rows as long as the winning pattern would give the trick away.
		if try%(b.rules.Max+1) == 0 && try < slots {
			continue
		}
		rows := geom.Rows(slots, try)
		fits := min(area.W/float64(try), area.H/float64(rows), largestCell)
		if fits > cell || fits == cell && rows == geom.Rows(slots, columns) {
			columns, cell = try, fits
		}
	}
	return arrangement{places: centredRows(area, slots, columns, cell), size: cell * 0.82}
}

// drawBed shows what the coins lie in, and returns them.
func (b *coinBoard) drawBed(f *ui.Frame, s table.Snapshot, area geom.Rect, control table.Controller) [][]piece {
	if b.rules.Piles != nil {
		drawPileKeys(f, &area, control)
		return b.drawTrays(f, s, area, (1+traySides)/2, control)
	}
	b.drawCount(f, s, &area)
	usual := b.arrange(area, b.rules.Pile)
	for _, place := range usual.places {
		drawHollow(f, place, usual.size, 1)
	}
	return [][]piece{usual.lying(s.State.Left)}
}

func (b *coinBoard) Draw(f *ui.Frame, s table.Snapshot, at *table.Places, control table.Controller) {
	pictured := b.drawPattern(f, s, at, control)
	if pictured {
		return
	}
	area, strip := at.Board, geom.Rect{}
	if b.rules.Piles != nil && area.H >= 170 {
		strip = area.CutTop(geom.Clamp(area.H*0.11, 24, 54), 2)
	}
	piles := b.drawBed(f, s, area, control)
	b.drawPurses(f, s, at)
	var last *piece
	if pile, known := lastPile(s.State); known {
		last = &piles[pile][0]
	}
	set := 1.0
	if !strip.Empty() {
		set = jewelSet(f, s.State)
	}
	if last != nil && set == 1 {
		last.jewelled, last.size = true, last.size*prizeSize
		if !s.Moving || s.Step.To > 0 {
			glow := pixels.Hex(0xffd95a).Alpha(0.6 * anim.Span(s.Dealing, 0, table.DropTime))
			table.Glow(f, last.at.Square(last.width()*1.8), glow)
		}
	}
	b.drawPieces(f, s, at, piles, control)
	if set < 1 && !s.State.Over() {
		b.drawLooseJewel(f, strip, last, set)
	}
	if s.State.Over() {
		at.Prize = func(at geom.Point, size float64) { drawPrize(f, at, size) }
	}
	chosen := b.chosen(f, s, control)
	coins := piles[max(chosen.Pile, 0)]
	lying := len(coins) - chosen.Take
	if shine := anim.Arc(anim.Span(s.Rested, 0.3, 0.7)); lying > 0 && shine > 0 && !f.ReducedMotion {
		coin := coins[int(pixels.Hash(s.Shown, 7)*float64(lying))]
		f.Mark(canvas.Glint, coin.at.Move(-coin.size*0.27, -coin.size*0.3).Square(coin.size*0.55), pixels.White.Colour(),
			canvas.Look{Angle: s.Rested}.Scaled(shine, shine))
	}
}
