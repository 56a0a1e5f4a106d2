package scenes

import (
	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// coinBoard lays 21 Coins out in rows of hollows.
type coinBoard struct{ pile }

func (*coinBoard) opening() anim.Script {
	script := anim.Script{Length: dealTime + dropTime}
	for i := range 5 {
		script.Play(dropTime*anim.DropLands+dealTime*float64(i)/4, sound.Clink)
	}
	return script
}

func (b *coinBoard) script(step engine.Step) anim.Script { return b.takeScript(step, sound.Clink) }

func (b *coinBoard) arrange(area geom.Rect) arrangement {
	const largestCell = 112
	columns, cell := 1, 0.0
	for try := b.slots; try >= 1; try-- {
		// Rows as long as the winning pattern would give the trick away.
		if try%(b.rules.Max+1) == 0 && try < b.slots {
			continue
		}
		rows := geom.Rows(b.slots, try)
		fits := min(area.W/float64(try), area.H/float64(rows), largestCell)
		if fits > cell || fits == cell && rows == geom.Rows(b.slots, columns) {
			columns, cell = try, fits
		}
	}
	rows := geom.Rows(b.slots, columns)
	grid := area.Within(float64(columns)*cell, float64(rows)*cell)
	usual := arrangement{size: cell * 0.82}
	for i := range b.slots {
		missing := max((i/columns+1)*columns-b.slots, 0) // a short last row is centred
		usual.places = append(usual.places, grid.Cell(i, columns, rows, 0).Centre().Move(float64(missing)*cell/2, 0))
	}
	return usual
}

func (b *coinBoard) draw(f *ui.Frame, at *places, take func(int)) {
	area := at.board
	b.drawCount(f, &area)
	usual := b.arrange(area)
	open := 1 - b.grouping(f)
	for _, place := range usual.places {
		hollow := place.Move(0, usual.size*0.03).Square(usual.size * 0.96)
		f.Mark(canvas.Disc, hollow, pixels.Black.Alpha(0.17*open), canvas.Look{})
		f.Mark(canvas.Ring, hollow, pixels.White.Alpha(0.09*open), canvas.Look{})
	}
	b.drawPurses(f, at, drawCoin)
	coins := b.resting(f, usual, area)
	b.drawPieces(f, at, coins, b.dealing(), take, drawCoin)
	if shine := anim.Arc(anim.Span(b.rested, 0.3, 0.7)); b.act == nil && len(coins) > b.lifted && shine > 0 && !f.Calm {
		coin := coins[int(pixels.Hash(b.shown, 7)*float64(len(coins)-b.lifted))]
		f.Mark(canvas.Glint, coin.at.Move(-coin.size*0.27, -coin.size*0.3).Square(coin.size*0.55), pixels.White.Colour(), canvas.Look{Angle: b.rested}.Scaled(shine, shine))
	}
}
