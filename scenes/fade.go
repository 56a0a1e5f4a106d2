package scenes

import "lastone/internal/ui/anim"

// A fade brings a new screen up from dim. It holds the seconds that it has run.
type fade float64

const fadeOver fade = 0.2

// pass moves the fade on, and reports whether that changed the light. Its first step is one frame at most, since the time
// that a new screen took to paint would use it up, and leave one dim frame as a flash.
func (f *fade) pass(elapsed float64) (changed bool) {
	const frame = 1.0 / 60
	if *f == 0 {
		elapsed = min(elapsed, frame)
	}
	changed = *f < fadeOver
	*f = min(*f+fade(elapsed), fadeOver)
	return changed
}

func (f fade) light() float64 { return anim.Mix(0.3, 1, anim.Out(float64(f/fadeOver))) }
