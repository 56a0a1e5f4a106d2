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
	if quiet.Align = ui.Right; !rolled {
		if !picks(s.Rules) {
			f.Text(room, f.FirstFitting(room.W, quiet, lang.T("dice.die").N(s.Rules.Faces), dieName(s.Rules.Faces)), quiet)
		}
		return
	}
	if quiet.Align = ui.Left; last.now < last.landed {
		if last.now >= last.thrown {
			f.Text(room, lang.T("dice.rolling"), quiet)
		}
		return
	}
	drawSum(f, &room, last)
	word, who := lang.T("dice.subtracting"), lang.T("dice.rolled").N(last.Number)
	if bold.Colour = f.Theme.Good; last.Added() {
		word, bold.Colour = lang.T("dice.adding"), f.Theme.Warning
	}
	if room.H >= 38 {
		f.Text(room.CutBottom(room.H/2, 0), f.FirstFitting(room.W, bold, word), bold)
	}
	if spare := room.W - f.Width(who.Raw("name", ""), quiet) - 1; spare >= 24 {
		f.Text(room, who.With("name", f.Elide(talk.Name(s.Rules, last.Seat), quiet, spare)), quiet)
	}
}

// drawSum cuts its room off the right, as much for the question as for the answer so that nothing shifts.
func drawSum(f *ui.Frame, room *geom.Rect, r roll) {
	style := ui.Type{Size: geom.Clamp(math.Floor(min(room.H*0.6, room.W*0.09)), 17, 32), Weight: fonts.Bold}
	text := lang.Raw(sum(r.Step))
	box := room.CutRight(f.Width(text, style)+3, 8)
	if r.now < r.arrived {
		text, style.Colour = lang.Raw(question(r.Step)+"?"), f.Theme.Accent
	}
	f.Text(box, text, style)
}
