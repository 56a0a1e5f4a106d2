package format2

import (
	"slices"

	"lastone/engine"
)

const (
	coins, bomb = engine.Coins, engine.Bomb
	anyTake     = 9
)

func pile(game engine.Game, pieces, most int) engine.Rules {
	return engine.Rules{Game: game, Level: engine.Perfect, Pile: pieces, Max: most, First: engine.You}
}

func against(level engine.Level, rules engine.Rules) engine.Rules {
	rules.Level = level
	return rules
}

func only(pieces int, takes ...int) engine.Rules {
	rules := pile(coins, pieces, slices.Max(takes))
	rules.Takes = takes
	return rules
}

func twisted(twist engine.Twist, pieces, most int) engine.Rules {
	rules := pile(coins, pieces, most)
	rules.Twist = twist
	return rules
}

func noCopy(pieces, most int) engine.Rules { return twisted(engine.NoCopy, pieces, most) }
func doubling(pieces int) engine.Rules     { return twisted(engine.Double, pieces, anyTake) }

func piles(game engine.Game, sizes ...int) engine.Rules {
	rules := pile(game, 0, anyTake)
	rules.Piles = sizes
	for _, size := range sizes {
		rules.Pile += size
	}
	return rules
}

func picking(level engine.Level, start int, dice ...int) engine.Rules {
	return engine.Rules{
		Game: engine.Dice, Start: start, Dice: dice, Faces: slices.Max(dice), Names: []string{"You"}, Computers: 1,
		Level: level,
	}
}

func allDice(level engine.Level, start int) engine.Rules {
	return picking(level, start, 4, 6, 8, 12, 20)
}

// sizes lists a game of one pile at each size in a range.
func sizes(rules engine.Rules, least, most int) (pool []engine.Rules) {
	for rules.Pile = least; rules.Pile <= most; rules.Pile++ {
		pool = append(pool, rules)
	}
	return pool
}

// best lists the right openings. The engine can solve every game here.
func best(rules engine.Rules) []engine.Move {
	solution, _ := engine.Solve(rules)
	return solution.Best(opening(rules))
}

func opening(rules engine.Rules) engine.State {
	return engine.State{Left: rules.Pile, Piles: rules.Piles, Players: []engine.Player{{Points: rules.Start}}}
}

func winnable(rules engine.Rules) bool { return len(best(rules)) > 0 }
func isTrap(rules engine.Rules) bool   { return !winnable(rules) }
