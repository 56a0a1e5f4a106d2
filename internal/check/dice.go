package check

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
)

// dicePositions are those of First to One, with dice to pick from.
type dicePositions struct{}

func diceRules(dice []int) engine.Rules {
	return engine.Rules{
		Game: engine.Dice, Level: engine.Perfect, Dice: dice, Faces: slices.Max(dice), Start: engine.MaxStart,
		Names: []string{"You"}, Computers: 1,
	}
}

// ownDice gives a pupil five dice, each one of two near sizes, so that a neighbour's answers seldom exist here.
func ownDice(seed uint32) []int {
	random := rand.New(rand.NewPCG(uint64(seed), 0xd1ce))
	var dice []int
	for _, sizes := range [][2]int{{3, 4}, {5, 6}, {8, 10}, {12, 14}, {20, 24}} {
		dice = append(dice, sizes[random.IntN(2)])
	}
	return dice
}

func (dicePositions) random(rules engine.Rules, within span, random *rand.Rand) evidence.Question {
	rules.Start = between(within.low, min(within.high, rules.Faces+10), random)
	return evidence.Question{Rules: rules}
}

// isFair wants one die that is faster than the others by more than a near tie.
func (dicePositions) isFair(at *ideas.Position) bool { return len(at.Best) == 1 }

func (dicePositions) answers(rules engine.Rules) []int { return slices.Clone(rules.Dice) }

func (dicePositions) stretch(engine.Rules) engine.Rules { return diceRules([]int{2, 7, 11, 16}) }
