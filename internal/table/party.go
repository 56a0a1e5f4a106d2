package table

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A PartyBoard is a board round which the seats stand, and whose players go out one by one.
type PartyBoard interface {
	Board
	// Answers stand in for the Controls.
	Answers(f *ui.Frame, s Snapshot, control Controller) []Answer
	// Heading says which round it is, in place of the goal.
	Heading(state engine.State) lang.Text
	// News is what the seats and the board do not show of a position, if anything.
	News(s Snapshot) lang.Text
}

// An Act is what a party's board has one player do.
type Act struct {
	Dread bool    // it knows what is coming
	Duck  float64 // from 0 to 1
	Blown float64 // seconds since the player was blown up, or 0 while it is in
}

// Heading is the line beside the game's title.
func (t *Table) Heading() lang.Text {
	if party, ok := t.Board.(PartyBoard); ok {
		return party.Heading(t.state)
	}
	return t.Voice.Goal()
}

// seatsIn lists the seats that are not out.
func (t *Table) seatsIn(s Snapshot) (seats []engine.Seat) {
	for _, seat := range t.seatOrder(false) {
		if !t.Board.Seat(s, seat).Out {
			seats = append(seats, seat)
		}
	}
	return seats
}

// OnlyRobotsIn reports whether every person has been shown to go out.
func (t *Table) OnlyRobotsIn() bool {
	if !t.rules.IsParty() {
		return false
	}
	s := t.Snapshot()
	s.Moving = false
	for _, seat := range t.seatsIn(s) {
		if !t.rules.IsComputer(seat) {
			return false
		}
	}
	return true
}

// viewParty is View with the seats round the board. Play goes clockwise in every language.
func (t *Table) viewParty(f *ui.Frame, area geom.Rect, options *ViewOptions, board PartyBoard) {
	s, at := t.Snapshot(), Places{ResultShare: 0.5, Room: area}
	drawControls := t.planParty(f, options, &at, area)
	drawGoal(f, at.goal, options.Goal)
	f.FromLeft(area, func() {
		for _, seat := range t.seatOrder(false) {
			t.drawPlate(f, s, &at, seat, options)
		}
	})
	drawNote(f, at.note, options.Note)
	drawControls()
	f.FromLeft(area, func() {
		board.Draw(f, s, &at, options.Controller)
		t.drawGuests(f, s, &at)
		for _, seat := range options.Helped {
			t.drawHintBadge(f, &at, seat)
		}
		t.drawPartyTalk(f, s, &at, board.News(s))
		if at.Over != nil {
			at.Over()
		}
	})
	if options.Result != nil {
		at.Stage = at.Board
		options.Result.draw(f, t, &at)
	}
}
