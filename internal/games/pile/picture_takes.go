package pile

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui/anim"
)

// A takeGroup is one or two takes that lie side by side when a game is laid out again.
type takeGroup struct {
	first, count int  // of the replay's steps
	framed, full bool // a full frame holds a whole number of rounds
	barred       int  // a take that was forbidden, which lies before the real one
	openGate     bool // the take is a copy, allowed because nothing else was
}

// The room round a group's pieces and the height of a line of groups, in pieces.
const groupMargin, groupHeight = 0.75, 3.3

func (g takeGroup) steps(r replay) []engine.Step { return r.steps[g.first : g.first+g.count] }

func (g takeGroup) pieces(r replay) int { return r.steps[g.first].From - r.steps[g.first+g.count-1].To }

func (g takeGroup) width(r replay) float64 {
	width := float64(g.pieces(r)+g.barred) + groupMargin
	if g.openGate {
		width++
	}
	return width
}

func singleTakes(r replay) (groups []takeGroup) {
	for i := range r.steps {
		groups = append(groups, takeGroup{first: i, count: 1})
	}
	return groups
}

// flowGroups gives each group its box at a size of piece, in lines of even length, or nil if they do not fit.
func flowGroups(area geom.Rect, groups []takeGroup, r replay, cell float64) []geom.Rect {
	flow := func(width float64) (lines [][]float64) {
		used := math.Inf(1)
		for _, g := range groups {
			own := g.width(r) * cell
			if used += own; used > width {
				lines, used = append(lines, nil), own
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], own)
		}
		return lines
	}
	lines, height := flow(area.W), groupHeight*cell
	if float64(len(lines))*height > area.H {
		return nil
	}
	for width := area.W - cell; width > 0 && len(lines) > 1 && len(flow(width)) == len(lines); width -= cell {
		lines = flow(width)
	}
	var boxes []geom.Rect
	for i, line := range lines {
		total := 0.0
		for _, own := range line {
			total += own
		}
		if total > area.W {
			return nil
		}
		row := area.Within(total, height*float64(len(lines))).Cell(i, 1, len(lines), 0)
		for _, own := range line {
			boxes = append(boxes, row.CutLeft(own, 0))
		}
	}
	return boxes
}

// fitGroups lays out as much of the end of a game as can be read.
func fitGroups(area geom.Rect, groups []takeGroup, r replay) (shown []takeGroup, boxes []geom.Rect, cell float64) {
	for shown = groups; len(shown) > 0; shown = shown[1:] {
		least := 23.0
		if len(shown) == 1 {
			least = 8
		} else if len(shown) == 2 && shown[1].barred > 0 { // a gate means nothing without the take before it
			least = 16
		}
		for cell = 84; cell >= least; cell-- {
			boxes = flowGroups(area, shown, r, cell)
			if boxes != nil {
				return shown, boxes, cell
			}
		}
	}
	return nil, nil, 0
}

// drawTakeGroups has the pieces leave their heap for their groups, and then colours each take in turn. It returns the
// replay as it was timed.
func (s onePileScene) drawTakeGroups(area geom.Rect, groups []takeGroup, r replay) replay {
	shown, boxes, cell := fitGroups(area, groups, r)
	if len(shown) == 0 {
		return r
	}
	if r.first = shown[0].first; r.first > 0 && boxes[0].X-area.X >= 18 {
		s.drawDots(boxes[0].At(0, 0.51).Move(-8, 0))
	}
	heap := s.heap(area, r.steps[r.first].From, cell)
	for i, g := range shown {
		s.drawTakeGroup(boxes[i], cell, g, r, heap)
	}
	return r
}

func (s onePileScene) drawTakeGroup(box geom.Rect, cell float64, g takeGroup, r replay, heap spread) {
	bed := box.At(0.5, 0.51).Box(box.W-groupMargin*cell, cell)
	caption, done := box.At(0.5, 0.86), r.share(g.first+g.count-1) == 1
	if g.framed {
		edge := s.f.Theme.Text.Alpha(0.3 * r.opening())
		if g.full && done {
			edge = s.f.Theme.Text
		}
		s.drawFrame(bed.Inset(-cell*0.22, -cell*0.18), edge)
	}
	if g.barred > 0 {
		barred := bed.CutLeft(float64(g.barred)*cell, 0)
		if r.share(g.first) > 0 {
			s.drawBarredTake(barred, g.barred, takerColour(r.steps[g.first].Seat), caption.Y)
		}
		caption.X = bed.Centre().X
	}
	if g.openGate {
		gate := bed.CutLeft(cell, 0)
		if r.share(g.first) > 0 {
			s.drawOpenGate(gate.Centre(), cell*0.66)
		}
		caption.X = bed.Centre().X
	}
	var terms []term
	for i, step := range g.steps(r) {
		own, share := bed.CutLeft(float64(step.Taken())*cell, 0), r.share(g.first+i)
		if share > 0 {
			grown := own
			grown.W = anim.Mix(cell, own.W, anim.Out(share))
			if s.spare() == 1 && step.To == 0 {
				s.drawBurst(own.Cell(step.Taken()-1, step.Taken(), 1, 0).Centre(), cell*1.6, anim.Out(share))
			}
			s.drawCapsule(grown, takerColour(step.Seat))
			won := r.ended() && step.Seat == r.winner && g.first+i >= len(r.steps)-2
			s.drawPlayer(geom.Pt(own.Centre().X, box.Y+cell*0.55), cell*0.86, step.Seat, won)
			if i > 0 {
				terms = append(terms, term{lang.Raw("+"), s.f.Theme.Text})
			}
			terms = append(terms, term{lang.Number(step.Taken()), takerColour(step.Seat).To(pixels.White.Colour(), 0.45)})
		}
		for j := range step.Taken() {
			at := own.Cell(j, step.Taken(), 1, 0).Centre()
			s.drawPiece(heap.at(step.From-j).Towards(at, r.opening()), cell*0.8, step.From-j)
		}
	}
	if g.count > 1 && done {
		ink := s.f.Theme.Quiet
		if g.full {
			ink = s.f.Theme.Accent
		}
		terms = append(terms, term{lang.Raw("="), s.f.Theme.Text}, term{lang.Number(g.pieces(r)), ink})
	}
	s.drawTerms(caption, min(cell*0.62, box.W/float64(2*g.count+1)*1.2), terms)
}
