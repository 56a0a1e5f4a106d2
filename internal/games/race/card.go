package race

import (
	"math"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

// drawCard asks the latest roll's sum once the die has stopped, and answers it once the pawn has.
func drawCard(f *ui.Frame, s table.Snapshot, r geom.Rect) {
	f.Panel(r)
	room := r.Inset(geom.Clamp(r.H*0.2, 8, 14), min(r.H*0.08, 6))
	quiet := ui.Type{Size: geom.Clamp(math.Floor(r.H*0.26), 14, 17), Colour: f.Theme.Quiet, Elides: true}
	bold := ui.Type{Size: quiet.Size, Weight: fonts.Bold, Elides: true}
	turn := lang.T("dice.turn").N(s.State.Round)
	last, rolled := latest(s)
	if r.W > 420 || !rolled {
		room.CutLeft(f.Text(room, turn, bold), 22)
	}
	switch {
	case !rolled:
		f.Text(room, f.FirstFitting(room.W, quiet, lang.T("dice.die").N(s.Rules.Faces), lang.Die(s.Rules.Faces)), quiet)
	case last.now >= last.landed:
		drawRoll(f, room, talk.Name(s.Rules, last.Seat), last, quiet)
	case last.now >= last.thrown:
		f.Text(room, lang.T("dice.rolling"), quiet)
	}
}

// drawRoll tells who rolled what: beside the sum, or above it on a narrow card.
func drawRoll(f *ui.Frame, room geom.Rect, name lang.Text, r roll, quiet ui.Type) {
	const leastBeside = 300
	word, action := lang.T("dice.subtracting"), ui.Type{Size: quiet.Size, Weight: fonts.Bold, Colour: f.Theme.Good}
	if r.Added() {
		word, action.Colour = lang.T("dice.adding"), f.Theme.Warning
	}
	style := ui.Type{Size: geom.Clamp(math.Floor(min(room.H*0.6, room.W*0.09)), 17, 32), Weight: fonts.Bold}
	var box geom.Rect
	if twoLines := room.H >= 38; twoLines && room.W < leastBeside {
		box = room.CutBottom(room.H*0.56, 0)
		style.Size = max(math.Floor(min(box.H*0.86, box.W*0.14)), 17)
	} else {
		box = room.CutRight(f.Width(lang.Raw(sum(r.Step)), style)+3, 8)
		if twoLines {
			f.Text(room.CutBottom(room.H/2, 0), f.FirstFitting(room.W, action, word), action)
		}
	}
	if r.now < r.arrived {
		style.Colour = f.Theme.Accent
	}
	f.Text(box, r.sum(), style)
	who := lang.T("dice.rolled").N(r.Number)
	switch spare := room.W - f.Width(who.Raw("name", ""), quiet) - 1; {
	case f.Width(who.With("name", name), quiet) <= room.W: // an elided name is plain text, and no longer the reader
		f.Text(room, who.With("name", name), quiet)
	case spare >= 24 && f.Width(name, quiet) > spare:
		f.Text(room, who.With("name", f.Elide(name, quiet, spare)), quiet)
	}
}
