package race

import (
	"math"

	"lastone/internal/gfx/dieshape"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// drawThrow shows the die. It tumbles across the board and stops on the engine's number, away from
// the pawn. When that has hopped, the die goes to rest beside the sum.
func (b *board) drawThrow(f *ui.Frame, s table.Snapshot, course track, area, rest geom.Rect) {
	r, rolled := latest(s)
	small := min(rest.W, rest.H) * 0.5
	if !rolled || r.now < r.thrown || f.Calm && r.now < r.landed {
		s.Moving = false
		if r, rolled = latest(s); !rolled && picks(b.rules) {
			return
		} else if !rolled {
			r.Faces, r.Number, r.now = b.rules.Faces, b.rules.Faces, math.Inf(1)
		}
	}
	die, leaving := b.die(r.Faces), anim.InOut(anim.Span(r.now, r.arrived, answerTime))
	if f.Calm || leaving == 1 {
		if !rest.Empty() {
			drawDie(f, die, die.Rest(r.Number), r.Number, rest.Centre(), small, 0)
		}
		return
	}
	large, luck := geom.Clamp(min(area.W, area.H)*0.16, 30, 62), pixels.Hash(s.Shown, r.Number)
	stop := area.At(0.55+0.25*luck, 0.28)
	if course.at(r.From, r.Seat).Towards(course.at(r.To, r.Seat), 0.5).Y < area.Centre().Y {
		stop.Y = area.At(0, 0.76).Y
	}
	share := anim.Span(r.now, r.thrown, tumbleTime)
	if share == 1 {
		if rest.Empty() {
			rest, small = stop.Square(1), 1
		}
		// Whole steps of size keep the faces that must be painted few.
		radius := anim.Mix(large, small, math.Round(leaving*3)/3)
		drawDie(f, die, die.Rest(r.Number), r.Number, stop.Towards(rest.Centre(), leaving), radius, 0)
		return
	}
	gone := 1 - (1-share)*(1-share)
	pose := dieshape.Tumble(die.Rest(die.faces), die.Rest(r.Number), gone, luck*2*math.Pi)
	drawDie(f, die, pose, r.Number, area.At(0, 0.9).Move(large, 0).Towards(stop, gone), large, anim.Drop(share)*large)
}
