package ui

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/ui/input"
)

// A Stage tells apart the things that one scene offers in turn, such as its tasks or its positions.
type Stage struct {
	Step    int
	Caution Caution
}

// Caution says which presses a stage ignores when it has just appeared.
type Caution uint8

// The cautions.
const (
	UntilPause Caution = iota // those of a burst that began before it
	Briefly                   // the same, but only for a moment, so that quick play goes on
	Fully                     // the same as UntilPause, and for a moment every other press too, but for a lesser action
)

// The guard's times, in seconds.
const (
	// BurstGap is the pause that ends a burst.
	BurstGap  = 0.45
	briefTime = 0.3
	fullTime  = 0.5
)

// sameSpot is how far apart the taps of one burst may land.
const sameSpot = Target

// A Press is a key, or else a tap at a point. A screen reader's press has neither.
type Press struct {
	Key    input.Key
	Tapped bool
	At     geom.Point
	Made   float64 // as in [input.Event]
}

func (p Press) repeats(earlier Press) bool {
	if p.Tapped {
		return earlier.Tapped && p.At.Sub(earlier.At).Len() < sameSpot
	}
	return p.Key != "" && p.Key == earlier.Key
}

// A Guard keeps the extra presses of a burst, which is one key or one spot pressed again and
// again, off whatever has appeared since the burst began. It times presses by when they were
// made, and by its own count of frames where the host cannot tell that.
type Guard struct {
	now float64 // when this frame began

	state    *State // stands for the scene
	stage    Stage
	stageAge float64
	beganAt  float64 // when the frame that first offered the stage began
	shownAt  float64 // when the stage's first picture was finished; infinite until then

	last               Press
	pause              float64 // since that press
	answeredAt         float64 // when the first picture after that press was finished; infinite until then
	target             Description
	newScene, newStage bool // since the last press that counted
}

// Pass begins a frame at a time on the host's clock. It returns what the last frame counts for, which is little
// if it was slow: the presses made during it arrive after it.
func (g *Guard) Pass(now, seconds float64) (counted float64) {
	counted = min(seconds, 0.1)
	g.pause, g.stageAge = g.pause+counted, g.stageAge+counted
	g.now, g.shownAt, g.answeredAt = now, min(g.shownAt, now), min(g.answeredAt, now)
	return counted
}

// Relax is for a game that has gone to rest, whose frames are no longer counted.
func (g *Guard) Relax() { g.pause, g.stageAge = BurstGap, fullTime }

// See takes note of what a frame offers.
func (g *Guard) See(f *Frame) {
	if f.State != g.state || f.Stage != g.stage {
		g.newScene, g.newStage = g.newScene || f.State != g.state, true
		g.state, g.stage, g.stageAge, g.beganAt, g.shownAt = f.State, f.Stage, 0, g.now, math.Inf(1)
	}
}

// Admits reports whether a press counts. target is the control that it would work, or nil.
func (g *Guard) Admits(press Press, target *Node) bool {
	if target == nil {
		target = &Node{}
	}
	pause, age, blind := g.pause, g.stageAge, false
	if press.Made > 0 {
		pause, age = press.Made-g.last.Made, press.Made-g.shownAt
		// A press is still of the burst if the one before it had shown no effect yet, or if this stage did not exist.
		blind = press.Made < max(g.answeredAt, g.beganAt)
	}
	inBurst := press.repeats(g.last) && (pause < BurstGap || blind)
	g.last, g.pause, g.answeredAt = press, 0, math.Inf(1)
	// A lesser action, such as Menu, answers nothing, so a lone press on one that can be seen was meant.
	meant := target.Reach == ByTab && !inBurst && age >= 0
	if g.stage.Caution == Fully && age < fullTime && !meant || inBurst && g.isNew(press, target, age) {
		return false
	}
	g.target, g.newScene, g.newStage = target.Description, false, false
	return true
}

func (g *Guard) isNew(press Press, target *Node, stageAge float64) bool {
	same := target.ID == g.target.ID && !g.newScene
	switch {
	case target.Eager && (same || !press.Tapped):
		return false
	case g.newScene, press.Tapped && !same && g.target.Rect.Has(press.At):
		return true
	default:
		return g.newStage && (g.stage.Caution != Briefly || stageAge < briefTime)
	}
}
