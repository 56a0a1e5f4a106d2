package pile

import (
	"math"
	"strconv"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// pilesPicture shows several piles on shelves: whole, on each side of a mirror, or in bundles.
type pilesPicture struct {
	kind  trick.Kind
	rules engine.Rules
	own   pieceDrawer
}

func (p pilesPicture) splitOf(state engine.State) split {
	return splitFor(p.kind, p.rules, state.Piles)
}

// shelvesFor has room for each of some splits.
func shelvesFor(area geom.Rect, splits ...split) shelves {
	widest := splits[0]
	for _, s := range splits[1:] {
		widest.width, widest.holds = max(widest.width, s.width), widest.holds || s.holds
		if s.headings != nil {
			widest.headings = s.headings
		}
	}
	return newShelves(area, widest)
}

// layOut places a position on shelves that fit the start too, so that they keep still during a game.
func (p pilesPicture) layOut(area geom.Rect, history table.History, shown int) (split, shelves) {
	now := p.splitOf(history.StateAt(shown))
	return now, shelvesFor(area, now, p.splitOf(history.StateAt(0)))
}

func (p pilesPicture) Position(f *ui.Frame, area geom.Rect, view game.View) {
	if !view.Aided {
		p.kind = trick.None
	}
	state, draw := view.History.StateAt(view.Shown), pieceOf(view.Props, p.own)
	now, sh := p.layOut(area, view.History, view.Shown)
	f.FromLeft(area, func() {
		f.Speak(ui.RoleText, area, describeSplit(now))
		sh.drawHeadings(f, now)
		aim := view.Aim
		if view.Offer != nil && !state.Over() { // during a flight too, so that the shelves keep the focus
			aim = p.offerTakes(f, sh, now, state, view)
		}
		if view.Flight > 0 && view.Shown < view.History.Len() {
			p.drawFlight(f, sh, draw, view)
			return
		}
		sh.drawPlanks(f, now.counts)
		sh.drawParts(f, now, 1, 1)
		if aim.Take == 0 || aim.Pile < 0 {
			sh.drawPieces(f, draw, now, now, 1)
			return
		}
		aimed := now.slots(aim.Pile)[:min(aim.Take, state.Piles[aim.Pile])]
		sh.drawTaken(f, aim.Pile, aimed, pixels.Seat(int(state.Turn)).Alpha(0.75))
		sh.drawPieces(f, draw, now, now, 1)
		sh.drawTakeTag(f, aim.Pile, aimed)
	})
}

// drawFlight lifts a take off its shelf, and then lets the rest fall into their new parts.
func (p pilesPicture) drawFlight(f *ui.Frame, sh shelves, draw pieceDrawer, view game.View) {
	step := view.History.Step(view.Shown)
	before, after := p.splitOf(view.History.StateAt(view.Shown)), p.splitOf(view.History.StateAt(view.Shown+1))
	rise, slide := anim.Span(view.Flight, 0.25, 0.6), anim.Span(view.Flight, 0.5, 0.5)
	if slide == 0 {
		sh.drawPlanks(f, before.counts)
		sh.drawParts(f, before, 1, 1)
	} else {
		sh.drawPlanks(f, after.counts)
		sh.drawParts(f, after, 1, slide)
	}
	taken := before.slots(step.Pile)[:step.Taken()]
	sh.drawTaken(f, step.Pile, taken, pixels.Seat(int(step.Seat)).Alpha(1-rise))
	for pile := range before.counts {
		staying := before.slots(pile)
		if pile == step.Pile {
			staying = staying[len(taken):]
		}
		sh.drawSliding(f, draw, pile, staying, after, slide)
	}
	if f.ReducedMotion && rise > 0 || rise == 1 {
		return
	}
	// A few sizes only, since each is painted afresh.
	size := sh.cell * pieceSize * (1 - math.Floor(rise*3)/4)
	for _, one := range taken {
		draw(f, sh.at(step.Pile, one.x).Move(sh.cell*rise*rise, -sh.cell*anim.Out(rise)), size, false)
	}
}

// drawTakeTag writes the size of a take on the shelf, by the piece at which it ends.
func (sh shelves) drawTakeTag(f *ui.Frame, pile int, taken []slot) {
	if len(taken) == 0 || sh.cell < 24 { // it would hide a small piece
		return
	}
	style, text := sh.figure(0.36, f.Theme.OnCap), takenAway(len(taken))
	at := sh.at(pile, taken[len(taken)-1].x).Move(-sh.cell*0.62, sh.cell*0.68)
	f.Fill(at.Box(f.Width(text, style)+10, style.Size+4), style.Size/2, f.Theme.Cap)
	sh.drawFigure(f, at, text, 0.36, f.Theme.OnCap)
}

func takenAway(count int) lang.Text { return lang.Raw("−" + strconv.Itoa(count)) }

// describeSplit says what is on the shelves.
func describeSplit(s split) lang.Text {
	return lang.Sentences(lang.T("pile.standing").With("piles", lang.List(numbers(s.counts)...)), describeTwins(s))
}

func describeTwins(s split) lang.Text {
	var lone []lang.Text
	for _, one := range s.parts {
		if one.role == partLone {
			lone = append(lone, lang.T("shelf.lone").N(one.size).With("pile", letter(one.pile)))
		}
	}
	switch {
	case lone != nil:
		return lang.Sentences(lone...)
	case s.has(partBomb):
		return lang.T("shelf.bomb")
	case s.has(partTwinned):
		return lang.T("shelf.twins")
	}
	return lang.Text{}
}
