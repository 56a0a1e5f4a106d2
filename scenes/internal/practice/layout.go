package practice

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// A layout says where the parts go.
type layout struct {
	host, rule geom.Rect
	bubble     screen.Bubble
	table      geom.Rect // the board, and what is answered with under it
	onward     geom.Rect // the way on, if that is not under the board
}

// fitBubble chooses the longest form of the host's words that fits a room, in the largest type. It returns a bubble at
// the room's top, which is taller than the room if nothing fits.
func (s *Screen) fitBubble(f *ui.Frame, room geom.Rect, largest float64) (b screen.Bubble) {
	for _, b.Words = range s.speech {
		fits := b.Fit(f, room, max(largest*0.7, ui.SmallestText), largest)
		if fits {
			return b
		}
	}
	b.Fit(f, room, ui.SmallestText, ui.SmallestText)
	return b
}

func (s *Screen) layOut(f *ui.Frame, area geom.Rect) layout {
	if f.Wide() {
		return s.beside(f, area)
	}
	return s.behind(f, area)
}

// beside stands the host next to the board, under its words.
func (s *Screen) beside(f *ui.Frame, area geom.Rect) (at layout) {
	gap := f.Pick(16, 10, 6)
	column := area.CutRight(geom.Clamp(area.W*0.28, 196, 350), gap*1.5)
	at.onward = column.CutBottom(f.Pick(68, 58, 50), gap)
	words := column
	words.H *= 0.6
	at.bubble = s.fitBubble(f, words, f.Pick(26, 20, 17))
	at.host = column.CutBottom(geom.Clamp(column.H-at.bubble.Body.H-gap, 0, column.W), gap)
	at.bubble.Body.Y = max(column.Bottom()-at.bubble.Body.H, column.Y)
	at.bubble.Tail = at.bubble.Body.At(0.45, 1).Move(0, -2)
	if s.phase == asking {
		at.rule = area.CutTop(f.Pick(68, 56, ui.Target), gap)
	}
	at.table = area
	return at
}

// behind stands the host behind the table, on the place's horizon where there is room.
func (s *Screen) behind(f *ui.Frame, area geom.Rect) (at layout) {
	const leastTablet, horizon = 560, 0.4
	gap, share, size, ruleHeight := f.Pick(0, 10, 4), f.Pick(0, 0.36, 0.22), f.Pick(0, 20, 16), f.Pick(0, 60, ui.Target)
	if f.Safe.W >= leastTablet {
		share, size, ruleHeight = 0.4, 28, 96
	}
	wall := area
	wall.H = f.Safe.Y + f.Safe.H*horizon - area.Y
	ruleBesideHost := f.Safe.W >= leastTablet && !f.Tight()
	if !ruleBesideHost && s.phase == asking {
		wall.H -= ruleHeight + gap
	}
	words := wall
	at.host = words.CutRight(area.W*share, gap)
	if ruleBesideHost && s.phase == asking {
		at.rule = words.CutBottom(ruleHeight+gap, gap)
		at.rule.H = ruleHeight
	}
	at.bubble = s.fitBubble(f, words, size)
	at.bubble.Body.Y += max(words.H-at.bubble.Body.H, 0) / 2
	at.bubble.Tail = at.bubble.Body.At(1, 0.6).Move(-2, 0)
	area.CutTop(max(wall.H, at.bubble.Body.H), gap)
	if !ruleBesideHost && s.phase == asking {
		at.rule = area.CutTop(ruleHeight, gap)
	}
	at.table = area
	return at
}
