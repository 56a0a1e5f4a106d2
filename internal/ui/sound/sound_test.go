//go:build !js

package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

// brightness estimates the pitch around which a sound's energy lies, from how fast it changes.
func brightness(samples []float32) float64 {
	var energy, change float64
	for i := 1; i < len(samples); i++ {
		energy += math.Pow(float64(samples[i]), 2)
		change += math.Pow(float64(samples[i]-samples[i-1]), 2)
	}
	return math.Sqrt(change/energy) * sampleRate / (2 * math.Pi)
}

func TestEffectsAreGentleAndVaried(t *testing.T) {
	if testing.Short() {
		t.Skip("it renders every sound")
	}
	for effect := Clink; effect < effectCount; effect++ {
		for pitch := range pitches {
			samples := variant{effect, pitch}.render()
			peak := max(slices.Max(samples), -slices.Min(samples))
			edge := max(math.Abs(float64(samples[0])), math.Abs(float64(samples[len(samples)-1])))
			// The player lets the device sleep two seconds after the last sound began.
			if peak < 0.05 || peak > 0.71 || edge > 0.001 || brightness(samples) > 3000 ||
				len(samples) > 2*sampleRate*0.9 {
				t.Errorf("effect %d: peak %.2f, edge %.4f, brightness %.0f Hz, %d samples", effect, peak, edge,
					brightness(samples), len(samples))
			}
		}
		if slices.Equal(variant{effect, 0}.render(), variant{effect, 1}.render()) {
			t.Errorf("effect %d does not vary", effect)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	var voices mixer
	for effect := Clink; effect < effectCount; effect++ {
		voices.start(variant{effect, 0}.render(), 1)
	}
	out := make([]byte, 4*2*sampleRate)
	if n, err := voices.Read(out); n != len(out) || err != nil || len(voices.voices) != 0 {
		t.Fatalf("read %d bytes, %v, with %d voices left", n, err, len(voices.voices))
	}
	peak := 0.0
	for sample := range slices.Chunk(out, 4) {
		peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(sample)))))
	}
	if peak < 0.5 || peak >= 1 {
		t.Errorf("the mix peaks at %f", peak)
	}
}
