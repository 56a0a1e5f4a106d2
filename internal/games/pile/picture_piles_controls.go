package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

const (
	shelfTakes  ui.IDSeries = "shelf-"
	shelfPieces ui.IDSeries = "shelf-piece-"
)

// offerTakes makes each shelf a button, on which Left and Right count the take, and each piece a way to its own take.
// A button's ID holds its take, so that a screen reader announces each change. It returns the take to pick out.
func (p pilesPicture) offerTakes(f *ui.Frame, sh shelves, s split, state engine.State, view game.View) engine.Move {
	focus, aim, widgets := shelfTakes.Number(f.State.Focus), view.Aim, f.State
	for pile, count := range state.Piles {
		open := openTakes(p.rules, state, pile)
		if len(open) == 0 {
			continue
		}
		button := func(take int) ui.Node {
			label := lang.T("take.from-pile").N(take).With("pile", letter(pile)).Int("count", count)
			return ui.Node{
				Description: ui.Description{
					ID: shelfTakes.ID(pile*perPile + take), Role: ui.RoleButton, Label: f.Words.Say(label),
				},
				Do: func() { view.Offer(engine.Move{Pile: pile, Take: take}) },
			}
		}
		take, focused := open[0], focus > 0 && focus/perPile == pile
		switch {
		case focused:
			take = nearest(open, focus%perPile)
		case view.Aim.Pile == pile:
			take = nearest(open, view.Aim.Take)
		}
		row := button(take)
		row.Rect, row.Default = sh.row(pile), focused || view.Aim.Take > 0 && view.Aim.Pile == pile
		row.Adjust = func(by int) { // the take grows to the left
			next := open[min(max(slices.Index(open, take)-by, 0), len(open)-1)]
			widgets.FocusOn(shelfTakes.ID(pile*perPile + next))
		}
		row.Digit = func(n int) { view.Offer(engine.Move{Pile: pile, Take: n}) }
		f.Add(row)
		// A finger that misses every piece only chooses the shelf.
		f.Add(ui.Node{Proxy: row.ID, Do: func() {}, Description: ui.Description{
			ID: shelfPieces.ID(pile * perPile), Rect: row.Rect, Reach: ui.ByPointer,
		}})
		slots := s.slots(pile)
		for _, one := range slices.Backward(fromTheRight(slots)) {
			i := slices.Index(slots, one)
			node := button(i + 1)
			node.Proxy = shelfTakes.ID(pile*perPile + nearest(open, i+1))
			node.ID, node.Reach, node.Rect = shelfPieces.ID(pile*perPile+i+1), ui.ByPointer, sh.reach(pile, one)
			if node.Rect.H < ui.Target || !slices.Contains(open, i+1) {
				node.Role, node.Label = "", ""
			}
			f.Add(node)
		}
		if focused && !f.Touch {
			f.Outline(sh.row(pile).Inset(-2, 0), sh.cell*0.3, 2.5, f.Theme.Text)
		}
		if focused && (!f.Touch || view.Aim.Take == 0 && take > open[0]) {
			aim = engine.Move{Pile: pile, Take: take}
		}
	}
	return aim
}

// reach is the room in which a press means a piece. A narrow piece's runs on under its neighbour's on the right.
func (sh shelves) reach(pile int, one slot) geom.Rect {
	at := sh.at(pile, one.x)
	if sh.lines > 1 {
		return geom.Rect{X: at.X - sh.cell/2, Y: at.Y - sh.cell/2, W: max(sh.cell, ui.Target), H: sh.cell}
	}
	return geom.Rect{X: at.X - sh.cell/2, Y: sh.row(pile).Y, W: max(sh.cell, ui.Target), H: sh.pitch}
}
