package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// shelfPanels give each move a card for the piles before it, an arrow, and a card for the piles after it.
type shelfPanels struct {
	cards   [][3]geom.Rect
	upright bool // the arrows point down
	splits  []split
	cell    float64
}

// bestPanels has the arrows point whichever way gives the larger pieces.
func bestPanels(area geom.Rect, moves []shelfMove) shelfPanels {
	var splits []split
	for _, one := range moves {
		splits = append(splits, one.before, one.after)
	}
	best, arrow := shelfPanels{}, geom.Clamp(min(area.W, area.H*1.6)*0.11, 36, 84)
	for _, upright := range []bool{false, true} {
		try := shelfPanels{upright: upright, splits: splits}
		for i := range moves {
			var before, after geom.Rect
			rest := area.Cell(i, 1, len(moves), 8)
			if upright {
				rest = area.Cell(i, len(moves), 1, 8)
				high := (rest.H - arrow*0.8) / 2
				before, after = rest.CutTop(high, 0), rest.CutBottom(high, 0)
			} else {
				wide := (rest.W - arrow) / 2
				before, after = rest.CutLeft(wide, 0), rest.CutRight(wide, 0)
			}
			try.cards = append(try.cards, [3]geom.Rect{before, rest, after})
		}
		try.cell = try.shelves(try.cards[0][0]).cell
		if try.cell > best.cell {
			best = try
		}
	}
	return best
}

func (p shelfPanels) shelves(card geom.Rect) shelves {
	return shelvesFor(card.Inset(5, 3), p.splits...)
}

// drawMoves tells each move in turn: the piles fall into parts, some pieces are taken, and the twins are joined.
func (p pilesPicture) drawMoves(f *ui.Frame, area geom.Rect, borrowed game.Props, moves []shelfMove, t float64) {
	if moves == nil {
		return
	}
	panels, draw := bestPanels(area, moves), pieceOf(borrowed, p.own)
	for i, one := range moves {
		own := t*float64(len(moves)) - float64(i)
		if own < 0 {
			break
		}
		card := func(r geom.Rect, s split, edge pixels.Colour) (shelves, geom.Rect) {
			sh := panels.shelves(r)
			r = sh.box.Inset(-5, -3)
			f.Fill(r, sh.cell*0.4, pixels.Black.Alpha(0.25))
			f.Outline(r, sh.cell*0.4, 2.5, edge)
			sh.drawPlanks(f, s.counts)
			sh.drawHeadings(f, s)
			return sh, r
		}
		sh, _ := card(panels.cards[i][0], one.before, f.Theme.Edge)
		sh.drawParts(f, one.before, anim.Span(own, 0.15, 0.1), anim.Span(own, 0.25, 0.15))
		taken := one.before.slots(one.move.Pile)[:one.move.Take]
		sh.drawTaken(f, one.move.Pile, taken, pixels.Seat(int(one.seat)).Alpha(anim.Span(own, 0.45, 0.1)))
		sh.drawPieces(f, draw, looseSplit(p.rules, one.before.counts), one.before, anim.Span(own, 0.03, 0.17))
		if own < 0.5 {
			continue
		}
		sh.drawTaken(f, one.move.Pile, taken, pixels.Seat(int(one.seat)).Colour().Lit(0.75))
		for _, gone := range taken {
			f.Fill(sh.at(one.move.Pile, gone.x).Box(sh.cell*0.56, max(sh.cell*0.14, 2)), 1, pixels.White.Colour())
		}
		drawTakeArrow(f, panels.cards[i][1], panels.upright, borrowed, one)
		if own < 0.6 {
			continue
		}
		verdict := f.Theme.Warning
		if one.wins {
			verdict = f.Theme.Good
		}
		sh, r := card(panels.cards[i][2], one.after, verdict.Alpha(anim.Span(own, 0.85, 0.1)))
		sh.drawParts(f, one.after, 1, anim.Span(own, 0.68, 0.2))
		sh.drawPieces(f, draw, one.after, one.after, 1)
		size := geom.Clamp(sh.cell, 20, 44)
		badge := r.At(1, 1).Move(-size*0.3, -size*0.4).Square(size)
		switch {
		case own < 0.9:
		case one.wins:
			props.DrawStar(f, badge, true)
		default:
			f.Badge(badge, canvas.Cross, verdict)
		}
	}
}

// drawTakeArrow shows who took how many, on the way from one card to the next.
func drawTakeArrow(f *ui.Frame, room geom.Rect, upright bool, borrowed game.Props, one shelfMove) {
	size, way, across := min(room.W*0.62, room.H*0.3), geom.Pt(1, 0), geom.Pt(0, 1)
	if upright {
		size, way, across = min(room.H*0.8, room.W*0.28), across, way
	}
	at, ink := room.Centre(), pixels.Seat(int(one.seat)).Colour()
	tip := at.Add(way.Mul(size * 0.5))
	f.Line(at.Sub(way.Mul(size*0.5)), tip, size*0.16, ink)
	for _, side := range []float64{-0.32, 0.32} {
		f.Line(tip, tip.Sub(way.Mul(size*0.36)).Add(across.Mul(size*side)), size*0.16, ink)
	}
	f.Mark(canvas.Disc, tip.Square(size*0.16), ink, canvas.Look{})
	drawTaker(f, at.Sub(across.Mul(size*1.05)).Square(size), borrowed, one.seat)
	game.DrawFigure(f, at.Add(across.Mul(size)), takenAway(one.move.Take), size*0.7, f.Theme.Text)
}

func drawTaker(f *ui.Frame, box geom.Rect, borrowed game.Props, seat engine.Seat) {
	if borrowed.Face != nil {
		borrowed.Face(f, box, seat)
	} else {
		f.Sprite(sprites.Token, int(seat), box, canvas.Look{})
	}
}
