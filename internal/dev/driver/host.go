package driver

import (
	"cmp"
	"time"

	"lastone/internal/lang"
	"lastone/internal/platform"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// A Host is a platform.Host whose clock and events are set by hand. It records what the game asks of it.
type Host struct {
	Clock    float64
	Screen   platform.Display // but for Pixels, which follow from the size and Scale
	Reloaded platform.Place
	Unseen   bool
	Date     time.Time // what Today gives; a fixed day if it is zero
	Draws    uint32    // what Luck gave last
	Picked   []string  // the texts of the files that the player chooses when asked
	Sheet    bool      // the device has a share sheet
	Prefers  []lang.Tag
	Cells    rune                                    // what ListSeparator gives; a comma if it is zero
	Fetch    func(lang.Info) (*lang.Language, error) // if not nil, takes the place of the built-in catalogues

	Info    lang.Info
	Read    []string // aloud
	Page    platform.Page
	Said    []string
	Sounds  []sound.Effect
	Copied  string
	Shared  string // through the share sheet
	Files   map[string]string
	Printed string // the last page
	Full    bool
	Resting bool

	events []input.Event
}

// Send queues events for the next tick.
func (h *Host) Send(events ...input.Event) { h.events = append(h.events, events...) }

// Now implements platform.Host.
func (h *Host) Now() float64 { return h.Clock }

// FirstSize implements platform.Host.
func (*Host) FirstSize() (w, h float64) { return 0, 0 }

// Measure implements platform.Host.
func (h *Host) Measure(width, height float64) platform.Display {
	display := h.Screen
	if display.Scale == 0 {
		display.Scale = 1
	}
	display.Pixels = platform.PixelSize(width, height, display.Scale)
	return display
}

// Events implements platform.Host.
func (h *Host) Events(into []input.Event) []input.Event {
	into, h.events = append(into, h.events...), h.events[:0]
	return into
}

// Rest implements platform.Host.
func (h *Host) Rest(resting bool) bool {
	h.Resting = resting
	return false
}

// Wake implements platform.Host.
func (*Host) Wake() {}

// Expose implements platform.Host.
func (h *Host) Expose(page platform.Page) { h.Page = page }

// Place implements platform.Host.
func (h *Host) Place() platform.Place { return h.Reloaded }

// Say implements platform.Host.
func (h *Host) Say(line string) { h.Said = append(h.Said, line) }

// Play implements platform.Host.
func (h *Host) Play(effect sound.Effect, _ float64) { h.Sounds = append(h.Sounds, effect) }

// Locales implements platform.Host.
func (h *Host) Locales() []lang.Tag { return h.Prefers }

// ListSeparator implements platform.Host.
func (h *Host) ListSeparator() rune { return cmp.Or(h.Cells, ',') }

// Language implements platform.Host.
func (h *Host) Language(info lang.Info) (*lang.Language, error) {
	if h.Fetch != nil {
		return h.Fetch(info)
	}
	return lang.Load(info)
}

// UseLanguage implements platform.Host.
func (h *Host) UseLanguage(words *lang.Language, _ bool) { h.Info = words.Info }

// ReadAloud implements platform.Host.
func (h *Host) ReadAloud(text string) { h.Read = append(h.Read, text) }

// FullScreen implements platform.Host.
func (h *Host) FullScreen() bool { return h.Full }

// SetFullScreen implements platform.Host.
func (h *Host) SetFullScreen(on bool) { h.Full = on }

// IsSingle implements platform.Host.
func (*Host) IsSingle() bool { return false }

// Link implements platform.Host.
func (*Host) Link(code string) string { return code }

// CopyLink implements platform.Host.
func (h *Host) CopyLink(text string) { h.Copied = text }

// CopyText implements platform.Host.
func (h *Host) CopyText(text string) { h.Copied = text }

// HasShareSheet implements platform.Host.
func (h *Host) HasShareSheet() bool { return h.Sheet }

// ShareLink implements platform.Host.
func (h *Host) ShareLink(link string) { h.Shared = link }

// SaveFile implements platform.Host.
func (h *Host) SaveFile(name, text string) {
	if h.Files == nil {
		h.Files = map[string]string{}
	}
	h.Files[name] = text
}

// Print implements platform.Host.
func (h *Host) Print(_, html string) { h.Printed = html }

// PickFiles implements platform.Host.
func (h *Host) PickFiles(several bool) {
	for i, text := range h.Picked {
		if several || i == 0 {
			h.Send(input.Event{Kind: input.Open, Text: text})
		}
	}
}

// Hidden implements platform.Host.
func (h *Host) Hidden() bool { return h.Unseen }

// Local implements platform.Host.
func (*Host) Local(t time.Time) time.Time { return t.UTC() }

// Luck implements platform.Host. It counts, so that a test can be repeated.
func (h *Host) Luck() uint32 {
	h.Draws++
	return h.Draws
}

// Today implements platform.Host.
func (h *Host) Today() time.Time {
	if h.Date.IsZero() {
		return time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	}
	return h.Date
}
