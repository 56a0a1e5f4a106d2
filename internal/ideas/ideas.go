// Package ideas holds the ways in which children choose moves, right and wrong, and says which of them best explains
// a pupil. An idea is a player, so one definition explains a pupil, sits in a robot's seat and plays in tests.
package ideas

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
)

// An Idea is a way of choosing moves.
type Idea uint8

// The ideas. The zero value is none.
const (
	HasTheRule Idea = iota + 1
	SeesOnlyTheEnd
	MakesARound // answers a take so that the two make a Round, whatever is left
	CoinTrapsWithBomb
	EvensTwoPiles
	TakesTheMost
	SameMove
	Copies
	LeavesEven
	BiggestDie
	PressesInTurn
	Guesses
)

// A Player plays by one form of an idea.
type Player struct {
	Idea Idea
	// Number is the take or the die of SameMove, and for SeesOnlyTheEnd an index into Horizons.
	Number int
	// Backwards and BySize are for PressesInTurn: from the right, and by the answers' sizes instead of their places.
	Backwards, BySize bool
}

// A family is the ideas that belong to one kind of game.
type family interface {
	players(rules engine.Rules) []Player
	// moves gives the moves of one of those players, or none where the idea says nothing. It may use some room.
	moves(p Player, at *Position, room []engine.Move) []engine.Move
	horizons(rules engine.Rules) []int
	// widest returns rules under the same law whose solution covers every usual start.
	widest(rules engine.Rules) engine.Rules
	startFinder
}

func familyOf(rules engine.Rules) family {
	if rules.Game == engine.Dice {
		return diceIdeas{}
	}
	return pileIdeas{}
}

// Horizons lists, from the nearest, the distances up to which a child may be right without having the rule.
func Horizons(rules engine.Rules) []int { return familyOf(rules).horizons(rules) }

// Players lists every player that makes sense under some rules. The first has the rule, and the last guesses.
func Players(rules engine.Rules) []Player {
	all := []Player{{Idea: HasTheRule}}
	for i := range Horizons(rules) {
		all = append(all, Player{Idea: SeesOnlyTheEnd, Number: i})
	}
	all = append(all, familyOf(rules).players(rules)...)
	for form := range 4 {
		all = append(all, Player{Idea: PressesInTurn, Backwards: form%2 == 1, BySize: form >= 2})
	}
	return append(all, Player{Idea: Guesses})
}

// Moves lists the legal moves among which the player chooses. Where the idea says nothing, that is all of them.
func (p Player) Moves(at *Position) []engine.Move { return p.moves(at, nil) }

// moves may write its answer in an empty slice's room.
func (p Player) moves(at *Position, room []engine.Move) []engine.Move {
	var moves []engine.Move
	switch p.Idea {
	case HasTheRule:
		moves = at.Best
	case SeesOnlyTheEnd:
		if horizons := Horizons(at.Rules); at.Distance() <= horizons[min(p.Number, len(horizons)-1)] {
			moves = at.Best
		}
	case SameMove:
		moves = at.where(room, func(move engine.Move) bool { return Size(move) == p.Number })
	case PressesInTurn:
		room = append(room, p.nextInTurn(at, room))
		moves = room
	case Guesses:
	default:
		moves = familyOf(at.Rules).moves(p, at, room)
	}
	if len(moves) == 0 {
		return at.Legal
	}
	return moves
}

// Choose makes one of the player's moves.
func (p Player) Choose(at *Position, random *rand.Rand) engine.Move {
	moves := p.Moves(at)
	return moves[random.IntN(len(moves))]
}

// nextInTurn is the legal move that stands after the player's last, going round.
func (p Player) nextInTurn(at *Position, room []engine.Move) engine.Move {
	order := at.Order
	if p.BySize {
		order = nil
	}
	compare := func(a, b engine.Move) int {
		if p.Backwards {
			a, b = b, a
		}
		return comparePlaces(a, b, order)
	}
	later := at.where(room, func(move engine.Move) bool { return compare(move, at.Previous) > 0 })
	if len(later) == 0 || at.Previous == (engine.Move{}) {
		later = at.Legal
	}
	return slices.MinFunc(later, compare)
}
