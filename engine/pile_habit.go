package engine

import "slices"

// habitTake makes the legal take nearest to the one wanted, from the largest pile. Before that it takes a win
// that is there at once, and it leaves the last pebble alone if it can.
func (g takeAway) habitTake(rules Rules, state State, wanted int) Move {
	takes, finishing := rules.openTakes(state), state.Left
	if g.lastLoses {
		finishing--
		if safe := takes &^ onlyTake(state.Left); safe != 0 {
			takes = safe
		}
	}
	if takes.has(finishing) {
		wanted = finishing
	}
	return fromLargestPile(state, takes.nearest(wanted))
}

func fromLargestPile(state State, take int) Move {
	piles := state.piles()
	return Move{Pile: slices.Index(piles, slices.Max(piles)), Take: take}
}

// wantedTake is the habit of Gobble, Mimi, Tick or Echo, after the steps that this many players have taken in turn.
func wantedTake(rules Rules, steps []Step, players int) int {
	switch {
	case rules.Level == Gobble:
		return rules.Max
	case rules.Level == Tick:
		takes, ownMoves := rules.takeSet().list(), len(steps)/players
		return takes[ownMoves%len(takes)]
	case len(steps) == 0:
		return 1
	case rules.Level == Mimi:
		return steps[len(steps)-1].Taken()
	}
	return rules.Max + 1 - steps[len(steps)-1].Taken()
}

// kindTake is the easy computer's take under a twist: the largest take that hands over a forced win, or else the
// smallest of all.
func (g takeAway) kindTake(m *Match, state State) Move {
	winning := g.solverOf(m).Winning(state)
	var kindest Move
	for _, move := range g.legal(m.rules, state) {
		if move.Take > kindest.Take && !slices.Contains(winning, move) {
			kindest = move
		}
	}
	if kindest.Take == 0 {
		return fromLargestPile(state, m.rules.openTakes(state).nearest(1))
	}
	return kindest
}

// drawnTake takes the number that chance gives from any pile that has as many.
func (g takeAway) drawnTake(m *Match, state State) Move {
	drawn := m.draws(m.played)
	move := Move{Take: g.outcome(m.rules, state, Move{}, &m.chance, drawn)}
	var fitting []int
	for pile, size := range state.Piles {
		if size >= move.Take {
			fitting = append(fitting, pile)
		}
	}
	if len(fitting) > 0 {
		move.Pile = fitting[m.chance.aside(drawn, len(fitting))]
	}
	return move
}
