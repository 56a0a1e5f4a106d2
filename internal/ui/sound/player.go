//go:build !js

package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// A Player plays effects. Its zero value is ready, and opens the device at the first sound.
type Player struct {
	once     sync.Once
	requests chan request
}

type request struct {
	variant variant
	gain    float64
	at      time.Time
}

// Play starts an effect at a volume from 0 to 1. It never waits.
func (p *Player) Play(effect Effect, volume float64) {
	p.once.Do(func() {
		p.requests = make(chan request, 16)
		go serve(p.requests)
	})
	select {
	case p.requests <- request{vary(effect), loudness(volume), time.Now()}:
	default: // there is no device, or it is behind
	}
}

func serve(requests <-chan request) {
	const latency, stale, linger = 40 * time.Millisecond, 300 * time.Millisecond, 2 * time.Second
	silenceDriverLog()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: latency,
	})
	if err != nil {
		return
	}
	<-ready
	var voices mixer
	output := device.NewPlayer(&voices)
	output.SetBufferSize(int(4 * sampleRate * latency.Seconds()))
	rendered := map[variant][]float32{}
	idle := time.NewTimer(linger)
	// An error at any point shows in Err, and leaves the game silent.
	for device.Err() == nil {
		select {
		case r := <-requests:
			if rendered[r.variant] == nil {
				rendered[r.variant] = r.variant.render()
			}
			if time.Since(r.at) < stale {
				voices.start(rendered[r.variant], r.gain)
			}
			_ = device.Resume()
			output.Play()
			idle.Reset(linger)
		case <-idle.C: // an open device costs processor even when it plays nothing
			output.Pause()
			_ = device.Suspend()
		}
	}
}

// mixer is an endless stream of the sum of its voices.
type mixer struct {
	mu     sync.Mutex
	voices []voice
}

type voice struct {
	rest []float32
	gain float64
}

func (m *mixer) start(samples []float32, gain float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = append(m.voices, voice{samples, gain})
}

func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / 4
	for i := range count {
		sum := 0.0
		for _, v := range m.voices {
			if i < len(v.rest) {
				sum += v.gain * float64(v.rest[i])
			}
		}
		// tanh rounds off a pile of sounds that would otherwise clip.
		binary.LittleEndian.PutUint32(out[4*i:], math.Float32bits(float32(math.Tanh(sum))))
	}
	for i, v := range m.voices {
		m.voices[i].rest = v.rest[min(count, len(v.rest)):]
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return len(v.rest) == 0 })
	return 4 * count, nil
}
