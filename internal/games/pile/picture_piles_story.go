package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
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
		return p.moveFrom(history.StateAt(i), engine.Move{Pile: step.Pile, Take: step.Taken()}, slices.Contains(winners, step.Seat))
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
	if winning := ui.Memo(f, playedMove{view.History, view.Shown}, playedMove.winning); len(winning) > 0 {
		moves = append(moves, p.moveFrom(state, winning[0], true))
		said = lang.Sentences(said, lang.T("shelf.better").With("piles", lang.List(numbers(moves[1].after.counts)...)))
	}
	f.FromLeft(area, func() {
		f.Speak(ui.RoleText, area, said)
		p.drawMoves(f, area, view.Props, moves, t)
	})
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
