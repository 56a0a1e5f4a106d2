package race

import (
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/dieshape"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// board shows the race: a track of tokens, and the die beside it.
type board struct {
	rules engine.Rules
	die   dieshape.Die
	odds  *forecast
	chart chart
}

func newBoard(rules engine.Rules) table.Board {
	return &board{rules: rules, die: dieshape.New(rules.Faces)}
}

// The times of a roll, in seconds.
const (
	tumbleTime = 0.7
	wobbleTime = 0.32 // of a token whose roll is too big
	crownTime  = 0.6
	// mostHops is the longest roll that is hopped square by square; a longer one is a slide.
	mostHops = 20
)

// hopping is when a token sets off and how long it travels.
func hopping(step engine.Step) (start, length float64) {
	if start = tumbleTime; step.Added() {
		start += wobbleTime
	}
	return start, geom.Clamp(0.09*float64(step.Number), 0.18, 0.6)
}

func (*board) Opening() anim.Script {
	script := anim.Script{Length: table.DropTime + 0.3}
	script.Play(table.DropTime*anim.DropLands, sound.Knock)
	return script
}

func (b *board) Script(step engine.Step) anim.Script {
	start, length := hopping(step)
	script, lines := anim.Script{Length: start + length}, voice{b.rules}.Move(step)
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
			script.Say(script.Length, lang.T("dice.crowned").With("name", talk.Name(b.rules, step.Seat)))
		}
	}
	return script
}

func (b *board) Follow(s table.Snapshot) {
	if b.odds == nil {
		b.odds = newForecast(s.History)
	}
	b.chart = newChart(b.odds, s.Shown, unmarked)
}

func (b *board) Seat(s table.Snapshot, seat engine.Seat) table.SeatFacts {
	facts := table.SeatFacts{Spoken: standing(b.rules, s.State, seat), Widest: topSquare(b.rules)}
	if s.Odds && !s.State.Over() {
		facts.Short = lang.Percent(b.chart.latest()[seat])
		facts.Status = lang.T("dice.chance").With("chance", facts.Short)
	}
	return facts
}

// latest is the roll in hand or else the last one, with its time.
func latest(s table.Snapshot) (step engine.Step, time float64, ok bool) {
	if s.Moving || s.Shown == 0 {
		return s.Step, s.Time, s.Moving
	}
	return s.History.Step(s.Shown - 1), math.Inf(1), true
}

func (b *board) Draw(f *ui.Frame, s table.Snapshot, at *table.Places, _ table.Hands) {
	area := at.Board
	at.TellsMove, at.ResultShare = true, 0.12 // high up, clear of the crowned tokens
	if !at.Odds.Empty() {
		b.chart.draw(f, at.Odds)
	}
	var dieArea, card geom.Rect
	if area.W > area.H*1.6 && area.W > 500 || f.Wide() {
		side := area.CutRight(geom.Clamp(area.W*0.22, 144, 200), f.Pick(24, 12, 8))
		side = side.Within(side.W, 420)
		card = side.CutBottom(geom.Clamp(side.H*0.3, 62, 118), 4)
		drawRound(f, s, side.CutTop(geom.Clamp(side.H*0.14, 22, 56), 0))
		dieArea, at.Stage = side, area
	} else {
		row := area.CutBottom(geom.Clamp(area.H*0.36, 66, 170), 6)
		row = row.Within(420, row.H)
		dieArea = row.CutLeft(row.W*0.42, 8)
		if card = row; row.H >= 96 {
			card = row.Within(row.W, 130)
			drawRound(f, s, card.CutTop(28, 2))
		}
	}
	course := newTrack(b.rules, area)
	course.draw(f)
	drawCard(f, s, card)
	for i := range s.State.Players {
		style := ui.Type{Size: geom.Clamp(math.Floor(at.Purses[i].H*0.66), 16, 34), Weight: fonts.Bold, Align: ui.Right}
		f.Text(at.Purses[i], lang.Number(int(math.Round(points(f, s, engine.Seat(i))))), style)
	}
	drawRunners(f, s, course)
	b.drawThrow(f, s, dieArea.Centre(), min(dieArea.W, dieArea.H)*0.48)
}

func drawRound(f *ui.Frame, s table.Snapshot, r geom.Rect) {
	style := ui.Type{Size: geom.Clamp(math.Floor(r.H*0.62), 16, 26), Weight: fonts.Bold, Align: ui.Centre}
	f.Text(r, lang.T("dice.turn").N(s.State.Round), style)
}

// drawCard spells out the latest roll, once the die has stopped.
func drawCard(f *ui.Frame, s table.Snapshot, r geom.Rect) {
	f.Panel(r)
	room := r.Inset(geom.Clamp(r.W*0.08-4, 6, 14), r.H*0.07)
	size := geom.Clamp(math.Floor(r.H*0.2), 14, 24)
	quiet := ui.Type{Size: max(size-6, 14), Colour: f.Theme.Quiet, Align: ui.Centre, Elides: true}
	step, time, rolled := latest(s)
	switch {
	case !rolled:
		f.Wrapped(room, lang.T("dice.die").N(s.Rules.Faces), quiet)
		return
	case time < tumbleTime:
		f.Text(room, lang.T("dice.rolling"), quiet)
		return
	}
	action := ui.Type{Size: size, Weight: fonts.Bold, Colour: f.Theme.Good, Align: ui.Centre, Elides: true}
	word, who := lang.T("dice.subtracting"), lang.T("dice.rolled").N(step.Number)
	if step.Added() {
		word, action.Colour = lang.T("dice.adding"), f.Theme.Warning
	}
	name := f.Elide(talk.Name(s.Rules, step.Seat), quiet, room.W-f.Width(who.Raw("name", ""), quiet)-1)
	f.Text(room.Cell(0, 1, 3, 0), who.With("name", name), quiet)
	f.Text(room.Cell(1, 1, 3, 0), word, action)
	f.Text(room.Cell(2, 1, 3, 0), lang.Raw(sum(step)), ui.Type{Size: size, Weight: fonts.Medium, Align: ui.Centre})
}

// drawThrow shows the die. It is tossed, bounces twice, and rolls to rest on the engine's number.
func (b *board) drawThrow(f *ui.Frame, s table.Snapshot, at geom.Point, radius float64) {
	before := b.rules.Faces
	if s.Shown > 0 {
		before = s.History.Step(s.Shown - 1).Number
	}
	step, share := s.Step, anim.Span(s.Time, 0, tumbleTime)
	switch {
	case s.Moving && share == 1:
		drawDie(f, b.die, b.die.Rest(step.Number), step.Number, at, radius, 0)
	case !s.Moving || f.Calm:
		drawDie(f, b.die, b.die.Rest(before), before, at, radius, 0)
	default:
		const rising = 0.2
		height, shows := anim.Arc(share/rising/2), before
		if share > rising {
			height, shows = anim.Drop(anim.Span(share, rising, 1-rising)), step.Number
		}
		way := pixels.Hash(s.Shown, step.Number) * 2 * math.Pi
		pose := dieshape.Tumble(b.die.Rest(before), b.die.Rest(step.Number), 1-(1-share)*(1-share), way)
		drawDie(f, b.die, pose, shows, at.Move(math.Cos(way)*radius*0.25*anim.Arc(share), 0), radius, height*radius*0.6)
	}
}
