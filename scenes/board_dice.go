package scenes

import (
	"fmt"
	"math"
	"strconv"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/dieshape"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
	"lastone/sprites"
)

// diceBoard shows the race: a track of tokens, and the die beside it.
type diceBoard struct {
	*table
	die dieshape.Die
}

func newDiceBoard(t *table) *diceBoard { return &diceBoard{table: t, die: dieshape.New(t.rules.Faces)} }

// The times of a roll, in seconds.
const (
	tumbleTime = 0.7
	wobbleTime = 0.32 // of a token whose roll is too big
	crownTime  = 0.6
	// mostHops is the longest roll that is hopped square by square; a longer one is a slide.
	mostHops = 20
)

// hopping is when a token sets off and how long it travels.
func hopping(step *engine.Step) (start, length float64) {
	return tumbleTime + wobbleTime*ui.Share(step.Added()), geom.Clamp(0.09*float64(step.Number), 0.18, 0.6)
}

func (*diceBoard) opening() anim.Script {
	script := anim.Script{Length: dropTime + 0.3}
	script.Play(dropTime*anim.DropLands, sound.Knock)
	return script
}

func (b *diceBoard) script(step engine.Step) anim.Script {
	start, length := hopping(&step)
	script, lines := anim.Script{Length: start + length}, b.voice.Move(step)
	script.Play(0, sound.Rattle)
	script.Say(tumbleTime, lines[:2]...)
	script.Say(script.Length, lines[2:]...)
	if step.Added() {
		script.Play(start, sound.Climb)
	} else {
		hops := min(step.Number, 8)
		for hop := range hops {
			script.Play(start+length*float64(hop+1)/float64(hops), sound.Hop)
		}
	}
	if step.To == 1 {
		script.Play(script.Length+crownTime/2, sound.Clink)
		if script.Length += crownTime; int(step.Seat) < len(b.rules.Names)-1 {
			script.Say(script.Length, b.voice.Crowned(step.Seat))
		}
	}
	return script
}

// latest is the roll in hand or else the last one, with its time.
func (b *diceBoard) latest() (step *engine.Step, time float64) {
	if step, time = b.moving(); step != nil || b.shown == 0 {
		return step, time
	}
	last := b.match.Step(b.shown - 1)
	return &last, math.Inf(1)
}

// points is where a seat's token is now, which may be between two squares.
func (b *diceBoard) points(f *ui.Frame, seat engine.Seat) float64 {
	step, time := b.moving()
	if step == nil || step.Seat != seat {
		return float64(b.state.Players[seat].Points)
	}
	start, length := hopping(step)
	share := anim.Span(time, start, length)
	if f.Calm {
		share = math.Floor(share)
	}
	return anim.Mix(float64(step.From), float64(step.To), share)
}

func (b *diceBoard) draw(f *ui.Frame, at *places, _ func(int)) {
	area := at.board
	var dieArea, card geom.Rect
	if area.W > area.H*1.6 && area.W > 500 || f.Wide() {
		side := area.CutRight(geom.Clamp(area.W*0.22, 144, 200), f.Pick(24, 12, 8))
		side = side.Within(side.W, 420)
		card = side.CutBottom(geom.Clamp(side.H*0.3, 62, 118), 4)
		b.drawRound(f, side.CutTop(geom.Clamp(side.H*0.14, 22, 56), 0))
		dieArea, at.stage = side, area
	} else {
		row := area.CutBottom(geom.Clamp(area.H*0.36, 66, 170), 6)
		row = row.Within(420, row.H)
		dieArea = row.CutLeft(row.W*0.42, 8)
		if card = row; row.H >= 96 {
			card = row.Within(row.W, 130)
			b.drawRound(f, card.CutTop(28, 2))
		}
	}
	course := newTrack(b.rules, area)
	course.draw(f)
	b.drawCard(f, card)
	for i := range b.state.Players {
		size := geom.Clamp(math.Floor(at.purses[i].H*0.66), 16, 34)
		f.Text(at.purses[i], strconv.Itoa(int(math.Round(b.points(f, engine.Seat(i))))), ui.Type{Size: size, Weight: fonts.Bold, Align: ui.Right})
	}
	b.drawTrail(f, course)
	// The token that moved last is on top.
	for i := range b.state.Players {
		b.drawRunner(f, course, (b.state.Turn+engine.Seat(i)+engine.Seat(ui.Share(b.act != nil)))%engine.Seat(len(b.state.Players)))
	}
	b.drawThrow(f, dieArea.Centre(), min(dieArea.W, dieArea.H)*0.48)
}

func (b *diceBoard) drawRound(f *ui.Frame, r geom.Rect) {
	f.Text(r, fmt.Sprint("Turn #", b.state.Round), ui.Type{Size: geom.Clamp(math.Floor(r.H*0.62), 16, 26), Weight: fonts.Bold, Align: ui.Centre})
}

// drawCard spells out the latest roll, once the die has stopped.
func (b *diceBoard) drawCard(f *ui.Frame, r geom.Rect) {
	f.Panel(r)
	room := r.Inset(geom.Clamp(r.W*0.08-4, 6, 14), r.H*0.07)
	size := geom.Clamp(math.Floor(r.H*0.2), 14, 24)
	quiet := ui.Type{Size: max(size-6, 14), Colour: f.Theme.Quiet, Align: ui.Centre, Elides: true}
	step, time := b.latest()
	switch {
	case step == nil:
		f.Wrapped(room, "A die with "+talk.Count(b.rules.Faces, "face"), quiet)
		return
	case time < tumbleTime:
		f.Text(room, "Rolling…", quiet)
		return
	}
	action := ui.Type{Size: size, Weight: fonts.Bold, Colour: f.Theme.Good, Align: ui.Centre}
	word, rolled := "SUBTRACTING", fmt.Sprint(" rolled ", step.Number)
	if step.Added() {
		word, action.Colour = "ADDING", f.Theme.Warning
	}
	name := f.Elide(b.rules.Names[step.Seat], quiet, room.W-f.Width(rolled, quiet)-1)
	f.Text(room.Cell(0, 1, 3, 0), name+rolled, quiet)
	f.Text(room.Cell(1, 1, 3, 0), word, action)
	f.Text(room.Cell(2, 1, 3, 0), talk.Sum(*step), ui.Type{Size: size, Weight: fonts.Medium, Align: ui.Centre})
}

// drawTrail dots the way from where the latest roll began, so that it can be seen with no motion at all.
func (b *diceBoard) drawTrail(f *ui.Frame, course track) {
	step, time := b.latest()
	if step == nil {
		return
	}
	start, length := hopping(step)
	shown, colour := anim.Span(time, start+length, 0.001), pixels.Seat(int(step.Seat)).Colour()
	from, to := course.at(step.From, step.Seat), course.at(step.To, step.Seat)
	if course.columns > 0 { // not an edge, which would look like the gold one
		corner := from.Move(course.square*0.36, -course.square*0.36)
		f.Sprite(sprites.Token, int(step.Seat), corner.Square(course.square*0.34), canvas.Look{Fade: ui.Share(time < start)})
	}
	way := to.Sub(from)
	bend := geom.Polar(course.square*0.9+way.Len()*0.08, way.Angle()-math.Copysign(math.Pi/2, way.X))
	via, dots := from.Towards(to, 0.5).Add(bend), int(way.Len()/11)+4
	for dot := 1; dot < dots && step.Added(); dot++ {
		if p := curve(from, via, to, float64(dot)/float64(dots)); p.Sub(from).Len() > course.square*0.4 {
			f.Mark(canvas.Disc, p.Square(5), colour.Alpha(shown), canvas.Look{})
		}
	}
}

// fan is how far a token stands aside, and how much smaller it is, for the others on its square.
func (b *diceBoard) fan(f *ui.Frame, course track, seat engine.Seat) (offset geom.Point, scale float64) {
	rank, sharing := 0, 0
	for i := range b.state.Players {
		if other := engine.Seat(i); course.columns > 0 && b.points(f, other) == b.points(f, seat) {
			rank, sharing = rank+int(ui.Share(other < seat)), sharing+1
		}
	}
	if sharing < 2 {
		return geom.Point{}, 1
	}
	return geom.Polar(course.square*(0.2+0.03*float64(sharing)), math.Pi*(1.15+2*float64(rank)/float64(sharing))), 0.74
}

func (b *diceBoard) drawRunner(f *ui.Frame, course track, seat engine.Seat) {
	points := b.points(f, seat)
	offset, scale := b.fan(f, course, seat)
	at, size := course.between(points, seat).Add(offset), course.tokenSize()*scale
	height, crown := 0.0, ui.Share(points == 1)
	if step, time := b.moving(); step != nil && step.Seat == seat && !f.Calm {
		start, length := hopping(step)
		hops := float64(step.Number)
		if step.Number > mostHops || course.columns == 0 {
			hops = 1
		}
		height = anim.Arc(math.Mod(anim.Span(time, start, length)*hops, 1)) * size * 0.45
		at.X += ui.Share(step.Added()) * size * 0.2 * anim.Wobble(anim.Span(time, tumbleTime, wobbleTime), 3)
		crown *= anim.Span(time, start+length, crownTime)
	}
	drop := anim.Span(b.dealing(), 0.06*float64(seat), dropTime)
	if drop == 0 {
		return
	}
	drawToken(f, seat, at, size, height+anim.Drop(drop)*size*ui.Share(!f.Calm))
	if crown > 0 {
		head := at.Move(0, -size*(0.66+1.2*anim.Drop(crown)))
		f.Sprite(sprites.Crown, 0, head.Square(size*0.8), canvas.Look{Fade: 1 - min(5*crown, 1)})
	}
}

// drawThrow shows the die. It is tossed, bounces twice, and rolls to rest on the engine's number.
func (b *diceBoard) drawThrow(f *ui.Frame, at geom.Point, radius float64) {
	before := b.rules.Faces
	if b.shown > 0 {
		before = b.match.Step(b.shown - 1).Number
	}
	step, time := b.moving()
	share := anim.Span(time, 0, tumbleTime)
	switch {
	case step != nil && share == 1:
		drawDie(f, b.die, b.die.Rest(step.Number), step.Number, at, radius, 0)
	case step == nil || f.Calm:
		drawDie(f, b.die, b.die.Rest(before), before, at, radius, 0)
	default:
		const rising = 0.2
		height, shows := anim.Arc(share/rising/2), before
		if share > rising {
			height, shows = anim.Drop(anim.Span(share, rising, 1-rising)), step.Number
		}
		way := pixels.Hash(b.shown, step.Number) * 2 * math.Pi
		pose := dieshape.Tumble(b.die.Rest(before), b.die.Rest(step.Number), 1-(1-share)*(1-share), way)
		drawDie(f, b.die, pose, shows, at.Move(math.Cos(way)*radius*0.25*anim.Arc(share), 0), radius, height*radius*0.6)
	}
}
