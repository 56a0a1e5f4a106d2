package race

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/sprites"
)

// points is where a seat's token is now, which may be between two squares.
func points(f *ui.Frame, s table.Snapshot, seat engine.Seat) float64 {
	if !s.Moving || s.Step.Seat != seat {
		return float64(s.State.Players[seat].Points)
	}
	start, length := hopping(s.Step)
	share := anim.Span(s.Time, start, length)
	if f.Calm {
		share = math.Floor(share)
	}
	return anim.Mix(float64(s.Step.From), float64(s.Step.To), share)
}

// drawRunners puts the token that moved last on top.
func drawRunners(f *ui.Frame, s table.Snapshot, course track) {
	drawTrail(f, s, course)
	seats, lowest := engine.Seat(len(s.State.Players)), s.State.Turn
	if s.Length > 0 {
		lowest++
	}
	for i := range seats {
		drawRunner(f, s, course, (lowest+i)%seats)
	}
}

// drawTrail dots the way from where the latest roll began, so that it can be seen with no motion at all.
func drawTrail(f *ui.Frame, s table.Snapshot, course track) {
	step, time, rolled := latest(s)
	start, length := hopping(step)
	if !rolled || time < start {
		return
	}
	from, to := course.at(step.From, step.Seat), course.at(step.To, step.Seat)
	if course.columns > 0 { // not an edge, which would look like the gold one
		corner := from.Move(course.square*0.36, -course.square*0.36)
		f.Sprite(sprites.Token, int(step.Seat), corner.Square(course.square*0.34), canvas.Look{})
	}
	if !step.Added() || time < start+length {
		return
	}
	way := to.Sub(from)
	bend := geom.Polar(course.square*0.9+way.Len()*0.08, way.Angle()-math.Copysign(math.Pi/2, way.X))
	via, dots := from.Towards(to, 0.5).Add(bend), int(way.Len()/11)+4
	for dot := 1; dot < dots; dot++ {
		if p := geom.Curve(from, via, to, float64(dot)/float64(dots)); p.Sub(from).Len() > course.square*0.4 {
			f.Mark(canvas.Disc, p.Square(5), pixels.Seat(int(step.Seat)).Colour(), canvas.Look{})
		}
	}
}

// fan is how far a token stands aside, and how much smaller it is, for the others on its square.
func fan(f *ui.Frame, s table.Snapshot, course track, seat engine.Seat) (offset geom.Point, scale float64) {
	var sharing []engine.Seat
	for other := range engine.Seat(len(s.State.Players)) {
		if course.columns > 0 && points(f, s, other) == points(f, s, seat) {
			sharing = append(sharing, other)
		}
	}
	if len(sharing) < 2 {
		return geom.Point{}, 1
	}
	rank, count := float64(slices.Index(sharing, seat)), float64(len(sharing))
	return geom.Polar(course.square*(0.2+0.03*count), math.Pi*(1.15+2*rank/count)), 0.74
}

func drawRunner(f *ui.Frame, s table.Snapshot, course track, seat engine.Seat) {
	drop := anim.Span(s.Dealing, 0.06*float64(seat), table.DropTime)
	if drop == 0 {
		return
	}
	square := points(f, s, seat)
	offset, scale := fan(f, s, course, seat)
	at, size := course.between(square, seat).Add(offset), course.tokenSize()*scale
	height, crown := 0.0, 1.0
	if !f.Calm {
		height = anim.Drop(drop) * size
	}
	if step := s.Step; s.Moving && step.Seat == seat && !f.Calm {
		start, length := hopping(step)
		hops := float64(step.Number)
		if step.Number > mostHops || course.columns == 0 {
			hops = 1
		}
		height = anim.Arc(math.Mod(anim.Span(s.Time, start, length)*hops, 1)) * size * 0.45
		if step.Added() {
			at.X += size * 0.2 * anim.Wobble(anim.Span(s.Time, tumbleTime, wobbleTime), 3)
		}
		crown = anim.Span(s.Time, start+length, crownTime)
	}
	table.DrawToken(f, seat, at, size, height)
	if square == 1 && crown > 0 {
		head := at.Move(0, -size*(0.66+1.2*anim.Drop(crown)))
		f.Sprite(sprites.Crown, 0, head.Square(size*0.8), canvas.Look{Fade: 1 - min(5*crown, 1)})
	}
}
