package tablecontrol

import (
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// markInk is neither the gold of the focus nor the green and red of a verdict.
const markInk pixels.Hex = 0xc9b2ff

// CutStrip takes the strip's room from the foot of an area, if it is shown, and returns what draws it.
func (s *Controller) CutStrip(f *ui.Frame, area *geom.Rect) (draw func()) {
	if !s.marks.shown {
		return func() {}
	}
	strip := area.CutBottom(f.Pick(52, 48, ui.Target), f.Pick(16, 12, 6))
	return func() { f.FromLeft(strip, func() { s.drawStrip(f, strip) }) }
}

// drawStrip shows as many numbers as fit, between two arrows if that is not all.
func (s *Controller) drawStrip(f *ui.Frame, r geom.Rect) {
	const widestCell = 58
	counts, highest := s.Game.NumberLine(s.Rules(), s.State())
	inView := min(highest, int(r.W/ui.Target))
	r = r.Within(float64(inView)*widestCell, r.H)
	cells, paged := inView, inView < highest
	if paged {
		inView -= 2
	}
	focus, first := stripIDs.Number(f.State.Focus), s.marks.first
	if first == 0 {
		first = counts[0] - inView + 1 // the numbers still to come are the lower ones
	}
	if focus > 0 {
		first = min(max(first, focus-inView+1), focus)
	}
	first = min(max(first, 1), highest-inView+1)
	last := first + inView - 1
	if focus == 0 {
		focus = min(max(counts[0], first), last)
	}

	f.Panel(r)
	width := r.W / float64(cells)
	turn := func(id input.ID, label lang.Text, symbol canvas.Symbol, to int, more, hasCount bool) {
		cell, ink := r.CutLeft(width, 0), f.Theme.Text
		f.Area(cell, ui.Button{ID: id, Label: label, Reach: ui.ByPointer, Eager: true, Disabled: !more, Do: func() {
			s.turnStrip(to)
		}})
		if !more {
			ink = ink.Alpha(0.25)
		}
		f.Mark(symbol, cell.Centre().Square(18), ink, canvas.Look{})
		if hasCount {
			s.drawCount(f, cell)
		}
	}
	if paged {
		turn("lower-marks", lang.T("strip.lower"), canvas.Previous, max(first-inView, 1), first > 1,
			counts[0] > 0 && counts[0] < first)
	}
	for n := first; n <= last; n++ {
		// One number takes Tab for them all, and pointing leaves the focus with the moves.
		b := ui.Button{
			ID: stripIDs.ID(n), Label: lang.T("strip.number").N(n), Reach: ui.ByPointer, Toggles: true,
			On: slices.Contains(s.marks.numbers, n), Do: func() {
				s.marks.first = first
				s.toggleMark(n)
			},
		}
		if n == focus {
			b.Reach = ui.ByTab
		}
		s.drawNumber(f, r.CutLeft(width, 0), b, n, slices.Contains(counts, n))
	}
	if paged {
		turn("higher-marks", lang.T("strip.higher"), canvas.Next, last+1, last < highest, counts[0] > last)
	}
}

// turnStrip shows the numbers from first on. A focus left on the strip would pull it back.
func (s *Controller) turnStrip(first int) {
	if state := s.shell.State(); stripIDs.Number(state.Focus) > 0 {
		state.Focus = ""
	}
	s.marks.first = first
}

// drawNumber shows a mark as a disc, the focus as a frame, and the count by the game's own piece.
func (s *Controller) drawNumber(f *ui.Frame, cell geom.Rect, b ui.Button, n int, isCount bool) {
	if isCount {
		b.Label = lang.T("strip.number-here").N(n)
		f.Fill(cell.Inset(2, 2), 10, pixels.White.Alpha(0.16))
	}
	focused := f.Area(cell, b)
	t := ui.Type{Size: f.Pick(20, 18, 17), Weight: fonts.Bold, Align: ui.Centre}
	if b.On {
		f.Mark(canvas.Disc, cell.Centre().Square(35), markInk.Colour(), canvas.Look{})
		t.Colour = f.Theme.OnCap
	}
	f.Text(cell, lang.Number(n), t)
	if focused {
		f.Outline(cell.Inset(1, 1), 10, 3, f.Theme.Accent)
	}
	if isCount {
		s.drawCount(f, cell)
	}
}

func (s *Controller) drawCount(f *ui.Frame, cell geom.Rect) {
	s.Game.Emblem(f, cell.At(0.5, 0).Move(0, 1), f.Pick(20, 17, 14))
}
