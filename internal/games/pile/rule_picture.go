package pile

import (
	"cmp"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// rulePicture returns a game's Rule: what may be taken, and then what the last piece does.
func rulePicture(own pieceDrawer) func(*ui.Frame, geom.Rect, engine.Rules, engine.State, game.Props) {
	return func(f *ui.Frame, r geom.Rect, rules engine.Rules, state engine.State, props game.Props) {
		const example = 2
		paint := painterOf(pieceOf(props, own))
		take := func(n int) game.RulePart {
			return game.RulePart{Width: 1, Caption: lang.Number(n), Picture: func(r geom.Rect) { drawHandful(f, r, paint, n) }}
		}
		var parts []game.RulePart
		last := cmp.Or(state.Last, example)
		switch {
		case rules.Piles != nil:
			trays := game.RulePart{Width: 2, Picture: func(r geom.Rect) { drawOnePileTaken(f, r, paint, len(rules.Piles)) }}
			parts = []game.RulePart{trays, take(1), take(2), take(3), ellipsis(f)}
		case rules.Twist == engine.Double:
			parts = []game.RulePart{take(last), game.Arrow(f, lang.Raw("×2")), take(1), ellipsis(f), take(min(2*last, rules.Max))}
		default:
			for _, n := range takesOf(rules) {
				parts = append(parts, take(n))
			}
		}
		if rules.Twist == engine.NoCopy {
			barred := take(last)
			barred.Verdict, barred.Picture = canvas.Cross, func(r geom.Rect) {
				drawHandful(f, r, paint, last)
				r = r.Centre().Square(min(r.W, r.H) * 0.8)
				f.Line(r.At(0, 1), r.At(1, 0), max(r.W*0.1, 2.5), f.Theme.Warning)
			}
			parts = append(parts, game.Divider(f), take(last), game.Arrow(f, lang.Text{}), barred)
		}
		game.DrawRule(f, r, append(parts, game.Divider(f), lastPiece(f, rules, paint)))
	}
}

func lastPiece(f *ui.Frame, rules engine.Rules, paint func(*ui.Frame, piece)) game.RulePart {
	if rules.Game == engine.Bomb {
		return game.RulePart{Width: 1.6, Verdict: canvas.Cross, Picture: func(r geom.Rect) {
			size := min(r.W/1.6, r.H)
			drawPebble(f, piece{at: r.Centre().Move(-size*0.52, size*0.15), size: size * 0.45})
			drawBombEmblem(f, r.Centre().Move(size*0.25, 0), size*0.88)
		}}
	}
	return game.RulePart{Width: 1, Verdict: canvas.Tick, Picture: func(r geom.Rect) {
		paint(f, piece{at: r.Centre(), size: min(r.W, r.H) * 0.78, jewelled: true})
	}}
}

func ellipsis(f *ui.Frame) game.RulePart {
	return game.RulePart{Width: 0.55, Picture: func(r geom.Rect) {
		for _, x := range []float64{0.2, 0.5, 0.8} {
			f.Mark(canvas.Disc, r.At(x, 0.4).Square(max(r.W*0.15, 3)), f.Theme.Quiet, canvas.Look{})
		}
	}}
}

// drawHandful shows a take's pieces close together. One or two are no larger than three, so that more looks like more.
func drawHandful(f *ui.Frame, r geom.Rect, paint func(*ui.Frame, piece), count int) {
	r = r.Inset(r.W*0.08, 0)
	columns, cell := game.FitSquares(r, max(count, 3), r.H)
	for i, at := range centredRows(r, count, min(columns, count), cell) {
		paint(f, piece{index: i, at: at, size: cell * 0.9})
	}
}

// drawOnePileTaken shows some trays, of which one is ringed.
func drawOnePileTaken(f *ui.Frame, r geom.Rect, paint func(*ui.Frame, piece), piles int) {
	const longest = 5
	cell := min(r.W/(longest+0.8), r.H/float64(piles)/1.15)
	r = r.Within(cell*(longest+0.3), cell*1.15*float64(piles))
	for pile := range piles {
		tray, edge := r.Cell(pile, 1, piles, cell*0.1), f.Theme.Edge
		if pile == 0 {
			edge = f.Theme.Text
		}
		f.Outline(tray, tray.H/2, 1.5, edge)
		for i := range longest - pile {
			paint(f, piece{index: i, at: tray.At(0, 0.5).Move(cell*(float64(i)+0.65), 0), size: cell * 0.75})
		}
	}
}
