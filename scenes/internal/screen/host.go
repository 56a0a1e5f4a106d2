package screen

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A HostLayout says where an island's host stands, with its words and what goes by it. An empty part is left out.
type HostLayout struct {
	Figure geom.Rect
	Bubble Bubble
	Onward geom.Rect // the way on, under a host that stands beside the board
	Rule   geom.Rect // under the words of a host that stands behind it
}

// IsUprightTablet reports whether an upright screen has room for the whole of a host and its words.
func IsUprightTablet(f *ui.Frame) bool { return !f.Wide() && f.Safe.W >= 560 }

// CutHostBeside takes the right of a wide area. The speech comes in shorter and shorter forms.
func CutHostBeside(f *ui.Frame, area *geom.Rect, speech ...lang.Text) (at HostLayout) {
	gap := f.Pick(18, 12, 6)
	side := area.CutRight(geom.Clamp(area.W*0.27, 190, 340), f.Pick(24, 16, 10))
	at.Onward = side.CutBottom(f.Pick(68, 58, 50), gap)
	figure := min(side.W*1.15, side.H*f.Pick(0.62, 0.6, 0.45))
	words := side
	words.CutBottom(figure, gap)
	at.Bubble = fitBubble(f, speech, words, max(words.H, side.H*0.6), f.Pick(25, 20, 17))
	at.Figure = side.CutBottom(geom.Clamp(side.H-at.Bubble.body.H-gap, 0, figure), gap)
	at.Bubble.body = side.CutBottom(min(at.Bubble.body.H, side.H), 0)
	at.Bubble.tail = at.Bubble.body.At(0.45, 1).Move(0, -2)
	return at
}

// CutHostBehind takes the top of an upright area, down to a horizon, or further if the words need it. A tablet may
// have room there for a rule of some height.
func CutHostBehind(f *ui.Frame, area *geom.Rect, horizon, ruleHeight float64, speech ...lang.Text) (at HostLayout) {
	gap, share, size, tablet := f.Pick(0, 10, 4), f.Pick(0, 0.33, 0.23), f.Pick(0, 19, 16), IsUprightTablet(f)
	if tablet {
		share, size = 0.4, 28
	}
	usual := horizon - area.Y
	words := geom.Rect{W: area.W*(1-share) - gap, H: usual}
	if tablet && !f.Tight() && ruleHeight > 0 {
		words.H -= ruleHeight + 2*gap
	}
	at.Bubble = fitBubble(f, speech, words, words.H, size)
	height := at.Bubble.body.H
	wall := area.CutTop(max(usual, height), gap)
	at.Figure = wall.CutRight(area.W*share, gap)
	if tablet && ruleHeight > 0 && wall.H-height >= ruleHeight+2*gap {
		at.Rule = wall.CutBottom(ruleHeight+gap, gap)
		at.Rule.H = ruleHeight
	}
	at.Bubble.body = wall.Within(wall.W, height)
	at.Bubble.tail = at.Bubble.body.At(1, 0.6).Move(-2, 0)
	return at
}

// A Bubble is what a host says.
type Bubble struct {
	words lang.Text
	size  float64
	body  geom.Rect
	tail  geom.Point
}

func (b Bubble) style(f *ui.Frame) ui.Type {
	return ui.Type{Size: b.size, Weight: fonts.Bold, Colour: f.Theme.OnCap, Align: ui.Centre}
}

func bubblePadding(f *ui.Frame) float64 { return f.Pick(16, 12, 6) }

// fitBubble first makes the type a little smaller, then lets the bubble outgrow its room up to the tallest, and then
// tries a shorter form. Only the last form gets the smallest type, and may be taller still.
func fitBubble(f *ui.Frame, forms []lang.Text, room geom.Rect, tallest, size float64) (b Bubble) {
	least := max(size*0.7, ui.SmallestText)
	for _, b.words = range forms {
		b.shrink(f, room, size, least)
		if b.body.H <= tallest {
			return b
		}
	}
	room.H = tallest
	b.shrink(f, room, b.size, ui.SmallestText)
	return b
}

// shrink takes the largest type within a range that fits a room, or else the least.
func (b *Bubble) shrink(f *ui.Frame, room geom.Rect, largest, least float64) {
	pad := bubblePadding(f)
	for b.body, b.size = room, largest; ; b.size-- {
		b.body.H = f.Height(b.words, b.style(f), room.W-2*pad) + 2*pad
		if b.body.H <= room.H || b.size-1 < least {
			return
		}
	}
}

// Draw shows nothing if there are no words.
func (b Bubble) Draw(f *ui.Frame) {
	if b.words.Empty() {
		return
	}
	pad := bubblePadding(f)
	f.Bubble(b.body, b.tail.Square(b.size*1.5), f.Pick(22, 20, 12))
	f.Paragraph(b.body.Inset(pad, pad-0.1), b.words, b.style(f))
}
