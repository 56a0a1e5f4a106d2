package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// wasMirrored reports whether a game of two piles was won by making them equal, if need be, and copying every take.
func (p pilesPicture) wasMirrored(history table.History) bool {
	first := history.Len() % 2
	if history.Len() < 2 || history.StateAt(history.Len()).Left > 0 || !p.splitOf(history.StateAt(0)).mirrored ||
		p.rules.Game == engine.Bomb {
		return false
	}
	for i := first; i < history.Len(); i += 2 {
		if piles := history.StateAt(i).Piles; piles[0] != piles[1] {
			return false
		}
	}
	return true
}

// drawMirrorGame lays the piles out again, and colours each take in turn. Its ghost falls on the other side of the
// mirror, where the answer fills it.
func (p pilesPicture) drawMirrorGame(f *ui.Frame, area geom.Rect, view game.View, t float64) {
	const between = 0.36 // one round and the next, in pieces
	history, start := view.History, view.History.StateAt(0).Piles
	first, rounds := history.Len()%2, (history.Len()+1)/2
	whole := split{counts: start, holds: true, width: float64(slices.Max(start)) + between*float64(rounds-1)}
	face := geom.Clamp(area.H*0.14, 20, 56)
	sh, draw := newShelves(area.Inset(0, face), whole), pieceOf(view.Props, p.own)
	sh.drawPlanks(f, start)
	sh.drawMirror(f, anim.Span(t, 0, 0.1))
	face, now := min(face, sh.cell), anim.Span(t, 0.1, 0.85)*float64(history.Len())
	for i := range history.Len() {
		// A take is coloured first, and then what follows from it is shown.
		step, share, then := history.Step(i), anim.Span(now, float64(i), 0.45), anim.Span(now, float64(i)+0.45, 0.5)
		x := float64(history.StateAt(i + 1).Piles[step.Pile]) + between*float64(rounds-1-(i+first)/2)
		take, ink := part{pile: step.Pile, size: step.Taken(), x: x}, pixels.Seat(int(step.Seat)).Colour()
		r, answers := sh.frame(take), i >= first && (i-first)%2 == 1
		opposite := sh.frame(part{pile: 1 - take.pile, size: take.size, x: x}).Centre()
		switch {
		case i < first || then == 0:
		case answers:
			sh.drawEquals(f, r, opposite, anim.Out(then))
		default:
			ghost := r.Centre().Towards(opposite, anim.InOut(then)).Box(r.W, r.H)
			f.Outline(ghost, sh.cell*0.34, sh.stroke()*0.7, f.Theme.Text.Alpha(0.6))
		}
		f.Gradient(r, sh.cell*0.34, ink.Alpha(share), ink.Lit(0.7).Alpha(share))
		for j := range take.size {
			sh.drawPiece(f, draw, sh.at(take.pile, x+float64(j)), false, false)
		}
		if share == 0 {
			continue
		}
		at := r.At(0.5, 0).Move(0, -face*0.62)
		if take.pile == 1 {
			at = r.At(0.5, 1).Move(0, sh.cell*0.25+face*0.6)
		}
		drawTaker(f, at.Square(face), view.Props, step.Seat)
		if i == history.Len()-1 {
			drawCrown(f, at.Square(face), then)
		}
		if i < first && then > 0 {
			count := takenAway(take.size)
			beside := at.Move(face*0.55+f.Width(count, sh.figure(0.55, f.Theme.Text))/2, 0)
			sh.drawFigure(f, beside, count, 0.55, f.Theme.Text.Alpha(then))
		}
	}
}

// drawEquals joins a take to its twin across the mirror, by a share of the way from the mirror to each.
func (sh shelves) drawEquals(f *ui.Frame, take geom.Rect, twin geom.Point, share float64) {
	middle := geom.Pt(twin.X, sh.between(0))
	upper, lower := min(take.Centre().Y, twin.Y)+take.H/2, max(take.Centre().Y, twin.Y)-take.H/2
	f.Line(middle.Towards(geom.Pt(twin.X, upper), share), middle.Towards(geom.Pt(twin.X, lower), share), sh.cell*0.14,
		f.Theme.Good)
	f.Mark(canvas.Disc, middle.Square(max(sh.cell*0.6, 16)), f.Theme.Good, canvas.Look{})
	sh.drawFigure(f, middle, lang.Raw("="), 0.5, f.Theme.OnCap)
}
