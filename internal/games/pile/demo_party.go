package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// drawPartyDemo plays one round, with the turn going round the table. Under it the seats go out one by one, from the
// round's loser on, and the last is crowned.
func drawPartyDemo(f *ui.Frame, r geom.Rect, rules engine.Rules, time float64) {
	const firstOut, crowning = 0.45, 0.25 // into the ending, and before its end
	seats, size := rules.Seats(), r.H*0.22
	row := r.CutBottom(size, size*0.3).Within(float64(seats)*size*1.7, size)
	d := newDemo(r, forTwo(rules))
	for i := range d.turns {
		d.turns[i].seat = engine.Seat(i % seats)
	}
	d.play(f, time)

	loser := int(d.turns[len(d.turns)-1].seat)
	gone := (time - (game.DemoTime - demoEnding + firstOut)) / (demoEnding - firstOut - crowning) * float64(seats-1)
	for place := range seats {
		seat := (loser + place) % seats
		spot, shown := row.Cell(seat, seats, 1, 0).Centre().Square(size), anim.Span(gone, float64(place), 0.3)
		table.DrawToken(f, engine.Seat(seat), spot.Centre(), size, 0)
		if place == seats-1 {
			f.Sprite(sprites.Crown, 0, spot.At(0.7, 0).Square(size*0.8), canvas.Look{Angle: 0.25, Fade: 1 - shown})
			continue
		}
		f.Mark(canvas.Disc, spot, f.Theme.OnCap.Alpha(0.6*shown), canvas.Look{})
		f.Mark(canvas.Cross, spot.Inset(size*0.1, size*0.1), f.Theme.Warning.Alpha(shown), canvas.Look{})
	}
}
