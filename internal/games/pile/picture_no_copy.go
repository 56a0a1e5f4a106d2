package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
)

// barredTake is the take that would fit, but would copy the one before. It is 0 if there is none.
func (p onePilePicture) barredTake(state engine.State) int {
	if p.rules.Twist != engine.NoCopy || state.Last > state.Left || slices.Contains(p.fittingTakes(state), state.Last) {
		return 0
	}
	return state.Last
}

func (s onePileScene) gatedHop(from, take int, share float64) hop {
	return hop{from: from, to: from - take, colour: s.f.Theme.Text, share: share, under: true, dotted: true, gated: true}
}

// drawBarredTake draws the ghost of a take, with a gate over it and its number struck out at a height.
func (s onePileScene) drawBarredTake(bed geom.Rect, take int, colour pixels.Colour, captionY float64) {
	cell := bed.H
	s.f.Outline(bed.Inset(2, 2), cell/2, 2, colour)
	for i := range take {
		s.f.Mark(canvas.Disc, bed.Cell(i, take, 1, 0).Centre().Square(cell*0.7), s.f.Theme.Text.Alpha(0.28), canvas.Look{})
	}
	s.drawGate(bed.Centre().Move(0, -cell*0.62), cell*0.72)
	at := geom.Pt(bed.Centre().X, captionY)
	s.figure(at, lang.Number(take), cell*0.62, s.f.Theme.Text)
	s.f.Line(at.Move(-cell*0.3, cell*0.24), at.Move(cell*0.3, -cell*0.24), max(cell*0.06, 2), pixels.Hex(0xff4b3e).Colour())
}

// explainNoCopy lays each take beside the copy that it barred, and gates the hops that the loser could not make.
func (s onePileScene) explainNoCopy(area geom.Rect, r replay) {
	groups := singleTakes(r)
	for i := range groups {
		state := s.view.History.StateAt(i)
		groups[i].barred, groups[i].openGate = s.barredTake(state), r.steps[i].Taken() == state.Last
	}
	if area.H < twoPartHeight {
		// The last takes often bar nothing, and would leave no room for a gate.
		for area.W < 2*twoPartHeight && len(groups) > 2 && groups[len(groups)-1].barred == 0 {
			groups = groups[:len(groups)-1]
		}
		s.drawTakeGroups(area, groups, r)
		return
	}
	t := fitTrail(s.cutTrail(&area, 0.44, true), s.rules.Pile, 0, true)
	r = s.drawTakeGroups(area, groups, r)
	s.drawStones(t, s.trueLook)
	s.drawReplayedHops(t, r)
	for i, step := range r.steps {
		if take := groups[i].barred; take > 0 && step.Seat != r.winner {
			s.drawHop(t, s.gatedHop(step.From, take, r.share(i)))
		}
	}
}
