package pile

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// A stunt is how a party's bomb gets from the box to whoever took the last pebble.
type stunt uint8

const (
	hopping  stunt = iota // in three bounds
	fizzling              // it goes out, and then thinks again
	soaring               // off the top of the window, and down on its mark
	feinting              // it rolls at someone else first
	stunts
)

// The times of a stunt, in seconds since the last pebble landed.
const (
	hushTime   = 0.7 // nothing moves
	arriveTime = 2.0
	windUpTime = 2.5 // the bang

	relightTime = 1.55
)

// cue adds a stunt's sounds to a script, in which it begins at a time.
func (k stunt) cue(script *anim.Script, start float64) {
	script.Play(start, sound.Heartbeat)
	switch k {
	case hopping:
		for i := range 3 {
			script.Play(start+hushTime+(arriveTime-hushTime)*float64(i)/3, sound.Spring)
		}
	case fizzling:
		script.Play(start+hushTime, sound.Fizzle)
		script.Play(start+relightTime, sound.Fuse)
		script.Play(start+arriveTime-0.3, sound.Spring)
	case soaring:
		script.Play(start+hushTime, sound.Climb)
		script.Play(start+arriveTime-0.8, sound.Whistle)
	default:
		script.Play(start+hushTime, sound.Rattle)
		script.Play(start+arriveTime-0.4, sound.Spring)
	}
	script.Play(start+arriveTime, sound.Fuse)
}

// isOut reports whether the fuse seems to have gone out.
func (k stunt) isOut(time float64) bool {
	return k == fizzling && time > hushTime && time < relightTime
}

// A bombRun is the places between which a stunt is done.
type bombRun struct {
	home, victim, decoy geom.Point
	size, ceiling       float64
}

// place is where the bomb is at a time.
func (k stunt) place(run bombRun, time float64) geom.Point {
	leap := func(from geom.Point, length float64) geom.Point {
		share := anim.Span(time, arriveTime-length, length)
		return from.Towards(run.victim, share).Move(0, -run.size*0.7*anim.Arc(share))
	}
	switch k {
	case hopping:
		share := anim.Span(time, hushTime, arriveTime-hushTime)
		return run.home.Towards(run.victim, share).Move(0, -run.size*0.55*anim.Arc(math.Mod(share*3, 1)))
	case fizzling:
		return leap(run.home, 0.3)
	case soaring:
		if rise := anim.Span(time, hushTime, 0.45); rise < 1 {
			return run.home.Towards(geom.Pt(run.home.X, run.ceiling), rise*rise)
		}
		fall := anim.Span(time, arriveTime-0.35, 0.35)
		return geom.Pt(run.victim.X, run.ceiling).Towards(run.victim, fall*fall)
	default:
		near := run.home.Towards(run.decoy, 0.68*anim.InOut(anim.Span(time, hushTime, 0.5)))
		return leap(near.Move(run.size*0.09*anim.Wobble(anim.Span(time, hushTime+0.5, 0.4), 2), 0), 0.4)
	}
}

// duck is how low a player cowers at a time. The others come up once the smoke clears.
func (k stunt) duck(time float64, isDecoy bool) float64 {
	from := arriveTime - 0.3
	if k == feinting && isDecoy {
		from = hushTime + 0.2
	}
	return anim.InOut(anim.Span(time, from, 0.25)) - anim.InOut(anim.Span(time, windUpTime+0.8, 0.4))
}
