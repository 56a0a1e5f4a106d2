package race

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
)

func (b *board) Seat(s table.Snapshot, seat engine.Seat) table.SeatFacts {
	facts := table.SeatFacts{
		Spoken: standing(b.rules, s.State, seat), Widest: topSquare(b.rules), Nervous: nervous(b.rules, s.State, seat),
	}
	if r, rolled := lastRollOf(s, seat); rolled {
		facts.Status, facts.Short = r.sum(), lang.Raw(change(r.Step))
	}
	return facts
}

// lastRollOf is the roll that a seat shows. One that is about to roll shows none.
func lastRollOf(s table.Snapshot, seat engine.Seat) (r roll, ok bool) {
	if seat == s.State.Turn && !s.State.Over() {
		r, _ = latest(s)
		return r, s.Moving && r.now >= r.landed
	}
	for i := s.Shown - 1; i >= max(s.Shown-len(s.State.Players), 0); i-- {
		if step := s.History.Step(i); step.Seat == seat {
			return finished(s.Rules, step), true
		}
	}
	return roll{}, false
}

// nervous reports whether a rival is ahead and within one roll of 1, which anyone can see.
func nervous(rules engine.Rules, state engine.State, seat engine.Seat) bool {
	return !state.Over() && slices.ContainsFunc(state.Players, func(rival engine.Player) bool {
		return rival.Points < state.Players[seat].Points && rival.Points <= rules.Faces+1
	})
}
