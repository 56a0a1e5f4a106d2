package ideas

import (
	"slices"

	"lastone/engine"
)

// diceIdeas are those of First to One, with dice to pick from.
type diceIdeas struct{}

func (diceIdeas) players(rules engine.Rules) []Player {
	all := []Player{{Idea: BiggestDie}}
	for _, faces := range rules.Dice {
		if faces < rules.Faces {
			all = append(all, Player{Idea: SameMove, Number: faces})
		}
	}
	return all
}

func (diceIdeas) moves(p Player, at *Position, room []engine.Move) []engine.Move {
	if p.Idea != BiggestDie {
		return nil
	}
	return append(room, slices.MaxFunc(at.Legal, func(a, b engine.Move) int { return a.Die - b.Die }))
}

func (diceIdeas) horizons(engine.Rules) []int            { return []int{7, 10} }
func (diceIdeas) widest(rules engine.Rules) engine.Rules { return rules }
