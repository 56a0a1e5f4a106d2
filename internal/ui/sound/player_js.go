package sound

import (
	"encoding/binary"
	"math"
	"syscall/js"
)

// A Player plays effects through Web Audio, which mixes off the page's thread.
// Its zero value is ready.
type Player struct {
	rendered map[variant]js.Value
}

// Play starts an effect at a volume from 0 to 1. The page drops sounds that
// come before the first key or touch, which browsers would refuse.
func (p *Player) Play(effect Effect, volume float64) {
	k := vary(effect)
	if p.rendered == nil {
		p.rendered = map[variant]js.Value{}
	}
	if _, known := p.rendered[k]; !known {
		samples := k.render()
		data := make([]byte, 0, 4*len(samples))
		for _, sample := range samples {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(sample))
		}
		bytes := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(bytes, data)
		p.rendered[k] = js.Global().Get("Float32Array").New(bytes.Get("buffer"))
	}
	js.Global().Get("lastone").Call("play", p.rendered[k], sampleRate, loudness(volume))
}
