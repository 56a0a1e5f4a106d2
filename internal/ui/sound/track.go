package sound

import (
	"math"
	"math/cmplx"
	"math/rand/v2"

	"lastone/internal/gfx/pixels"
)

// track is a sound being built. Times are in seconds and pitches in hertz.
type track struct {
	samples []float32
	bend    float64
	noise   *rand.Rand
}

// add mixes in a wave, which it asks for each sample in turn. A browser builds a sound as it is first played, on the
// page's own thread, so sines and powers are stepped by multiplying.
func (t *track) add(start, length, gain float64, wave func() float64) {
	pixels.GiveWay()
	const attack, decay = 0.003 * sampleRate, 5.5
	first, count := samplesIn(start), samplesIn(length)
	t.samples = append(t.samples, make([]float32, max(first+count-len(t.samples), 0))...)
	fall := math.Exp(-decay / float64(count))
	for i := range count {
		share := float64(i) / float64(count)
		// A short rise and a fall to exactly nothing keep clicks out.
		envelope := pixels.Unit(float64(i)/attack) * (1 - share)
		t.samples[first+i] += float32(gain * envelope * wave())
		gain *= fall
	}
}

func samplesIn(seconds float64) int { return int(seconds * sampleRate) }

// slide gives a sliding pitch as the angle of its first sample, and how much each sample adds to that.
func (t *track) slide(length, from, to float64) (first, growth float64) {
	perHertz := 2 * math.Pi * t.bend / sampleRate
	return from * perHertz, (to - from) * perHertz / float64(samplesIn(length))
}

// tone adds a sine that slides from one pitch to another.
func (t *track) tone(start, length, gain, from, to float64) {
	first, growth := t.slide(length, from, to)
	phase, turn, quickening := complex(1, 0), cmplx.Rect(1, first), cmplx.Rect(1, growth)
	t.add(start, length, gain, func() float64 {
		phase, turn = phase*turn, turn*quickening
		return imag(phase)
	})
}

// note adds a soft mallet note.
func (t *track) note(start, length, gain, pitch float64) {
	t.tone(start, length, gain, pitch, pitch)
	t.tone(start, length/2, gain/4, 2*pitch, 2*pitch)
	t.tone(start, length/5, gain/8, 4*pitch, 4*pitch)
}

// hiss adds noise, filtered twice below a pitch that slides.
func (t *track) hiss(start, length, gain, from, to float64) {
	var once, twice float64
	first, growth := t.slide(length, from, to)
	kept, change := math.Exp(-first), math.Exp(-growth)
	t.add(start, length, gain, func() float64 {
		k := 1 - kept
		kept *= change
		once += k * (2*t.noise.Float64() - 1 - once)
		twice += k * (once - twice)
		return twice / math.Sqrt(k)
	})
}

func (t *track) knock(start, gain, pitch float64) {
	t.tone(start, 0.07, gain, pitch, pitch*0.8)
	t.tone(start, 0.03, gain/2, pitch*2.7, pitch*2.4)
	t.hiss(start, 0.025, gain/2, 2400, 900)
}
