package race

import (
	"math"

	"lastone/fonts"
	"lastone/internal/gfx/dieshape"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// A throw is where a die goes: from its home, across the board to a stop away from the pawn, and home again.
type throw struct {
	roll
	area, home   geom.Rect // home is empty if the die has no place in view
	stop         geom.Point
	radius, luck float64
}

func newThrow(r roll, course track, area, home geom.Rect) throw {
	t := throw{roll: r, area: area, home: home, luck: pixels.Hash(r.From, r.Number)}
	t.radius = geom.Clamp(min(area.W, area.H)*0.14, 26, 58)
	t.stop = t.clearStop(course)
	if home.Empty() {
		t.home = area.At(0, 0.9).Move(t.radius, 0).Square(0)
	}
	return t
}

// clearStop is the first of some places at which the die and its sum are well clear of the pawn's way, or the clearest.
func (t throw) clearStop(course track) (stop geom.Point) {
	const looks = 12
	best, enough := math.Inf(-1), t.radius*2.9
	room := t.area.Inset(min(t.radius*2+26, t.area.W/2), min(t.radius*1.5, t.area.H/2))
	for _, place := range []geom.Point{
		{X: 0.35 + 0.3*t.luck}, {X: 0.35 + 0.3*t.luck, Y: 1}, {X: 0.9}, {X: 0.1}, {X: 0.9, Y: 1}, {X: 0.1, Y: 1},
	} {
		middle, clearance := room.At(place.X, 0.1+0.8*place.Y), enough
		for i := range looks + 1 {
			pawn := between(course, anim.Mix(float64(t.From), float64(t.To), float64(i)/looks), t.Seat)
			clearance = min(clearance, pawn.Sub(middle).Len())
		}
		if clearance > best {
			best, stop = clearance, middle.Move(0, -t.radius/2)
		}
	}
	return stop
}

// away reports whether the die has left its home. With reduced motion it is only seen where it stops.
func (r roll) away(f *ui.Frame) bool {
	return r.Faces > 0 && r.now >= r.thrown && r.now < r.arrived+answerTime && (!f.ReducedMotion || r.now >= r.landed)
}

// hand goes to the die, waits there while it is picked, and follows it a little way.
func (t throw) hand() table.Reach {
	const followTime = 0.35
	leaving := anim.Span(t.now, t.thrown, followTime)
	return table.Reach{
		To:    t.home.Centre().Towards(t.stop, 0.4*anim.Out(leaving)),
		Share: anim.InOut(anim.Span(t.now, 0, pauseTime)) * (1 - anim.InOut(leaving)),
	}
}

// draw shows a die that is away. It stops on the engine's number.
func (t throw) draw(f *ui.Frame, die solid) {
	rest, share := die.shape(f).Rest(t.Number), anim.Span(t.now, t.thrown, tumbleTime)
	// Whole steps of size keep the faces that must be painted few.
	sized := func(out float64) float64 {
		return anim.Mix(max(min(t.home.W, t.home.H)*dieShare, 1), t.radius, math.Round(out*2)/2)
	}
	switch back := anim.InOut(anim.Span(t.now, t.arrived, answerTime)); {
	case f.ReducedMotion:
		drawDie(f, die, rest, t.Number, t.stop, t.radius, 0)
	case share == 1:
		drawDie(f, die, rest, t.Number, t.stop.Towards(t.home.Centre(), back), sized(1-back), 0)
	default:
		gone := 1 - (1-share)*(1-share)
		pose := dieshape.Tumble(die.shape(f).Rest(die.faces), rest, gone, t.luck*2*math.Pi)
		height := anim.Drop(share) * min(share*6, 1) * t.radius
		drawDie(f, die, pose, t.Number, t.home.Centre().Towards(t.stop, gone), sized(min(0.3+share*5, 1)), height)
	}
}

// drawSum asks the sum under the die, and answers it once the pawn has stopped.
func (t throw) drawSum(f *ui.Frame) {
	style := ui.Type{Size: math.Floor(max(t.radius*0.56, 20)), Weight: fonts.Bold}
	width := f.Width(lang.Raw(sum(t.Step)), style) + 4
	plate := t.stop.Move(0, t.radius+style.Size*0.6).Box(width+style.Size, style.Size*1.6)
	plate.Y = min(plate.Y, t.area.Bottom()-plate.H)
	if t.now < t.arrived {
		style.Colour = f.Theme.Accent
	}
	f.Overlay(plate)
	f.Text(plate.Within(width, plate.H), t.sum(), style)
}
