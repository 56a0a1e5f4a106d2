package ideas

import (
	"cmp"
	"slices"

	"lastone/engine"
)

// These compare moves and positions of either kind of game.

// Size is the number on a move's button: its take, or its die's faces.
func Size(move engine.Move) int { return move.Take + move.Die }

func comparePlaces(a, b engine.Move, order []int) int {
	return cmp.Or(a.Pile-b.Pile, slices.Index(order, Size(a))-slices.Index(order, Size(b)), Size(a)-Size(b))
}

// Turn counts a take of more than are left, which classic Coins allows, as a take of what is left.
func (at *Position) Turn(move engine.Move) Turn {
	move.Take = min(move.Take, at.Distance())
	return Turn{at, move}
}

// A Place is a position as a pupil would remember it: its numbers, in any order.
type Place struct {
	distance, last int
	piles          [4]int
}

// PlaceOf returns the place of a state.
func PlaceOf(rules engine.Rules, state engine.State) Place {
	place := Place{distance: rules.Distance(state), last: state.Last}
	copy(place.piles[:], state.Piles)
	slices.Sort(place.piles[:])
	return place
}

// Leaves is the place that a take leads to. For a die it is the place itself.
func (t Turn) Leaves() Place { return PlaceOf(t.Rules, t.Rules.After(t.State, t.Move)) }
