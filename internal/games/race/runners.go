package race

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// allPoints is where each seat's pawn is now, which may be between two squares.
func allPoints(f *ui.Frame, s table.Snapshot) []float64 {
	all := make([]float64, len(s.State.Players))
	for seat, player := range s.State.Players {
		all[seat] = float64(player.Points)
	}
	if r, _ := latest(s); s.Moving {
		share := r.travelled()
		if f.Calm {
			share = math.Floor(share)
		}
		all[r.Seat] = anim.Mix(float64(r.From), float64(r.To), share)
	}
	return all
}

// drawRunners puts the pawn whose turn it is on top.
func drawRunners(f *ui.Frame, s table.Snapshot, course track, all []float64) {
	// Where the latest roll began stays marked, so that it can be seen with no motion at all.
	if r, rolled := latest(s); rolled && r.now >= r.setOff {
		course.mark(f, r.From, r.Seat, 0.45)
	}
	for seat, points := range all {
		course.mark(f, int(math.Round(points)), engine.Seat(seat), 1)
	}
	for i := range all {
		drawRunner(f, s, course, all, engine.Seat((int(s.State.Turn)+1+i)%len(all)))
	}
}

func drawRunner(f *ui.Frame, s table.Snapshot, course track, all []float64, seat engine.Seat) {
	drop := anim.Span(s.Dealing, 0.06*float64(seat), table.DropTime)
	if drop == 0 {
		return
	}
	foot, size := course.stand(all, seat)
	height, crown := 0.0, 1.0
	if !f.Calm {
		height = anim.Drop(drop) * size
	}
	if r, _ := latest(s); s.Moving && r.Seat == seat && !f.Calm {
		height = anim.Arc(math.Mod(r.travelled()*float64(course.hops(r.Number)), 1)) * size * 0.4
		if r.Added() {
			foot.X += size * 0.2 * anim.Wobble(anim.Span(r.now, r.landed, wobbleTime), 3)
		}
		crown = anim.Span(r.now, r.arrived, crownTime)
	}
	course.drawPiece(f, seat, foot, size, height)
	if all[seat] == 1 && crown > 0 {
		head := foot.Move(0, -size*(1.08+1.2*anim.Drop(crown)))
		f.Sprite(sprites.Crown, 0, head.Square(size*0.6), canvas.Look{Fade: 1 - min(5*crown, 1)})
	}
}
