package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
)

// partyBoard is Bomb Box for three to five. Its rules have the pebbles with which the round on show began.
type partyBoard struct {
	bombBoard
	stunt stunt // what the bomb will do at the end of that round
}

// withFilling is some rules with the pebbles of a position as their start.
func withFilling(rules engine.Rules, state engine.State) engine.Rules {
	rules.Pile, rules.Piles = state.Left, state.Piles
	return rules
}

// nextIn is the seat that follows one, among those who are in.
func nextIn(state engine.State, seat engine.Seat) engine.Seat {
	for range state.Players {
		seat = (seat + 1) % engine.Seat(len(state.Players))
		if !state.Players[seat].Out {
			break
		}
	}
	return seat
}

// Follow finds the round. The length of the first one picks the first stunt, so that games differ and replays do not.
func (b *partyBoard) Follow(s table.Snapshot) {
	since, first := 0, s.Shown
	for move := range s.Shown {
		if s.History.Step(move).Refill > 0 {
			since, first = move+1, min(first, move)
		}
	}
	rules := withFilling(b.rules, s.History.StateAt(since))
	if rules.Twisted() && (rules.Pile != b.rules.Pile || !slices.Equal(rules.Piles, b.rules.Piles)) {
		b.solver, b.cursor = engine.MustSolver(rules), cursor{}
	}
	b.rules, b.since, b.players = rules, since, s.State.StillIn()
	b.props.Face = b.facesOf(s.State)
	b.stunt = stunt((first + s.State.Round) % int(stunts))
	b.board.Follow(s)
}

// Seat says who is out, who is next, and what the others took.
func (b *partyBoard) Seat(s table.Snapshot, seat engine.Seat) table.SeatFacts {
	facts := b.board.Seat(s, seat)
	facts.Out = s.State.Players[seat].Out || s.Step.Seat == seat && b.sinceLanding(s) >= windUpTime
	facts.Nervous = facts.Nervous && b.sinceLanding(s) < windUpTime
	facts.JustOut = s.Shown > 0 && s.Shown == b.since && s.History.Step(s.Shown-1).Seat == seat
	took := func(step engine.Step) lang.Text { return lang.T("party.took").N(step.Taken()) }
	switch {
	case facts.Out && b.rules.IsComputer(seat):
		facts.Status, facts.Short = lang.T("party.cheering"), lang.T("party.out")
	case facts.Out:
		facts.Status = lang.T("party.out")
	case s.Moving && s.Step.Seat == seat && s.Time >= b.leaves(s.Step, 0):
		facts.Status = took(s.Step)
	case seat == s.State.Turn:
	case seat == nextIn(s.State, s.State.Turn):
		facts.Status = lang.T("party.next")
	default:
		facts.Status = lang.T("party.in")
		for move := max(b.since, s.Shown-b.players); move < s.Shown; move++ {
			if step := s.History.Step(move); step.Seat == seat {
				facts.Status = took(step)
			}
		}
	}
	return facts
}

// Answers shows each take as its pebbles. Unlike a quiz's, one of them has the focus.
func (b *partyBoard) Answers(f *ui.Frame, s table.Snapshot, control table.Controller) []table.Answer {
	return pictured(f, b.Controls(f, s, control), b.paint)
}

func (b *partyBoard) Heading(state engine.State) lang.Text {
	twist, _ := twistRule(b.rules.Twist)
	return lang.Sentences(lang.T("party.round").N(state.Round), twist)
}

// News keeps the last explosion in sight until the next take, for those who skipped it.
func (b *partyBoard) News(s table.Snapshot) lang.Text {
	switch {
	case s.Moving || s.State.Over():
		return lang.Text{}
	case s.Shown > 0 && s.Shown == b.since:
		return isOut(b.rules, s.History.Step(s.Shown-1).Seat)
	case copyingAllowed(b.rules, s.State):
		return lang.T("pile.lifted").N(s.State.Last)
	}
	return lang.Text{}
}

func isOut(rules engine.Rules, seat engine.Seat) lang.Text {
	return lang.T("party.is-out").With("name", talk.Name(rules, seat))
}

func (b *partyBoard) Draw(f *ui.Frame, s table.Snapshot, at *table.Places, control table.Controller) {
	for seat, player := range s.State.Players {
		if player.Out {
			at.Acts[seat].Blown = aftermathTime
		}
	}
	switch time := b.sinceLanding(s); {
	case s.State.Over():
		b.drawEmptyBox(f, s, at)
	case time >= windUpTime+aftermathTime && s.Step.Refill > 0:
		at.Acts[s.Step.Seat].Blown = aftermathTime
		b.drawRefill(f, s, at, time-windUpTime-aftermathTime)
	case time >= 0:
		b.drawExplosion(f, s, at, time)
	default:
		if s.Pattern { // the pictures know only two players, so they are shown the bare position
			s.History, s.Shown = barePosition{forTwo(b.rules), s.State}, 0
		}
		b.bombBoard.Draw(f, s, at, control)
	}
}

// facesOf draws whoever is to move for a picture's first seat, and the next player for its second.
func (b *partyBoard) facesOf(state engine.State) func(*ui.Frame, geom.Rect, engine.Seat) {
	seats := [...]engine.Seat{state.Turn, nextIn(state, state.Turn)}
	return func(f *ui.Frame, box geom.Rect, side engine.Seat) {
		if who := b.rules.Occupant(seats[side]); who.Kind == engine.NamedRobot {
			robots.Of(who.Robot).DrawHead(f, box, robots.Pose{Age: robots.GestureTime})
		} else {
			table.DrawToken(f, seats[side], box.Centre(), box.W*0.86, 0)
		}
	}
}

// drawEmptyBox shows the box where it stood, with no count over it.
func (b *partyBoard) drawEmptyBox(f *ui.Frame, s table.Snapshot, at *table.Places) (box, floor geom.Rect) {
	s.State.Left, s.Moving = 0, false
	box = b.placeBox(f, s, at.Board, nil)
	drawBox(f, box)
	return box, floorOf(box)
}

// forTwo is the same house rules between two people.
func forTwo(rules engine.Rules) engine.Rules {
	if !rules.IsParty() {
		return rules
	}
	rules.Level, rules.First, rules.Names, rules.Computers, rules.Robots = engine.Human, 0, nil, 0, nil
	return rules
}

// A barePosition is a history with no moves and no players.
type barePosition struct {
	rules engine.Rules
	state engine.State
}

func (p barePosition) Rules() engine.Rules { return p.rules }

func (barePosition) Len() int { return 0 }

func (barePosition) Step(int) engine.Step { return engine.Step{} }

func (p barePosition) StateAt(int) engine.State {
	return engine.State{Left: p.state.Left, Piles: p.state.Piles, Last: p.state.Last}
}
