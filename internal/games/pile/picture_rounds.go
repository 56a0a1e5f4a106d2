package pile

import (
	"slices"

	"lastone/internal/gfx/geom"
)

// roundsOf pairs each of the loser's takes with the winner's answer. The take of the last pebble has none.
func (p onePilePicture) roundsOf(r replay) (groups []takeGroup) {
	round := p.round()
	for i := 0; i < len(r.steps); i += groups[len(groups)-1].count {
		g := takeGroup{first: i, count: 1}
		if r.steps[i].Seat != r.winner && i+1 < len(r.steps) {
			g.count, g.framed = 2, true
			g.full = round > 0 && g.pieces(r)%round == 0
		}
		groups = append(groups, g)
	}
	return groups
}

// twoPartHeight is the least height in which a picture has the stones beneath its pieces.
const twoPartHeight = 230

func (s onePileScene) explainRounds(area geom.Rect, r replay) {
	if area.H < twoPartHeight {
		s.drawTakeGroups(area, s.roundsOf(r), r)
		return
	}
	t := fitTrail(s.cutTrail(&area, 0.34, false), s.rules.Pile, 0, false)
	r = s.drawTakeGroups(area, s.roundsOf(r), r)
	s.drawStones(t, s.trueLook)
	s.drawReplayedHops(t, r)
}

// framedSpread lays the pile out in frames of a size, counted from its end, and draws them. The bomb stands apart.
func (s onePileScene) framedSpread(area geom.Rect, size, spare int) spread {
	var sizes []int
	if odd := (s.rules.Pile - spare) % size; odd > 0 {
		sizes = append(sizes, odd)
	}
	sizes = append(sizes, slices.Repeat([]int{size}, (s.rules.Pile-spare)/size)...)
	sizes = append(sizes, slices.Repeat([]int{1}, spare)...)
	pieces, frames := spreadInParts(area, sizes)
	for i, frame := range frames {
		if sizes[i] == size {
			s.drawFrame(frame, s.f.Theme.Text.Alpha(0.85))
		}
	}
	return pieces
}
