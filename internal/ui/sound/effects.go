// Package sound makes the game's effects from sines and noise, and plays them.
// With no device it stays silent and says nothing.
package sound

import (
	"math"
	"math/rand/v2"
)

// Effect is one of the game's sounds.
type Effect uint8

// The effects.
const (
	Silence Effect = iota
	Clink
	Rattle
	Knock
	Hop
	Climb
	Fuse
	Boom
	Win
	Lose
	Refusal
	Focus
	Fanfare
	Heartbeat
	Spring
	Fizzle
	Whistle
	Kaboom
	firstBeeps
	effectCount = firstBeeps + Effect(speakerCount)*Effect(tuneCount)
)

const (
	sampleRate = 44100
	pitches    = 5
)

// variant is one effect at one of its pitches.
type variant struct {
	effect Effect
	pitch  int
}

// vary picks a pitch, so that a repeated sound does not drone.
func vary(effect Effect) variant { return variant{effect, rand.N(pitches)} }

// loudness turns a volume from 0 to 1 into a gain whose steps sound even.
func loudness(volume float64) float64 { return volume * volume }

// compose builds an effect, and returns the peak that it should be scaled to.
func (t *track) compose(effect Effect) (peak float64) {
	switch effect {
	case Clink: // the uneven overtones of a metal disc
		for i, pitch := range []float64{1560, 2350, 3610} {
			t.tone(0, 0.34-0.09*float64(i), 1/float64(1+2*i), pitch, pitch)
			t.tone(0.055, 0.2, 0.3/float64(1+2*i), pitch*1.01, pitch*1.01)
		}
		return 0.3
	case Rattle:
		for i, start := range []float64{0, 0.06, 0.14, 0.19, 0.28, 0.34, 0.39} {
			t.knock(start, 1-0.1*float64(i), 520+380*t.noise.Float64())
		}
		return 0.36
	case Knock:
		t.knock(0, 1, 640)
		return 0.36
	case Hop:
		t.tone(0, 0.08, 1, 520, 400)
		return 0.24
	case Climb:
		t.tone(0, 0.42, 1, 280, 880)
		t.tone(0.1, 0.34, 0.4, 420, 1100)
		return 0.3
	case Fuse:
		for i := range 9 {
			t.hiss(0.045*float64(i), 0.16, 0.5+t.noise.Float64()/2, 2600, 1800)
		}
		return 0.12
	case Boom:
		t.tone(0, 0.9, 1, 110, 20)
		t.hiss(0, 1.5, 1, 700, 50)
		t.hiss(0.12, 1.1, 0.4, 260, 60)
		return 0.7
	case Win:
		for i, pitch := range []float64{523, 659, 784, 1047} {
			t.note(0.11*float64(i), 0.5, 1, pitch)
			t.note(0.46, 1, 0.45, pitch)
		}
		return 0.42
	case Lose:
		for i, pitch := range []float64{392, 349, 311, 262} {
			t.note(0.19*float64(i), 0.5+0.15*float64(i), 1, pitch)
		}
		return 0.34
	case Refusal:
		t.note(0, 0.16, 1, 220)
		t.note(0.11, 0.22, 1, 185)
		return 0.34
	case Fanfare:
		for i, pitch := range []float64{392, 392, 392, 523, 659, 784} {
			t.note(0.12*float64(i), 0.4, 1, pitch)
		}
		for _, pitch := range []float64{262, 523, 659, 784, 1047, 1319} {
			t.note(0.78, 1, 0.5, pitch)
		}
		return 0.5
	case Focus:
		t.tone(0, 0.045, 1, 880, 820)
		return 0.1
	case Heartbeat, Spring, Fizzle, Whistle, Kaboom:
		return t.slapstick(effect)
	default:
		t.beeps(effect)
		return 0.2
	}
}

func (k variant) render() []float32 {
	t := track{bend: 1 + 0.02*float64(k.pitch-pitches/2),
		noise: rand.New(rand.NewPCG(uint64(k.effect), uint64(k.pitch)))}
	peak, loudest := float32(t.compose(k.effect)), float32(0)
	for _, sample := range t.samples {
		if level := float32(math.Abs(float64(sample))); level > loudest {
			loudest = level
		}
	}
	for i := range t.samples {
		t.samples[i] *= peak / loudest
	}
	return t.samples
}
