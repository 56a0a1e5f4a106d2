package journey

import (
	"fmt"

	"lastone/engine"
)

// CrowdSize is how many races a Crowd activity shows.
const CrowdSize = 1000

// A Tally runs races from one position. Its lists have a place for each seat winning alone, and a last one for ties.
type Tally struct {
	Races int
	Wins  []int
	Exact []float64

	from   *engine.Match
	seed   uint64
	picker *engine.Picker // nil if there is only one die
}

// NewTally has run no race yet. Equal seeds give equal races.
func NewTally(from *engine.Match, seed uint64) *Tally {
	odds := oddsOf(from)
	t := &Tally{
		Wins: make([]int, len(odds.Alone)+1), Exact: append(odds.Alone, odds.Tie),
		from: from, seed: seed,
	}
	if dice := from.Rules().Dice; dice != nil {
		t.picker = engine.MustPicker(dice)
	}
	return t
}

// RunTo adds races until there are so many.
func (t *Tally) RunTo(races int) {
	for ; t.Races < races; t.Races++ {
		if winners := t.race(); len(winners) == 1 {
			t.Wins[winners[0]]++
		} else {
			t.Wins[len(t.Wins)-1]++
		}
	}
}

// race has everyone pick the fastest die, as the exact odds suppose.
func (t *Tally) race() []engine.Seat {
	rules, rolls := t.from.Rules(), make([]int, t.from.Len())
	rules.Names, rules.Computers = rules.SeatNames(), 0
	for i := range rolls {
		rolls[i] = t.from.Step(i).Number
	}
	match, _ := engine.NewMatch(rules, fmt.Sprint(t.seed, "-", t.Races), rolls...) // it copies a legal match
	for {
		state, move := match.State(), engine.Move{}
		switch {
		case state.Over():
			return state.Winners
		case match.Len() < len(rolls):
			move = t.from.Step(match.Len()).Move()
		case t.picker != nil:
			move.Die = t.picker.Fastest(state.Players[state.Turn].Points)
		}
		_, err := match.Play(move)
		if err != nil {
			return nil
		}
	}
}
