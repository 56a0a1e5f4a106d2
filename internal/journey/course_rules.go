package journey

import (
	"slices"

	"lastone/engine"
)

const coins, bomb = engine.Coins, engine.Bomb

// pile is a game that the person opens, against a robot that never slips.
func pile(game engine.Game, pieces, most int) engine.Rules {
	return engine.Rules{Game: game, Level: engine.Perfect, Pile: pieces, Max: most, First: engine.You}
}

func against(level engine.Level, rules engine.Rules) engine.Rules {
	rules.Level = level
	return rules
}

// withTakes is Coins with a set of takes, given in order.
func withTakes(pieces int, takes ...int) engine.Rules {
	rules := pile(coins, pieces, slices.Max(takes))
	rules.Takes = takes
	return rules
}

func noCopy(pieces, most int) engine.Rules {
	rules := pile(coins, pieces, most)
	rules.Twist = engine.NoCopy
	return rules
}

func doubling(pieces int) engine.Rules {
	rules := pile(coins, pieces, engine.MaxMax)
	rules.Twist = engine.Double
	return rules
}

// withPiles is a game of several piles, any of which can be taken whole.
func withPiles(game engine.Game, piles ...int) engine.Rules {
	rules := pile(game, 0, engine.MaxMax)
	rules.Piles = piles
	for _, size := range piles {
		rules.Pile += size
	}
	return rules
}

func race(start int) engine.Rules {
	return engine.Rules{Game: engine.Dice, Faces: 6, Start: start}
}

// withDice is a race against one robot, with dice to pick from, given in order.
func withDice(start int, dice ...int) engine.Rules {
	return engine.Rules{
		Game: engine.Dice, Start: start, Dice: dice, Faces: slices.Max(dice),
		Names: []string{"You"}, Computers: 1, Level: engine.Easy,
	}
}

// allDice has the dice that set-up offers.
func allDice(start int) engine.Rules { return withDice(start, 4, 6, 8, 12, 20) }

func raceAgainst(start int, level engine.Level) engine.Rules { return against(level, allDice(start)) }
