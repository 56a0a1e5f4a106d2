package race

import (
	"math"

	"lastone/engine"
	"lastone/internal/table"
)

// A forecast gives the odds at any point of one match.
type forecast struct {
	history table.History
	solved  *engine.OddsTable
}

// newForecast solves the dice of a dice match.
func newForecast(history table.History) *forecast {
	// The errors here and in all are for rules and states that no match can have.
	solved, _ := history.Rules().OddsTable()
	return &forecast{history: history, solved: solved}
}

// all returns the odds after n rolls.
func (t *forecast) all(n int) engine.Odds {
	odds, _ := t.solved.Odds(t.history.StateAt(n))
	return odds
}

// at returns each seat's chance to win or tie after n rolls.
func (t *forecast) at(n int) []float64 { return t.all(n).Win }

// A swing looks for the roll that changed its roller's chance most. It works
// in slices, so that a very long game never stalls a frame.
type swing struct {
	// beforeFinish passes over the rolls that land on 1, which are nearly always the biggest,
	// unless no other changed much.
	beforeFinish bool

	roll          int // the index of the biggest swing so far
	before, after float64

	next int
	rank float64 // of roll
}

// advance looks at up to limit more rolls, and reports whether all have been seen.
func (s *swing) advance(t *forecast, limit int) bool {
	const noise, telling = 1e-9, 0.02
	before := t.at(s.next)
	for end := min(s.next+limit, t.history.Len()); s.next < end; s.next++ {
		after, step := t.at(s.next+1), t.history.Step(s.next)
		rank := math.Abs(after[step.Seat] - before[step.Seat])
		if s.beforeFinish && step.To != 1 && rank >= telling {
			rank++
		}
		if rank > s.rank+noise {
			s.roll, s.before, s.after, s.rank = s.next, before[step.Seat], after[step.Seat], rank
		}
		before = after
	}
	return s.next == t.history.Len()
}
