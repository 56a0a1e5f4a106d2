package ui

import (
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
	Fully                     // the same as UntilPause, and every other press for a moment too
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
}

func (p Press) repeats(earlier Press) bool {
	if p.Tapped {
		return earlier.Tapped && p.At.Sub(earlier.At).Len() < sameSpot
	}
	return p.Key != "" && p.Key == earlier.Key
}

// A Guard keeps the extra presses of a burst, which is one key or one spot pressed again and
// again, off whatever has appeared since the burst began.
type Guard struct {
	state    *State // stands for the scene
	stage    Stage
	stageAge float64

	last               Press
	pause              float64 // since that press
	target             Description
	newScene, newStage bool // since the last press that counted
}

// Pass lets time go by. A slow frame counts for little: the presses made during it arrive after it.
func (g *Guard) Pass(seconds float64) {
	seconds = min(seconds, 0.1)
	g.pause, g.stageAge = g.pause+seconds, g.stageAge+seconds
}

// Relax is for a game that has gone to rest, whose clock no longer runs.
func (g *Guard) Relax() { g.last, g.stageAge = Press{}, fullTime }

// See takes note of what a frame offers.
func (g *Guard) See(f *Frame) {
	if f.State != g.state || f.Stage != g.stage {
		g.newScene, g.newStage = g.newScene || f.State != g.state, true
		g.state, g.stage, g.stageAge = f.State, f.Stage, 0
	}
}

// Admits reports whether a press counts. target is the control that it would work, or nil.
func (g *Guard) Admits(press Press, target *Node) bool {
	if target == nil {
		target = &Node{}
	}
	inBurst := press.repeats(g.last) && g.pause < BurstGap
	g.last, g.pause = press, 0
	if g.stage.Caution == Fully && g.stageAge < fullTime || inBurst && g.isNew(press, target) {
		return false
	}
	g.target, g.newScene, g.newStage = target.Description, false, false
	return true
}

func (g *Guard) isNew(press Press, target *Node) bool {
	same := target.ID == g.target.ID && !g.newScene
	switch {
	case target.Eager && (same || !press.Tapped):
		return false
	case g.newScene, press.Tapped && !same && g.target.Rect.Has(press.At):
		return true
	default:
		return g.newStage && (g.stage.Caution != Briefly || g.stageAge < briefTime)
	}
}
