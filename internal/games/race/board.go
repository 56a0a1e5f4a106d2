package race

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// board shows the race: a track of pawns, the latest roll, and a tray if there are dice to pick from.
type board struct {
	rules  engine.Rules
	dice   []solid
	cursor int // the die that a person has chosen
	odds   *forecast
	chart  chart
}

func newBoard(rules engine.Rules) table.Board { return &board{rules: rules, dice: solids(rules)} }

// die is the one with a number of faces.
func (b *board) die(faces int) solid { return b.dice[max(slices.Index(b.rules.Dice, faces), 0)] }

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

// A plan shares out the board's area.
type plan struct{ track, card, tray geom.Rect }

func (b *board) plan(f *ui.Frame, s table.Snapshot, area geom.Rect, playing bool) (p plan) {
	const leastCard, leastTrack = 290, 150
	gap, dice := f.Pick(8, 6, 2), float64(len(b.dice))
	tray, card := geom.Clamp(area.H*0.2, 58, 92), geom.Clamp(area.H*0.14, 30, 72)
	switch {
	case !picks(b.rules) || s.State.Over() || !playing && area.H < leastTrack+tray+card:
	case area.W >= leastCard+dice*56:
		p.card = area.CutBottom(tray, gap)
		p.tray = p.card.CutLeft(min(p.card.W-leastCard, dice*112), 10)
	default:
		p.tray = area.CutBottom(tray, gap).Within(dice*112, tray)
	}
	if p.track = area; !p.card.Empty() {
		return p
	}
	// Where height is short the talk tells the roll, since a pick needs the road more.
	strip := area.CutBottom(card, gap)
	_, fitsAlone := newRoad(b.rules, p.track)
	_, fitsBeside := newRoad(b.rules, area)
	if costsRoad := picks(b.rules) && fitsAlone && !fitsBeside; !costsRoad &&
		area.H >= float64(len(s.State.Players))*12+scaleHeight {
		p.track, p.card = area, strip.Within(560, card)
	}
	return p
}

func (b *board) Draw(f *ui.Frame, s table.Snapshot, at *table.Places, hands table.Hands) {
	const roomForAll = 440
	if picks(b.rules) && at.Board.H < roomForAll && !at.Odds.Empty() && !f.Wide() { // the seats still tell the odds
		at.Board.H, at.Odds = at.Odds.Bottom()-at.Board.Y, geom.Rect{}
	}
	p, chosen := b.plan(f, s, at.Board, hands != nil), b.chosen(s, hands)
	at.TellsMove, at.ResultShare = !p.card.Empty(), 0.12 // high up, clear of the crowned pawns
	if !at.Odds.Empty() {
		b.chart.draw(f, at.Odds)
	}
	var lit reach
	if chosen > 0 {
		lit = newReach(s.State, chosen)
	}
	course, all := newTrack(b.rules, len(s.State.Players), p.track), allPoints(f, s)
	course.draw(f, lit)
	if !p.tray.Empty() {
		b.drawTray(f, s, p.tray, chosen, hands)
	}
	var rest geom.Rect // of the die that was rolled last
	if s.Shown > 0 || s.Moving || !picks(b.rules) {
		rest = p.card.CutLeft(min(p.card.H*1.1, 72), 6)
	}
	if !p.card.Empty() {
		drawCard(f, s, p.card.Within(p.card.W, 68))
	}
	for i, points := range all {
		style := ui.Type{Size: geom.Clamp(math.Floor(at.Purses[i].H*0.66), 16, 34), Weight: fonts.Bold, Align: ui.Right}
		f.Text(at.Purses[i], lang.Number(int(math.Round(points))), style)
	}
	drawRunners(f, s, course, all)
	b.drawThrow(f, s, course, p.track, rest)
}
