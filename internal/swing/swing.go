// Package swing follows each player's chances through a game of First to One.
package swing

import (
	"math"

	"lastone/engine"
)

// A Tracker gives the odds at any point of one match.
type Tracker struct {
	match *engine.Match
	table *engine.OddsTable
}

// Track solves the die of a dice match.
func Track(match *engine.Match) Tracker {
	// The errors here and in At are for rules and states that no match can have.
	table, _ := engine.NewOddsTable(engine.Die{Faces: match.Rules().Faces})
	return Tracker{match: match, table: table}
}

// At returns each seat's chance to win or tie after n rolls.
func (t Tracker) At(n int) []float64 {
	odds, _ := t.table.Odds(t.match.StateAt(n))
	return odds.Win
}

// A Search looks for the roll that changed its roller's chance most. It works
// in slices, so that a very long game never stalls a frame.
type Search struct {
	// BeforeFinish passes over the rolls that land on 1, which are nearly always the biggest,
	// unless no other changed much.
	BeforeFinish bool

	Roll          int // the index of the biggest swing so far
	Before, After float64

	next int
	rank float64 // of Roll
}

// Advance looks at up to limit more rolls, and reports whether all have been seen.
func (s *Search) Advance(t Tracker, limit int) bool {
	const noise, telling = 1e-9, 0.02
	before := t.At(s.next)
	for end := min(s.next+limit, t.match.Len()); s.next < end; s.next++ {
		after, step := t.At(s.next+1), t.match.Step(s.next)
		rank := math.Abs(after[step.Seat] - before[step.Seat])
		if s.BeforeFinish && step.To != 1 && rank >= telling {
			rank++
		}
		if rank > s.rank+noise {
			s.Roll, s.Before, s.After, s.rank = s.next, before[step.Seat], after[step.Seat], rank
		}
		before = after
	}
	return s.next == t.match.Len()
}
