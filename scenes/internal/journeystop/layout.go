package journeystop

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// A layout says where the parts of a stop go. An empty one is left out.
type layout struct {
	screen.HostLayout
	header, footer geom.Rect // the footer has the lesser actions, which otherwise share the header
	table          geom.Rect // the board, and what is answered with under it
}

// horizon is where the place's ground begins, as a share of the height. It depends on the screen alone, so that the
// backdrop is painted once.
func horizon(f *ui.Frame) float64 {
	switch {
	case f.Wide():
		return 0.42
	case screen.IsUprightTablet(f):
		return 0.39
	default:
		return f.Pick(0, 0.29, 0.3)
	}
}

func (s *Screen) layOut(f *ui.Frame, area geom.Rect) layout {
	if f.Wide() {
		return s.layOutWide(f, area)
	}
	return s.layOutUpright(f, area)
}

// layOutWide has the board on the left, and the host beside it under its bubble.
func (s *Screen) layOutWide(f *ui.Frame, area geom.Rect) (at layout) {
	gap := f.Pick(18, 12, 6)
	at.header = area.CutTop(f.Pick(60, 48, ui.Target), gap)
	at.HostLayout = screen.CutHostBeside(f, &area, s.speech.words)
	if !f.Tight() {
		at.footer = area.CutBottom(ui.Target, gap)
	}
	if f.Roomy() {
		beside := at.header
		beside.W = area.W
		at.Rule = beside.CutRight(area.W*0.42, 0)
	}
	at.table = area
	return at
}

// layOutUpright has the host behind the table, with its bubble beside it.
func (s *Screen) layOutUpright(f *ui.Frame, area geom.Rect) (at layout) {
	const ruleHeight = 60
	gap := f.Pick(0, 10, 4)
	at.header = area.CutTop(f.Pick(0, 48, ui.Target), gap)
	if !f.Tight() {
		at.footer = area.CutBottom(ui.Target, gap)
	}
	at.HostLayout = screen.CutHostBehind(f, &area, f.Safe.Y+f.Safe.H*horizon(f), ruleHeight, s.speech.words)
	if at.Rule.Empty() && area.H > 480 && s.phase == asking {
		at.Rule = area.CutTop(ruleHeight, gap)
	}
	at.table = area
	return at
}
