package pile

import (
	"slices"

	"lastone/internal/gfx/geom"
)

// explainTraps lights the stones from the end, plays the game over them, and shows that no hop leaves the first pit
// for another.
func (s onePileScene) explainTraps(area geom.Rect, r replay) {
	room := area
	if area.H >= twoPartHeight {
		room = s.cutTrail(&area, 0.56, true)
		groups := s.roundsOf(r)
		if s.round() == 0 {
			groups = singleTakes(r)
		}
		r = s.drawTakeGroups(area, groups, r)
	}
	t := fitTrail(room, s.rules.Pile, 0, true)
	lit := int(r.opening() * float64(t.high))
	s.drawStones(t, func(count int) stoneLook { return stoneLook{pit: count <= lit && s.isTrap(count), unlit: count > lit} })
	s.drawReplayedHops(t, r)
	for i, step := range slices.Backward(r.steps) {
		if step.Seat != r.winner && step.From > s.spare() && s.isTrap(step.From) && t.has(step.From) {
			s.drawFan(t, s.view.History.StateAt(i), hop{
				colour: takerColour(step.Seat), share: r.share(i), under: true, dotted: true, counted: true,
			})
			return
		}
	}
}
