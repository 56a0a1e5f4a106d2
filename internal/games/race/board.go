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
	bar    bar
}

func newBoard(rules engine.Rules) table.Board { return &board{rules: rules, dice: solids(rules)} }

// die is the one with a number of faces.
func (b *board) die(faces int) solid { return b.dice[max(slices.Index(b.rules.Dice, faces), 0)] }

func (b *board) Follow(s table.Snapshot) {
	if b.odds == nil {
		b.odds = newForecast(s.History)
	}
	b.bar = newBar(b.rules, b.odds.all(s.Shown), s.State.Over())
}

// A plan shares out the board's area.
type plan struct{ track, card, tray geom.Rect }

func (b *board) plan(f *ui.Frame, s table.Snapshot, area geom.Rect, playing bool) (p plan) {
	const leastTrack = 150
	gap, tray, card := f.Pick(10, 6, 2), geom.Clamp(area.H*0.18, 58, 96), geom.Clamp(area.H*0.13, 30, 72)
	switch {
	case s.Quiz != nil: // the dice are the answers
	case picks(b.rules) && (playing || s.State.Over() && area.H >= 2*leastTrack || area.H >= leastTrack+tray):
		p.tray = area.CutBottom(tray, gap).Within(float64(len(b.dice))*160, tray)
	case !picks(b.rules) && area.H-card-gap >= float64(len(s.State.Players))*12+scaleHeight:
		p.card = area.CutBottom(card, gap).Within(560, card)
	}
	p.track = area
	return p
}

// drawOdds finds the bar a place on the board if the table has none for it.
func (b *board) drawOdds(f *ui.Frame, at *table.Places, tokens table.Tokens) {
	least := 130.0
	if picks(b.rules) {
		least = 190
	}
	if at.Odds.Empty() && at.Board.H >= least+leastBar {
		at.Odds = at.Board.CutBottom(leastBar, 4)
	}
	if at.Odds.Empty() {
		b.bar.speak(f, at.Board)
	} else {
		b.bar.draw(f, at.Odds, tokens)
	}
}

func (b *board) Draw(f *ui.Frame, s table.Snapshot, at *table.Places, control table.Controller) {
	if s.Odds {
		b.drawOdds(f, at, s.Tokens)
	}
	p, chosen := b.plan(f, s, at.Board, control != nil), b.chosen(s, control)
	var lit reach
	if chosen > 0 {
		lit = newReach(s.State, chosen)
	}
	course, all := newTrack(b.rules, len(s.State.Players), p.track), allPoints(f, s)
	pictured := b.drawPattern(f, s, p.track, chosen)
	if !pictured {
		course.draw(f, lit)
	}
	var home geom.Rect
	if !p.tray.Empty() {
		home = b.drawTray(f, s, p.tray, chosen, control)
	}
	at.TellsMove = !p.card.Empty()
	if at.TellsMove {
		home = p.card.CutLeft(min(p.card.H*1.1, 72), 6)
		b.drawAtHome(f, s, home)
		drawCard(f, s, p.card.Within(p.card.W, 68))
	}
	for i, points := range all {
		style := ui.Type{Size: geom.Clamp(math.Floor(at.Purses[i].H*0.66), 16, 34), Weight: fonts.Bold, Align: ui.Right}
		f.Text(at.Purses[i], lang.Number(int(math.Round(points))), style)
	}
	if pictured {
		return
	}
	drawRunners(f, s, course, all)
	if s.State.Over() {
		tallestResult := f.Pick(190, 160, 120)
		at.Stage = at.Board
		if p.track.H >= 2*tallestResult { // else it may have to cover the last roll
			at.Stage = p.track
		}
		at.ResultShare = clearOfPawns(course, all, at.Stage, tallestResult)
	}
	b.drawThrow(f, s, at, course, p.track, home)
}

// drawAtHome shows the only die beside its card, with the last number that it rolled.
func (b *board) drawAtHome(f *ui.Frame, s table.Snapshot, home geom.Rect) {
	r, _ := latest(s)
	if r.away(f) {
		return
	}
	s.Moving = s.Moving && r.now >= r.landed
	die, number := b.dice[0], b.rules.Faces
	if r, rolled := latest(s); rolled {
		number = r.Number
	}
	die.drawAtRest(f, number, home.Centre(), min(home.W, home.H)*dieShare)
}

func (b *board) drawThrow(f *ui.Frame, s table.Snapshot, at *table.Places, course track, area, home geom.Rect) {
	const readingTime = 0.6 // for which an answer stays
	if s.Moving {
		r, _ := latest(s)
		t := newThrow(r, course, area, home)
		if b.rules.IsComputer(r.Seat) {
			at.Reach = t.hand()
		}
		if r.away(f) {
			t.draw(f, b.die(r.Faces))
		}
		if r.now >= r.landed && !at.TellsMove {
			t.drawSum(f)
		}
		s.Moving, s.Rested = false, r.now
		if r.now >= r.thrown {
			return
		}
	}
	if r, rolled := latest(s); rolled && s.Rested < readingTime && !at.TellsMove && !s.State.Over() {
		newThrow(r, course, area, home).drawSum(f)
	}
}
