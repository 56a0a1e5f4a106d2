package journeystop

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
)

// A layout says where the parts of a stop go. An empty one is left out.
type layout struct {
	header, footer geom.Rect // the footer has the lesser actions, which otherwise share the header
	rule           geom.Rect
	bubble, robots geom.Rect
	tail           geom.Point
	speechSize     float64
	table          geom.Rect // the board, and what is answered with under it
	onward         geom.Rect // the way on, if that is not under the board
}

// leastTablet is the narrowest upright screen that is laid out as a tablet.
const leastTablet = 560

// horizon is where the place's ground begins, as a share of the height. It depends on the screen alone, so that the
// backdrop is painted once.
func horizon(f *ui.Frame) float64 {
	switch {
	case f.Wide():
		return 0.42
	case f.Safe.W >= leastTablet:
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
	at.speechSize = f.Pick(25, 20, 17)
	at.header = area.CutTop(f.Pick(60, 48, ui.Target), gap)
	side := area.CutRight(geom.Clamp(area.W*0.27, 190, 340), f.Pick(24, 16, 10))
	if !f.Tight() {
		at.footer = area.CutBottom(ui.Target, gap)
	}
	if f.Roomy() {
		beside := at.header
		beside.W = area.W
		at.rule = beside.CutRight(area.W*0.42, 0)
	}
	at.table, at.onward = area, side.CutBottom(f.Pick(68, 58, 50), gap)
	figure := min(side.W*1.15, side.H*f.Pick(0.62, 0.6, 0.45))
	height := s.bubbleHeight(f, at.speechSize, side.W, side.H-figure-gap)
	at.robots = side.CutBottom(geom.Clamp(side.H-height-gap, 0, figure), gap)
	at.bubble = side.CutBottom(min(height, side.H), 0)
	at.tail = at.bubble.At(0.45, 1).Move(0, -2)
	return at
}

// layOutUpright has the host behind the table, with its bubble beside it. A tablet has room for the whole of both.
func (s *Screen) layOutUpright(f *ui.Frame, area geom.Rect) (at layout) {
	gap, tablet := f.Pick(0, 10, 4), f.Safe.W >= leastTablet
	at.header = area.CutTop(f.Pick(0, 48, ui.Target), gap)
	if !f.Tight() {
		at.footer = area.CutBottom(ui.Target, gap)
	}
	usual, share := f.Safe.Y+f.Safe.H*horizon(f)-area.Y, f.Pick(0, 0.33, 0.23)
	at.speechSize = f.Pick(0, 19, 16)
	if tablet {
		at.speechSize, share = 28, 0.4
	}
	width, most := area.W*(1-share)-gap, usual
	const ruleHeight = 60
	if tablet && !f.Tight() {
		most -= ruleHeight + 2*gap
	}
	height := s.bubbleHeight(f, at.speechSize, width, most)
	stage := area.CutTop(max(usual, height), gap)
	at.robots = stage.CutRight(area.W*share, gap)
	if stage.H-height >= ruleHeight+2*gap && tablet {
		at.rule = stage.CutBottom(ruleHeight+gap, gap)
		at.rule.H = ruleHeight
	} else if area.H > 480 && s.phase == asking {
		at.rule = area.CutTop(ruleHeight, gap)
	}
	at.bubble, at.table = stage.Within(stage.W, height), area
	at.tail = at.bubble.At(1, 0.6).Move(-2, 0)
	return at
}
