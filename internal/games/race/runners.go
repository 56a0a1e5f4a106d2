package race

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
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
		all[r.Seat] = r.points(f)
	}
	return all
}

// drawRunners puts the pawn whose turn it is on top.
func drawRunners(f *ui.Frame, s table.Snapshot, course track, all []float64) {
	// Where the latest roll began stays marked, so that it can be seen with no motion at all.
	if r, rolled := latest(s); rolled && r.now >= r.setOff {
		course.mark(f, r.From, r.Seat, s.Tokens.Colour(r.Seat).Alpha(0.45))
	}
	for seat := range engine.Seat(len(all)) {
		course.mark(f, int(math.Round(all[seat])), seat, s.Tokens.Colour(seat).Colour())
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
	if !f.ReducedMotion {
		height = anim.Drop(drop) * size
	}
	if r, _ := latest(s); s.Moving && r.Seat == seat {
		foot, height = foot.Add(r.bump(f, course)), r.hop(f, course)*size
		crown = anim.Span(r.now, r.arrived, crownTime)
	}
	course.drawPiece(f, s.Tokens.Of(seat), foot, size, height)
	if all[seat] == 1 {
		drawCrown(f, foot, size, crown)
	}
}

// drawCrown drops a crown on a piece, as share goes from 0 to 1.
func drawCrown(f *ui.Frame, foot geom.Point, size, share float64) {
	if f.ReducedMotion {
		share = 1
	}
	if share > 0 {
		head := foot.Move(0, -size*(1.08+1.2*anim.Drop(share)))
		f.Sprite(sprites.Crown, 0, head.Square(size*0.6), canvas.Look{Fade: 1 - min(5*share, 1)})
	}
}

// points is where the roller's pawn is.
func (r roll) points(f *ui.Frame) float64 {
	share := r.travelled()
	if f.ReducedMotion {
		share = math.Floor(share)
	}
	return anim.Mix(float64(r.From), float64(r.To), share)
}

// hop is how high the pawn is, in its own heights.
func (r roll) hop(f *ui.Frame, course track) float64 {
	if f.ReducedMotion {
		return 0
	}
	return anim.Arc(math.Mod(r.travelled()*float64(course.hops(r.Number)), 1)) * 0.4
}

// bump has a pawn whose roll is too big start forward and bounce off.
func (r roll) bump(f *ui.Frame, course track) geom.Point {
	if f.ReducedMotion || !r.Added() {
		return geom.Point{}
	}
	ahead := course.at(r.From-1, r.Seat).Sub(course.at(r.From, r.Seat))
	return ahead.Mul(0.6 * (1 - math.Abs(2*anim.Span(r.now, r.landed, wobbleTime)-1)))
}

// clearOfPawns is how far down a stage's spare height a panel hides least of the pawns, the winners above all.
func clearOfPawns(course track, all []float64, stage geom.Rect, height float64) (share float64) {
	const places = 10
	least := math.Inf(1)
	for i := range places + 1 {
		panel, hidden := stage, 0.0
		panel.Y, panel.H = stage.Y+(stage.H-height)*float64(i)/places, height
		for seat, points := range all {
			foot, size := course.stand(all, engine.Seat(seat))
			covered := panel.Intersect(foot.Move(0, -size*0.3).Box(size, size*2))
			if points == 1 {
				covered.H *= engine.MaxPlayers
			}
			if !covered.Empty() {
				hidden += covered.H
			}
		}
		if hidden < least {
			least, share = hidden, float64(i)/places
		}
	}
	return share
}
