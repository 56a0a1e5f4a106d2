package format2

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
)

func duels() map[int]stop {
	three := func(pools func() [3][]engine.Rules) stop {
		return stop{draw: func(luck *rand.Rand) []activity { return mixedStarts(luck, pools()) }}
	}
	type pools = [3][]engine.Rules
	return map[int]stop{
		13: three(func() pools {
			return pools{sizes(pile(coins, 0, 3), 11, 17), sizes(pile(coins, 0, 3), 18, 28), sizes(pile(coins, 0, 4), 16, 27)}
		}),
		15: three(func() pools {
			return pools{sizes(pile(bomb, 0, 3), 12, 18), sizes(pile(bomb, 0, 3), 19, 29), sizes(pile(bomb, 0, 4), 16, 28)}
		}),
		21: {draw: diceDuel},
		28: {draw: habitsDuel},
		35: three(func() pools {
			return pools{sizes(only(0, 1, 3, 5), 10, 19), sizes(only(0, 1, 2, 4), 15, 25), sizes(only(0, 1, 3, 4), 14, 24)}
		}),
		42: three(func() pools {
			return pools{sizes(noCopy(0, 3), 12, 21), sizes(noCopy(0, 4), 13, 22), sizes(doubling(0), 8, 18)}
		}),
		49: three(func() pools { return pools{layouts(coins, 2, 4, 9), layouts(bomb, 2, 4, 9), besideOne(4, 9)} }),
		56: {draw: towerDuel},
	}
}

func diceDuel(luck *rand.Rand) []activity {
	return []activity{
		{kind: race, rules: allDice(engine.Easy, 22+luck.IntN(4))},
		{kind: race, rules: allDice(engine.Normal, 26+luck.IntN(5))},
		{kind: race, rules: allDice(engine.Perfect, 31+luck.IntN(10))},
	}
}

func habitsDuel(luck *rand.Rand) []activity {
	other := []engine.Level{engine.Mimi, engine.Tick}[luck.IntN(2)]
	beyondGreed := slices.DeleteFunc(sizes(pile(coins, 0, 4), 16, 33), func(rules engine.Rules) bool {
		return rules.Pile%5 == 0 || rules.Pile%5 == 4
	})
	return mixedStarts(luck, [3][]engine.Rules{
		sizes(against(engine.Gobble, pile(coins, 0, 5)), 14, 25), sizes(against(other, pile(bomb, 0, 4)), 14, 26),
		beyondGreed,
	})
}

func towerDuel(luck *rand.Rand) []activity {
	last := piles(bomb, 1, 3, 5, 7)
	activities := mixedStarts(luck, [3][]engine.Rules{layouts(coins, 3, 2, 7), layouts(coins, 4, 1, 7), {last}})
	activities[2].rules = last
	return activities
}

// layouts lists every choice of some piles with sizes in a range, each in one order.
func layouts(game engine.Game, count, least, most int) (pool []engine.Rules) {
	if count == 0 {
		return []engine.Rules{piles(game)}
	}
	for size := least; size <= most; size++ {
		for _, rest := range layouts(game, count-1, size, most) {
			pool = append(pool, piles(game, append(rest.Piles, size)...))
		}
	}
	return pool
}

func besideOne(least, most int) (pool []engine.Rules) {
	for small := least; small < most; small++ {
		for big := small + 1; big <= min(small+2, most); big++ {
			pool = append(pool, piles(coins, 1, small, big), piles(coins, big, 1, small))
		}
	}
	return pool
}

// mixedStarts draws a start from each pool, until some are traps and some are not.
func mixedStarts(luck *rand.Rand, pools [3][]engine.Rules) []activity {
	for {
		var starts []activity
		traps := 0
		for _, pool := range pools {
			wantsTrap := luck.IntN(2) == 1
			order := luck.Perm(len(pool))
			i := slices.IndexFunc(order, func(i int) bool { return isTrap(pool[i]) == wantsTrap })
			if i < 0 {
				continue
			}
			rules := pool[order[i]]
			shuffled := slices.Clone(rules.Piles)
			luck.Shuffle(len(shuffled), func(a, b int) { shuffled[a], shuffled[b] = shuffled[b], shuffled[a] })
			rules.Piles = shuffled
			starts = append(starts, activity{kind: start, rules: rules})
			if wantsTrap {
				traps++
			}
		}
		if len(starts) == len(pools) && traps > 0 && traps < len(starts) {
			return starts
		}
	}
}
