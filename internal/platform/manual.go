package platform

import (
	"time"

	"lastone/internal/input"
	"lastone/internal/sound"
)

// Manual is a Host whose clock and events are set by hand. It records what the game asks of it.
type Manual struct {
	Clock    float64
	Screen   Display // but for Pixels, which follow from the size and Scale
	Reloaded Place
	Unseen   bool

	Page    Page
	Said    []string
	Sounds  []sound.Effect
	Copied  string
	Files   map[string]string
	Full    bool
	Resting bool

	inbox inbox
}

// Send queues events for the next tick.
func (m *Manual) Send(events ...input.Event) { m.inbox.put(events...) }

// Now implements Host.
func (m *Manual) Now() float64 { return m.Clock }

// FirstSize implements Host.
func (*Manual) FirstSize() (w, h float64) { return 0, 0 }

// Measure implements Host.
func (m *Manual) Measure(w, h float64) Display {
	display := m.Screen
	if display.Scale == 0 {
		display.Scale = 1
	}
	display.Pixels = pixelSize(w, h, display.Scale)
	return display
}

// Events implements Host.
func (m *Manual) Events(into []input.Event) []input.Event { return m.inbox.drain(into) }

// Rest implements Host.
func (m *Manual) Rest(resting bool) bool {
	m.Resting = resting
	return false
}

// Wake implements Host.
func (*Manual) Wake() {}

// Expose implements Host.
func (m *Manual) Expose(page Page) { m.Page = page }

// Place implements Host.
func (m *Manual) Place() Place { return m.Reloaded }

// Say implements Host.
func (m *Manual) Say(line string) { m.Said = append(m.Said, line) }

// Play implements Host.
func (m *Manual) Play(effect sound.Effect, _ float64) { m.Sounds = append(m.Sounds, effect) }

// FullScreen implements Host.
func (m *Manual) FullScreen() bool { return m.Full }

// SetFullScreen implements Host.
func (m *Manual) SetFullScreen(on bool) { m.Full = on }

// Link implements Host.
func (*Manual) Link(code string) string { return code }

// Copy implements Host.
func (m *Manual) Copy(text string) { m.Copied = text }

// SaveFile implements Host.
func (m *Manual) SaveFile(name, text string) {
	if m.Files == nil {
		m.Files = map[string]string{}
	}
	m.Files[name] = text
}

// Hidden implements Host.
func (m *Manual) Hidden() bool { return m.Unseen }

// Local implements Host.
func (*Manual) Local(t time.Time) time.Time { return t.UTC() }
