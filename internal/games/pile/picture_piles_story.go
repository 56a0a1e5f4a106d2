package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/gfx/props"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// A shelfMove is one take, told as the piles before it and after it.
type shelfMove struct {
	before, after split
	move          engine.Move
	seat          engine.Seat
	wins          bool
}

func (p pilesPicture) moveFrom(state engine.State, move engine.Move, wins bool) shelfMove {
	return shelfMove{p.splitOf(state).withLoneIn(move.Pile), p.splitOf(p.rules.After(state, move)), move, state.Turn, wins}
}

// keyMoves are one or two takes that show the idea: the winner's first to leave a trap, and then the next, or the one
// that sets the bomb aside. In a game that has none, it is the opening.
func (p pilesPicture) keyMoves(history table.History) []shelfMove {
	if history.Len() == 0 {
		return nil
	}
	winners := history.StateAt(history.Len()).Winners
	told := func(i int) shelfMove {
		step := history.Step(i)
		return p.moveFrom(history.StateAt(i), engine.Move{Pile: step.Pile, Take: step.Taken()},
			slices.Contains(winners, step.Seat))
	}
	var moves []shelfMove
	for i := range history.Len() - 1 {
		if one := told(i); one.wins && one.after.isTrap() {
			moves = append(moves, one)
		}
	}
	if moves == nil {
		return []shelfMove{told(0)}
	}
	if ending := slices.IndexFunc(moves, func(one shelfMove) bool { return one.after.has(partBomb) }); ending > 0 {
		return []shelfMove{moves[0], moves[ending]}
	}
	return moves[:min(len(moves), 2)]
}

func (p pilesPicture) Explain(f *ui.Frame, area geom.Rect, view game.View, t float64) {
	const leastCell = 19
	moves := p.keyMoves(view.History)
	f.FromLeft(area, func() {
		f.Speak(ui.RoleText, area, p.Words(view))
		if p.wasMirrored(view.History) {
			p.drawMirrorGame(f, area, view, t)
			return
		}
		area := p.drawEnding(f, area, view, anim.Span(t, 0.92, 0.08))
		if len(moves) > 1 && !moves[1].after.has(partBomb) && bestPanels(area, moves).cell < leastCell {
			moves = moves[:1]
		}
		p.drawMoves(f, area, view.Props, moves, t)
	})
}

// drawEnding shows the last piece going to whoever won by taking it, and returns the room that is left.
func (p pilesPicture) drawEnding(f *ui.Frame, area geom.Rect, view game.View, share float64) geom.Rect {
	end := view.History.StateAt(view.History.Len())
	if view.History.Len() == 0 || end.Left > 0 || p.rules.Game == engine.Bomb {
		return area
	}
	foot := area.CutBottom(geom.Clamp(area.H*0.13, 24, 60), 2)
	if size, at := foot.H*0.76, foot.At(0.5, 0.6); share > 0 {
		pieceOf(view.Props, p.own)(f, at.Move(-size*1.1, 0), size*0.85, true)
		f.Mark(canvas.Next, at.Square(size*0.55), f.Theme.Text, canvas.Look{})
		face := at.Move(size*1.1, 0).Square(size)
		drawTaker(f, face, view.Props, view.History.Step(view.History.Len()-1).Seat)
		drawCrown(f, face, share)
	}
	return area
}

// drawCrown puts a crown on a winner's face, a share of the way to its full size.
func drawCrown(f *ui.Frame, face geom.Rect, share float64) {
	look := canvas.Look{Angle: 0.6}.Scaled(share, share)
	f.Sprite(sprites.Crown, 0, face.At(0.95, 0.12).Square(face.W*0.75), look)
}

func (p pilesPicture) TurningPoint(f *ui.Frame, area geom.Rect, view game.View, t float64) {
	if view.Shown >= view.History.Len() {
		p.Position(f, area, view)
		return
	}
	state, step := view.History.StateAt(view.Shown), view.History.Step(view.Shown)
	moves := []shelfMove{p.moveFrom(state, engine.Move{Pile: step.Pile, Take: step.Taken()}, false)}
	said := lang.T("shelf.lost").With("piles", lang.List(numbers(moves[0].after.counts)...))
	if winning := ui.Memo(f, shelfTurn{view.History, view.Shown}, shelfTurn.winning); len(winning) > 0 {
		moves = append(moves, p.moveFrom(state, winning[0], true))
		said = lang.Sentences(said, lang.T("shelf.better").With("piles", lang.List(numbers(moves[1].after.counts)...)))
	}
	f.FromLeft(area, func() {
		f.Speak(ui.RoleText, area, said)
		p.drawMoves(f, area, view.Props, moves, t)
	})
}

// A shelfTurn is one move of a game.
type shelfTurn struct {
	history table.History
	move    int
}

func (t shelfTurn) winning() []engine.Move {
	return engine.MustSolver(t.history.Rules()).Winning(t.history.StateAt(t.move))
}

func (p pilesPicture) Emblem(f *ui.Frame, area geom.Rect, view game.View) {
	s := p.splitOf(view.History.StateAt(0))
	if moves := p.keyMoves(view.History); moves != nil && !s.isTrap() && moves[0].after.isTrap() {
		s = moves[0].after
	}
	s.headings, s.width = nil, 1
	for _, one := range s.parts {
		s.width = max(s.width, one.x+float64(one.size))
	}
	sh := newShelves(area, s)
	f.FromLeft(area, func() {
		sh.drawPlanks(f, s.counts)
		sh.drawParts(f, s, 1, 1)
		sh.drawPieces(f, pieceOf(view.Props, p.own), s, s, 1)
	})
}

func (p pilesPicture) Words(view game.View) lang.Text {
	moves := p.keyMoves(view.History)
	switch {
	case p.wasMirrored(view.History):
		return lang.T("shelf.mirror")
	case moves == nil:
		return describeSplit(p.splitOf(view.History.StateAt(0)))
	}
	return lang.Sentences(lang.Each(moves, func(one shelfMove) lang.Text {
		story := lang.T("shelf.story").With("before", lang.List(numbers(one.before.counts)...))
		return lang.Sentences(story.With("after", lang.List(numbers(one.after.counts)...)), describeTwins(one.after))
	})...)
}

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
	shelves{cell: size}.drawFigure(f, at.Add(across.Mul(size)), takenAway(one.move.Take), 0.7, f.Theme.Text)
}

func drawTaker(f *ui.Frame, box geom.Rect, borrowed game.Props, seat engine.Seat) {
	if borrowed.Face != nil {
		borrowed.Face(f, box, seat)
	} else {
		f.Sprite(sprites.Token, int(seat), box, canvas.Look{})
	}
}
