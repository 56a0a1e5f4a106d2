package journey

import (
	"slices"

	"lastone/engine"
)

// A dailyKind draws the rules of one kind of puzzle.
type dailyKind func(random *dailyRandom) engine.Rules

// A dailySlot is one of a day's five places: who sits opposite, and the kinds that take turns there.
type dailySlot struct {
	level engine.Level
	kinds []dailyKind
}

// dailySlots must never change, since stored answers are judged against it. The numbers of kinds differ, so that
// they mix, but the first two slots always have one of each ending.
func dailySlots() [DailyCount]dailySlot {
	const coins, bomb = engine.Coins, engine.Bomb
	return [...]dailySlot{
		{engine.Easy, []dailyKind{
			dailyPile(coins, 3, 5, 11), dailyPile(bomb, 3, 4, 10), dailyPile(coins, 4, 6, 12), dailyPile(bomb, 4, 5, 10),
		}},
		{engine.Normal, []dailyKind{
			dailyPile(bomb, 3, 14, 28), dailyPile(coins, 4, 13, 29), dailyPile(bomb, 5, 14, 29), dailyPile(coins, 3, 13, 27),
			dailyPile(bomb, 4, 13, 29), dailyPile(coins, 5, 13, 29), dailyPile(bomb, 6, 16, 28), dailyPile(coins, 6, 15, 27),
		}},
		{engine.Normal, []dailyKind{
			dailyDice(4, 6, 8, 12, 20), dailyPiles(coins, 2, 2, 8), dailyTakes(coins, 7, 20, 1, 2, 4),
			dailyDice(4, 8, 12), dailyPiles(bomb, 2, 2, 8), dailyTakes(bomb, 8, 20, 1, 2, 4),
		}},
		{engine.Tricky, []dailyKind{
			dailyTakes(coins, 8, 22, 1, 3, 4), dailyTwist(coins, engine.NoCopy, 3, 6, 19),
			dailyTakes(bomb, 9, 22, 1, 3, 4), dailyTwist(coins, engine.Double, 9, 6, 20),
			dailyTwist(bomb, engine.NoCopy, 3, 7, 19),
		}},
		{engine.Perfect, []dailyKind{dailyPiles(coins, 3, 1, 7), dailyPiles(bomb, 3, 1, 7), dailyPiles(coins, 4, 1, 7)}},
	}
}

func dailyPile(game engine.Game, most, low, high int) dailyKind {
	return dailyTwist(game, engine.NoTwist, most, low, high)
}

func dailyTwist(game engine.Game, twist engine.Twist, most, low, high int) dailyKind {
	return func(random *dailyRandom) engine.Rules {
		return engine.Rules{Game: game, Pile: random.between(low, high), Max: most, Twist: twist}
	}
}

func dailyTakes(game engine.Game, low, high int, takes ...int) dailyKind {
	return func(random *dailyRandom) engine.Rules {
		return engine.Rules{Game: game, Pile: random.between(low, high), Max: slices.Max(takes), Takes: takes}
	}
}

// dailyPiles lays out piles of different sizes, of which any may be taken whole.
func dailyPiles(game engine.Game, count, low, high int) dailyKind {
	return func(random *dailyRandom) engine.Rules {
		rules := engine.Rules{Game: game}
		for len(rules.Piles) < count {
			if size := random.between(low, high); !slices.Contains(rules.Piles, size) {
				rules.Piles, rules.Pile, rules.Max = append(rules.Piles, size), rules.Pile+size, max(rules.Max, size)
			}
		}
		return rules
	}
}

func dailyDice(dice ...int) dailyKind {
	return func(random *dailyRandom) engine.Rules {
		return engine.Rules{
			Game: engine.Dice, Dice: dice, Faces: slices.Max(dice), Start: random.between(3, 20),
			Names: []string{"You"}, Computers: 1,
		}
	}
}
