package pile

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui/anim"
)

// A hop is a take, drawn as an arc between two stones.
type hop struct {
	from, to int
	colour   pixels.Colour
	share    float64 // how much of it is drawn
	under    bool    // it hangs beneath the stones
	dotted   bool    // it could be made, and was not
	gated    bool    // it is forbidden
	counted  bool    // it shows how many it takes, if there is room
}

func hopOf(step engine.Step, share float64) hop {
	return hop{from: step.From, to: step.To, colour: takerColour(step.Seat), share: share, counted: true}
}

// headroom is the room that a hop has beyond the stones.
func (t trail) headroom(h hop) float64 {
	if h.under {
		return t.below
	}
	return t.pitch.Y - t.size - t.below
}

// along is the point at a share of a hop, and its row. A hop that leaves a row comes in at the end of the one before.
func (t trail) along(h hop, share float64) (at geom.Point, row int, seen bool) {
	count := anim.Mix(float64(h.from)-0.1, float64(h.to)+0.1, share)
	at, row = t.place(count)
	rise := max(t.headroom(h)-t.size*0.24, t.headroom(h)*0.5) * min(0.5+0.14*float64(h.from-h.to), 1)
	lift := t.size*0.54 + rise*anim.Arc(share)
	if h.under {
		lift = -lift
	}
	return at.Move(0, -lift), row, count > float64(t.low)-0.5 && count < float64(t.high)+0.5
}

func (s onePileScene) drawHop(t trail, h hop) {
	if h.share <= 0 {
		return
	}
	width := geom.Clamp(t.size*0.09, 2.5, 6)
	parts := 8 + 4*(h.from-h.to)
	if h.dotted {
		parts = int(float64(h.from-h.to)*t.pitch.X/(width*2.2)) + 2
	}
	for i := range parts {
		from, fromRow, fromSeen := t.along(h, h.share*float64(i)/float64(parts))
		to, toRow, toSeen := t.along(h, h.share*float64(i+1)/float64(parts))
		if !fromSeen || !toSeen || fromRow != toRow {
			continue
		}
		s.f.Mark(canvas.Disc, from.Square(width), h.colour, canvas.Look{})
		if !h.dotted {
			s.f.Line(from, to, width, h.colour)
		}
		if i == parts-1 {
			s.drawArrowhead(from.Towards(to, 0.6), to.Sub(from).Angle(), width*3.8, h.colour)
		}
	}
	top, _, seen := t.along(h, 0.49)
	atEdge := top.X < t.area.X+t.size*0.4 || top.X > t.area.Right()-t.size*0.4
	top.X = geom.Clamp(top.X, t.area.X+t.size*0.4, t.area.Right()-t.size*0.4)
	switch size := math.Floor(max(t.size*0.44, 18)); {
	case !seen || h.share < 0.5:
	case h.gated:
		s.drawGate(top, min(size*1.3, t.headroom(h)))
	case h.dotted && atEdge: // its number would be pushed on to a neighbour's
	case h.counted && t.headroom(h) >= 26 && t.pitch.X >= 30:
		s.f.Mark(canvas.Disc, top.Square(size), h.colour, canvas.Look{})
		s.figure(top, lang.Number(h.from-h.to), size*0.72, s.f.Theme.OnCap)
	}
}

// fittingTakes lists the legal takes that ask for no more than are left.
func (p onePilePicture) fittingTakes(state engine.State) []int {
	return slices.DeleteFunc(openTakes(p.rules, state, 0), func(take int) bool { return take > state.Left })
}

// drawFan draws a hop like the given one for each take that may be made.
func (s onePileScene) drawFan(t trail, state engine.State, like hop) {
	for _, take := range slices.Backward(s.fittingTakes(state)) {
		like.from, like.to = state.Left, state.Left-take
		s.drawHop(t, like)
	}
}

// drawReplayedHops draws the game so far, with the player who is hopping.
func (s onePileScene) drawReplayedHops(t trail, r replay) {
	for i, step := range r.steps {
		h := hopOf(step, r.share(i))
		s.drawHop(t, h)
		if h.share == 1 && step.Seat == r.winner && s.isGoal(step.To) {
			s.ringStone(t, step.To, h.colour)
		}
		if at, _, seen := t.along(h, h.share); seen && h.share > 0 && h.share < 1 {
			s.drawPlayer(at, min(t.size*0.7, t.headroom(h)), step.Seat, false)
		}
	}
}

// cutTrail takes room for the stones off the bottom of an area: up to a share of it, and no more than they need.
func (s onePileScene) cutTrail(area *geom.Rect, share float64, under bool) geom.Rect {
	stones := s.rules.Pile + 1
	rows := geom.Rows(stones, max(int(area.W/closestStones), 1))
	pitch := geom.Clamp(area.W/float64(geom.Rows(stones, rows)), 36, 70)
	return area.CutBottom(min(float64(rows)*pitch*rowHeight(under), area.H*share), min(area.H*0.03, 14))
}
