package practice

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// cutHost takes room from an area for the host, and for the rule while a question is asked.
func (s *Screen) cutHost(f *ui.Frame, area *geom.Rect) (at screen.HostLayout) {
	gap, ruleHeight := f.Pick(16, 10, 4), f.Pick(68, 60, ui.Target)
	if s.phase != asking {
		gap, ruleHeight = 0, 0
	}
	switch horizon := f.Safe.Y + f.Safe.H*screen.Horizon; {
	case f.Wide():
		at = screen.CutHostBeside(f, area, s.speech...)
	case screen.IsUprightTablet(f) && !f.Tight():
		at = screen.CutHostBehind(f, area, horizon, ruleHeight*1.6, s.speech...)
	default:
		at = screen.CutHostBehind(f, area, horizon-ruleHeight-gap, 0, s.speech...)
	}
	if at.Rule.Empty() {
		at.Rule = area.CutTop(ruleHeight, gap)
	}
	return at
}
