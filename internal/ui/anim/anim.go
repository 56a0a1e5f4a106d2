// Package anim has easing and scripts, all as functions of time in seconds.
package anim

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui/sound"
)

// Span is how far t has come through a stretch of time, from 0 to 1.
func Span(t, start, length float64) float64 { return geom.Clamp((t-start)/length, 0, 1) }

// Mix is the value that is the share t of the way from a to b.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Out starts fast and comes gently to rest.
func Out(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// InOut starts and ends gently.
func InOut(t float64) float64 { return t * t * (3 - 2*t) }

// Overshoot goes a little past 1 before it rests there.
func Overshoot(t float64) float64 { return 1 + (t-1)*(t-1)*(2.7*(t-1)+1.7) }

// Arc rises from 0 to 1 and falls back, as a thrown thing does.
func Arc(t float64) float64 { return 4 * t * (1 - t) }

// Drop is the height of a thing that falls from 1, lands at DropLands and bounces twice.
func Drop(t float64) float64 {
	switch {
	case t < DropLands:
		return 1 - t*t/(DropLands*DropLands)
	case t < 0.84:
		return 0.16 * Arc(Span(t, DropLands, 0.84-DropLands))
	default:
		return 0.04 * Arc(Span(t, 0.84, 0.16))
	}
}

// DropLands is when Drop first reaches the ground.
const DropLands = 0.55

// Wobble swings between -1 and 1 a number of times, dying away.
func Wobble(t, swings float64) float64 { return math.Sin(t*swings*2*math.Pi) * (1 - t) }

// A Cue is something to be said or heard at a time.
type Cue struct {
	At    float64
	Lines []lang.Text
	Sound sound.Effect
}

// A Script is the length of an animation and its cues. Since talk and sound are
// cues, nothing is told before it is shown.
type Script struct {
	Length float64
	Cues   []Cue
}

// Say adds lines of talk.
func (s *Script) Say(at float64, lines ...lang.Text) {
	s.Cues = append(s.Cues, Cue{At: at, Lines: lines})
}

// Play adds a sound.
func (s *Script) Play(at float64, effect sound.Effect) {
	s.Cues = append(s.Cues, Cue{At: at, Sound: effect})
}

// Due calls fire, in the order of their adding, for the cues after one time and up to another.
func (s *Script) Due(after, upTo float64, fire func(Cue)) {
	for _, cue := range s.Cues {
		if cue.At > after && cue.At <= upTo {
			fire(cue)
		}
	}
}

// A Glide is a value that moves to each new target in a fixed time. The zero value rests at 0.
type Glide struct {
	from, to      float64
	since, length float64
}

// At is the value at a time.
func (g *Glide) At(now float64) float64 {
	if !g.Moving(now) {
		return g.to
	}
	return Mix(g.from, g.to, Out(Span(now, g.since, g.length)))
}

// Moving reports whether the value is still on its way.
func (g *Glide) Moving(now float64) bool { return now < g.since+g.length }

// Aim sets the target, which is reached after length seconds.
func (g *Glide) Aim(to, now, length float64) {
	if to != g.to {
		*g = Glide{from: g.At(now), to: to, since: now, length: length}
	}
}
