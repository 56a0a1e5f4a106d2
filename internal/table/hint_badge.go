package table

import (
	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// drawHintBadge pins a light bulb on the corner of the one seat that has hints.
func (t *Table) drawHintBadge(f *ui.Frame, at *Places, seat engine.Seat) {
	r := at.Seats[seat]
	if r.Empty() {
		return
	}
	f.Speak(ui.RoleText, r, lang.T("seat.has-hints").With("name", t.name(seat)))
	size := f.Pick(30, 24, 20)
	centre := r.At(0, 0).Move(size*0.22, size*0.1)
	f.Mark(canvas.Disc, centre.Square(size+3), f.Theme.Accent, canvas.Look{})
	f.Mark(canvas.Disc, centre.Square(size), f.Theme.OnCap, canvas.Look{})
	f.Mark(canvas.Disc, centre.Move(0, -size*0.1).Square(size*0.5), f.Theme.Lit, canvas.Look{})
	f.Fill(geom.Pt(centre.X, centre.Y+size*0.13).Box(size*0.26, size*0.16), 1, f.Theme.Lit)
	f.Fill(geom.Pt(centre.X, centre.Y+size*0.3).Box(size*0.22, size*0.11), 1, f.Theme.Text)
}
