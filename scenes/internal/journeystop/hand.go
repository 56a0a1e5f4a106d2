package journeystop

import (
	"image"
	"math"
	"slices"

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
	if !s.controlsAreNew() || attempt.Outcome != journey.Open || attempt.Chosen != nil || attempt.Match.CanUndo() &&
		attempt.AwaitsMove() {
		return hand{}
	}
	h := hand{shown: true}
	switch kind := s.Activity().Kind; {
	case !s.helpAllowed() || s.usesTheseControls(s.setting.before...):
	case kind == journey.Mark:
		h.target = numberIDs.ID(s.Activity().Traps()[0])
	case kind == journey.Handle:
		h.target = numberIDs.ID(attempt.RightNumbers()[0])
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
func (h *hand) draw(f *ui.Frame, nodes []ui.Node) {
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
	g := clearestGrip(f.Safe, targets, f.Pick(76, 64, 44), func(box geom.Rect) float64 { return hidden(f, nodes, box) })
	tip := g.rest(targets).Towards(targets[len(targets)-1].At(g.spot.X, g.spot.Y), anim.Arc(t))
	lift := math.Abs(math.Sin(t * 4 * math.Pi))
	f.Mark(canvas.Ring, tip.Square(g.size*(0.4+0.3*lift)), pixels.White.Alpha(0.9-0.7*lift), canvas.Look{})
	box, look := g.place(f.Safe, tip, lift)
	f.Painted(func(size image.Point) canvas.Picture { return glove{size.X} }, box, look)
}

// hidden weighs what lies under a box: words most, then the lesser actions, and the activity's own controls a little.
func hidden(f *ui.Frame, own []ui.Node, box geom.Rect) (area float64) {
	box = f.Placed(box)
	add := func(r geom.Rect, weight float64) {
		if under := box.Intersect(r); !under.Empty() {
			area += under.W * under.H * weight
		}
	}
	for _, text := range f.Texts {
		add(text.Rect, 1)
	}
	for _, n := range f.Nodes {
		switch {
		case !n.Focusable():
		case slices.ContainsFunc(own, func(other ui.Node) bool { return other.ID == n.ID }):
			add(n.Rect, 0.001)
		default:
			add(n.Rect, 0.25)
		}
	}
	return area
}

// A grip is a way to point at controls.
type grip struct {
	spot      geom.Point // on each control, in shares of its sides
	fromAbove bool
	size      float64
}

// clearestGrip is the way of pointing that hides least once it rests. The glove shrinks only to keep off words.
func clearestGrip(screen geom.Rect, targets []geom.Rect, size float64, hides func(geom.Rect) float64) (best grip) {
	across := []float64{0.88, 0.7, 0.5, 0.1}
	if len(targets) > 1 {
		across = []float64{0.5} // anywhere else, it would rest on one of them
	}
	const shrinking, offCentre = 20, 3 // in the measure of what is hidden
	least := math.Inf(1)
	for _, scale := range []float64{1, 0.75} {
		for _, down := range []float64{0.72, 0.88, 0.28, 0.12, 0.5} {
			for _, x := range across {
				for _, fromAbove := range []bool{false, true} {
					g := grip{geom.Pt(x, down), fromAbove, size * scale}
					box, _ := g.place(screen, g.rest(targets), 0)
					cost := hides(box.Inset(box.W*0.06, 0)) + (1-scale)*shrinking + math.Abs(x-0.5)*offCentre
					if !g.fits(screen, targets) {
						cost += screen.W * screen.H
					}
					if cost < least {
						best, least = g, cost
					}
				}
			}
		}
	}
	return best
}

func (g grip) rest(targets []geom.Rect) geom.Point {
	return targets[0].At(g.spot.X, g.spot.Y).Towards(targets[min(1, len(targets)-1)].At(g.spot.X, g.spot.Y), 0.5)
}

// fits reports whether the screen has the height for a lifted glove at the first target and the last.
func (g grip) fits(screen geom.Rect, targets []geom.Rect) bool {
	const reach = 1.1 // from the tip to the wrist, in the glove's sizes
	first, last := targets[0].At(0, g.spot.Y).Y, targets[len(targets)-1].At(0, g.spot.Y).Y
	if g.fromAbove {
		return min(first, last)-g.size*reach >= screen.Y
	}
	return max(first, last)+g.size*reach <= screen.Bottom()
}

// place keeps a glove whole on a screen.
func (g grip) place(screen geom.Rect, tip geom.Point, lift float64) (box geom.Rect, look canvas.Look) {
	wrist := geom.Pt(0.2+lift*0.1, 0.44+lift*0.16).Mul(g.size)
	if g.fromAbove {
		wrist, look.Angle = wrist.Mul(-1), math.Pi
	}
	at, room := tip.Add(wrist), screen.Inset(g.size/2, g.size/2)
	return geom.Pt(geom.Clamp(at.X, room.X, room.Right()), geom.Clamp(at.Y, room.Y, room.Bottom())).Square(g.size), look
}

// A glove points up, with its fingertip near the top left of a square.
type glove struct{ size int }

func (g glove) Paint() *image.RGBA {
	const ink pixels.Hex = 0x1c2430
	scale := float64(g.size)
	return pixels.Paint(g.size, g.size, func(at geom.Point) pixels.Colour {
		p := at.Mul(1 / scale)
		limb := func(x1, y1, x2, y2, radius float64) float64 {
			return pixels.Segment(p, geom.Pt(x1, y1), geom.Pt(x2, y2)) - radius
		}
		away := min(limb(0.3, 0.13, 0.38, 0.6, 0.08), limb(0.5, 0.42, 0.52, 0.6, 0.075), limb(0.64, 0.44, 0.65, 0.6, 0.075),
			limb(0.77, 0.49, 0.76, 0.64, 0.07), limb(0.17, 0.58, 0.38, 0.77, 0.075), limb(0.5, 0.72, 0.63, 0.71, 0.2))
		skin := pixels.White.To(0xd5dbe6, pixels.Smooth(0.4, 1, p.Y))
		return ink.Colour().To(skin, pixels.Cover(away*scale)).Alpha(pixels.Cover((away - 0.035) * scale))
	})
}
