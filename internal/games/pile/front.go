package pile

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/usertext"
)

// frontCell is the most room that a piece has on a projector.
const frontCell = 156

func front(own pieceDrawer) game.Front {
	return game.Front{
		Seated: seated, From: openingAt, Motions: motions, Told: told,
		Ask: func(engine.Rules, engine.State) (unit, question lang.Text) {
			return lang.T("front.left"), lang.T("front.ask-take")
		},
		Board: func(f *ui.Frame, area geom.Rect, view game.View) {
			f.FromLeft(area, func() { drawFrontBoard(f, area, view, own) })
		},
	}
}

func seated(rules engine.Rules, level engine.Level) engine.Rules {
	rules.Level, rules.Names, rules.Roles = level, nil, nil
	if level == engine.Human {
		rules.Names = []string{usertext.DefaultName(0), usertext.DefaultName(1)}
	}
	return rules
}

func openingAt(rules engine.Rules, state engine.State) (engine.Rules, bool) {
	rules.First, rules.Pile = state.Turn, state.Left
	if state.Piles != nil {
		setPiles(&rules, slices.DeleteFunc(slices.Clone(state.Piles), func(size int) bool { return size == 0 }))
	}
	return rules, state.Last == 0 && state.Left >= engine.MinPile
}

func motions(rules engine.Rules, state engine.State) (all []game.Motion) {
	for _, move := range rules.Legal(state) {
		m := game.Motion{Move: move, Label: lang.T("command.take").N(move.Take), Tiny: lang.Number(move.Take)}
		if state.Piles != nil {
			m.Label = takeFrom(move)
			m.Tiny = lang.T("front.pile-take").With("pile", letter(move.Pile)).N(move.Take)
			m.Group, m.GroupTiny = move.Pile, letter(move.Pile)
			m.GroupLabel = lang.T("twist.pile").With("letter", m.GroupTiny)
		}
		if move.Take <= state.Left {
			all = append(all, m)
		}
	}
	return all
}

func takeFrom(move engine.Move) lang.Text {
	return lang.T("sheet.from-pile").N(move.Take).With("pile", letter(move.Pile))
}

func told(rules engine.Rules, step engine.Step, name lang.Text) lang.Text {
	if rules.Piles != nil {
		return lang.T("front.took-from").With("name", name).N(step.Taken()).With("pile", letter(step.Pile))
	}
	return lang.T("front.took").With("name", name).N(step.Taken())
}

func drawFrontBoard(f *ui.Frame, area geom.Rect, view game.View, own pieceDrawer) {
	rules := view.History.Rules()
	if rules.Piles == nil {
		s := onePileScene{onePilePicture{rules: rules, own: own, solver: ui.Memo(f, view.History, solverOf)}, f, view}
		s.drawLivePieces(s.heap(area, rules.Pile, frontCell), [...]geom.Point{area.At(0.5, 1), area.At(1, 0.4)})
		return
	}
	for pile := range rules.Piles {
		drawFrontPile(f, area.Cell(pile, len(rules.Piles), 1, f.Pick(16, 8, 4)), view, pile, pieceOf(view.Props, own))
	}
}

// drawFrontPile draws one of several piles in a tray, under its letter and its count.
func drawFrontPile(f *ui.Frame, tray geom.Rect, view game.View, pile int, draw pieceDrawer) {
	state, sizes := view.History.StateAt(view.Shown), view.History.Rules().Piles
	left, staying := state.Piles[pile], state.Piles[pile]
	if view.Flight > 0 {
		staying = view.History.StateAt(view.Shown + 1).Piles[pile]
	}
	f.Panel(tray)
	room := tray.Inset(f.Pick(16, 6, 4), f.Pick(8, 4, 2))
	head := room.CutTop(geom.Clamp(min(room.H*0.22, room.W*0.4), 18, 64), 0)
	style := ui.Type{Size: float64(int(head.H * 0.85)), Weight: fonts.Bold, Repeats: true}
	f.Text(head.CutLeft(head.W*0.4, 0), letter(pile), style)
	style.Align, style.Colour = ui.Right, f.Theme.Accent
	f.Text(head, lang.Number(left), style)

	columns, cell := game.FitSquares(room, slices.Max(sizes), frontCell)
	for i, square := range game.Squares(room, sizes[pile], columns, cell) {
		at := square.Centre()
		if i >= staying {
			f.Mark(canvas.Disc, at.Square(cell*0.66), pixels.White.Alpha(0.07), canvas.Look{})
		}
		if i >= staying && i < left {
			f.Mark(canvas.Disc, at.Square(cell), takerColour(state.Turn), canvas.Look{})
			at = at.Move(0, -cell*0.2*anim.Arc(view.Flight))
		}
		if i < left {
			draw(f, at, cell*0.84, state.Left == 1)
		}
	}
}

func solverOf(history table.History) *engine.Solver { return engine.MustSolver(history.Rules()) }
