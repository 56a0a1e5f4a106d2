package table

import (
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// drawLatest is the talk where it has no panel: the last line, and the one before if that fits too.
func (t *Table) drawLatest(f *ui.Frame, at *Places) {
	last, r := len(t.talk)-1, at.line
	if last < 0 {
		return
	}
	style := ui.Type{Size: f.Pick(19, 18, 15), Weight: fonts.Medium, Align: ui.Centre, Elides: true}
	if last > 0 && !f.Roomy() && !at.TellsMove && f.Width(t.talk[last], style) <= r.W {
		f.Text(r.CutTop(r.H/2, 0), t.talk[last-1], ui.Type{Size: style.Size - 1, Align: ui.Centre, Elides: true})
	}
	f.Wrapped(r, t.talk[last], style)
}

// drawTalk shows as many of the latest lines as fit. Screen readers have them all in their log.
func (t *Table) drawTalk(f *ui.Frame, r geom.Rect) {
	f.Panel(r)
	room := r.Inset(f.Pick(18, 14, 10), f.Pick(8, 8, 6))
	style := func(i int) ui.Type {
		if i == len(t.talk)-1 {
			return ui.Type{Size: f.Pick(15, 15, 14), Weight: fonts.Bold, Elides: true}
		}
		return ui.Type{Size: f.Pick(15, 15, 14), Colour: f.Theme.Quiet, Elides: true}
	}
	height := func(i int) float64 { return f.Height(t.talk[i], style(i), room.W) + 3 }
	first := len(t.talk)
	for spare := room.H; first > 0 && (first == len(t.talk) || height(first-1) <= spare); first-- {
		spare -= height(first - 1)
	}
	for i := first; i < len(t.talk); i++ {
		f.Wrapped(room.CutTop(height(i), 0), t.talk[i], style(i))
	}
}
