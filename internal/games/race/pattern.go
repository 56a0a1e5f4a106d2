package race

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// drawPattern shows the dice's faces in place of the track, while a hint or a review asks for it and they can be
// read. It reports whether it did.
func (b *board) drawPattern(f *ui.Frame, s table.Snapshot, area geom.Rect, chosen int) bool {
	if !s.Pattern || !picks(b.rules) || s.Moving || s.Quiz != nil || s.State.Over() {
		return false
	}
	p := picture{kind: trick.Faces, rules: b.rules, tokens: s.Tokens, atTable: true}
	view := game.View{History: s.History, Shown: s.Shown, Aided: true, Aim: engine.Move{Die: chosen}}
	room := area.Inset(8, 4)
	if room.Empty() || !p.layOutAided(room, view).legible() {
		return false
	}
	f.Panel(area)
	listed := len(f.Nodes)
	p.Position(f, room, view)
	f.Nodes = f.Nodes[:listed] // the seats and the tray already tell the points and each die's reach
	return true
}

// legible reports whether the strips are tall enough for their numbers, and their faces wide enough to tell apart.
func (a aidedRace) legible() bool {
	const leastBand, leastFace = 18, 4
	for _, s := range a.strips {
		if s.past() > 0 && a.spill < leastFace {
			return false
		}
	}
	return a.band(0).H >= leastBand && a.pitch >= leastFace
}
