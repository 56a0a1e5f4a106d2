package journeystop

import (
	"image"
	"math"
	"slices"

	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/journey"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
)

// handTime is how long the hand moves before it rests, in seconds.
const handTime = 2.8

// A hand shows a child what can be pressed. It taps one control, or passes along them all and so gives nothing away.
type hand struct {
	shown  bool
	target input.ID // empty for all
	age    float64
}

// controls tell apart the ways in which activities are answered.
type controls struct {
	kind     journey.Kind
	handling trick.Handling
	piles    bool
}

func controlsOf(activity journey.Activity) controls {
	c := controls{kind: activity.Kind, handling: handlingOf(activity)}
	switch activity.Kind {
	case journey.Win, journey.Watch:
		c.kind, c.piles = journey.Win, activity.Rules.Piles != nil
	case journey.Crowd:
		c.kind = journey.Guess
	case journey.Race:
		c.kind = journey.Pick
	}
	return c
}

// usesTheseControls reports whether any of some stops is answered as the activity in hand is.
func (s *Screen) usesTheseControls(stops ...journey.Stop) bool {
	same := func(other journey.Activity) bool { return controlsOf(other) == controlsOf(s.Activity()) }
	return slices.ContainsFunc(stops, func(stop journey.Stop) bool { return slices.ContainsFunc(stop.Activities, same) })
}

// controlsAreNew reports whether the player has finished nothing that is answered as this activity is.
func (s *Screen) controlsAreNew() bool {
	done := journey.Stop{Activities: s.Run.Activities[:s.Run.Index]}
	return !s.isTest() && !s.usesTheseControls(s.starred...) && !s.usesTheseControls(done)
}

// firstHand shows new controls. Where the Journey first has them, and help is allowed, it shows a right answer.
func (s *Screen) firstHand() hand {
	attempt := s.Run.Attempt
	if !s.controlsAreNew() || attempt.Outcome != journey.Open || attempt.Chosen != nil || s.isUnderWay() {
		return hand{}
	}
	h := hand{shown: true}
	switch kind := s.Activity().Kind; {
	case !s.helpAllowed() || s.usesTheseControls(s.setting.before...):
	case kind == journey.Mark:
		h.target = game.NumberIDs.ID(s.Activity().Traps()[0])
	case kind == journey.Handle:
		h.target = game.NumberIDs.ID(attempt.RightNumbers()[0])
	case kind == journey.Win && s.Rules().Piles == nil:
		hints := s.Coach.Hints(attempt.Match.State())
		h.target = moveID(hints[len(hints)-1].Move)
	}
	return h
}

// onwardHand shows the way on to a player who has no star yet, or has just met new controls.
func (s *Screen) onwardHand() hand {
	if len(s.starred) > 0 && !s.controlsAreNew() {
		return hand{}
	}
	if s.phase == rewarding {
		return hand{shown: true, target: s.rewardButtons()[0].ID}
	}
	return hand{shown: true, target: s.onwardButton().ID}
}

func (h *hand) pass(elapsed float64) (changed bool) {
	changed = h.shown && h.age < handTime
	h.age = min(h.age+elapsed, handTime)
	return changed
}

// draw points at some of the nodes. Having passed along them, it rests between the first two.
func (h *hand) draw(f *ui.Frame, nodes []ui.Node, board geom.Rect) {
	if !h.shown {
		return
	}
	var targets []geom.Rect
	for _, n := range nodes {
		if n.Focusable() && n.ID == h.target {
			targets = []geom.Rect{f.Placed(n.Rect)}
			break
		}
		if n.Focusable() {
			targets = append(targets, f.Placed(n.Rect))
		}
	}
	if len(targets) == 0 {
		return
	}
	t := h.age / handTime
	if f.ReducedMotion {
		t = 1
	}
	hides := func(box geom.Rect) float64 { return hidden(f, nodes, board, box) }
	g := clearestGrip(f.Safe, targets, f.Pick(76, 64, 44), hides)
	tip := g.rest(targets).Towards(targets[len(targets)-1].At(g.spot.X, g.spot.Y), anim.Arc(t))
	lift := math.Abs(math.Sin(t * 4 * math.Pi))
	f.Mark(canvas.Ring, tip.Square(g.size*(0.4+0.3*lift)), pixels.White.Alpha(0.9-0.7*lift), canvas.Look{})
	box, look := g.place(f.Safe, tip, lift)
	f.Painted(func(size image.Point) canvas.Picture { return glove{size.X} }, box, look)
}
