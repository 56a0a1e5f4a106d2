package screen

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A Bubble is what a host says beside a board, in type of some size.
type Bubble struct {
	Words lang.Text
	Size  float64
	Body  geom.Rect
	Tail  geom.Point
}

func (b Bubble) style(f *ui.Frame) ui.Type {
	return ui.Type{Size: b.Size, Weight: fonts.Bold, Colour: f.Theme.OnCap, Align: ui.Centre}
}

func bubblePadding(f *ui.Frame) float64 { return f.Pick(16, 12, 6) }

// Fit gives the bubble the top of a room, in the largest type within a range that fits. If none does, it reports
// false, and the bubble has the least type and is taller than the room.
func (b *Bubble) Fit(f *ui.Frame, room geom.Rect, least, largest float64) bool {
	pad := bubblePadding(f)
	for b.Body, b.Size = room, largest; ; b.Size-- {
		b.Body.H = f.Height(b.Words, b.style(f), room.W-2*pad) + 2*pad
		if fits := b.Body.H <= room.H; fits || b.Size-1 < least {
			return fits
		}
	}
}

// Draw shows nothing if there are no words.
func (b Bubble) Draw(f *ui.Frame) {
	if b.Words.Empty() {
		return
	}
	pad := bubblePadding(f)
	f.Bubble(b.Body, b.Tail.Square(b.Size*1.5), f.Pick(22, 20, 12))
	f.Paragraph(b.Body.Inset(pad, pad-0.1), b.Words, b.style(f))
}
