package classroom

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// A Topic is what a closing check asks. Codes hold its number.
type Topic uint8

// The topics.
const (
	CoinsRule Topic = iota
	BombRule
	OddTakes
	NoCopying
	TwoPiles
	ThreePiles
	FastestDie
	topicCount
)

// Topics lists them all.
func Topics() []Topic {
	return []Topic{CoinsRule, BombRule, OddTakes, NoCopying, TwoPiles, ThreePiles, FastestDie}
}

// Name is a few words for a list.
func (t Topic) Name() lang.Text {
	switch t {
	case BombRule:
		return lang.T("class.topic-bomb")
	case OddTakes:
		return lang.T("class.topic-odd")
	case NoCopying:
		return lang.T("class.topic-nocopy")
	case TwoPiles:
		return lang.T("class.topic-two-piles")
	case ThreePiles:
		return lang.T("class.topic-three-piles")
	case FastestDie:
		return lang.T("class.topic-dice")
	default:
		return lang.T("class.topic-coins")
	}
}

// A Set is a ready-made task.
type Set struct {
	Word  string
	Name  lang.Text
	Stops []int
	Check Topic
}

// Sets lists one for each topic.
func Sets() []Set {
	return []Set{
		{"coins", lang.T("class.set-coins"), []int{1, 2, 3, 4, 5, 6}, CoinsRule},
		{"bomb", lang.T("class.set-bomb"), []int{7, 8, 9, 10, 14}, BombRule},
		{"odd", lang.T("class.set-odd"), []int{29, 30, 33, 34}, OddTakes},
		{"nocopy", lang.T("class.set-nocopy"), []int{36, 37, 38}, NoCopying},
		{"mirror", lang.T("class.set-mirror"), []int{43, 44, 45}, TwoPiles},
		{"bundles", lang.T("class.set-bundles"), []int{46, 47, 50, 51, 52}, ThreePiles},
		{"dice", lang.T("class.set-dice"), []int{12, 17, 18, 19, 20}, FastestDie},
	}
}

// ladder lists the starts from which each place of the check is drawn: two in the endgame, and three beyond it.
// Old hand-ins are judged against it, so it never changes.
func (t Topic) ladder() [CheckLength][]engine.Rules {
	const coins, bomb = engine.Coins, engine.Bomb
	upTo := func(game engine.Game, most int) engine.Rules { return engine.Rules{Game: game, Max: most} }
	only := func(takes ...int) engine.Rules {
		return engine.Rules{Game: coins, Max: slices.Max(takes), Takes: takes}
	}
	noCopy := func(most int) engine.Rules { return engine.Rules{Game: coins, Max: most, Twist: engine.NoCopy} }
	switch t {
	case BombRule:
		return [...][]engine.Rules{sizes(upTo(bomb, 3), 6, 8), sizes(upTo(bomb, 4), 7, 10),
			sizes(upTo(bomb, 3), 14, 20), sizes(upTo(bomb, 4), 17, 25), sizes(upTo(bomb, 5), 26, 36)}
	case OddTakes:
		return [...][]engine.Rules{sizes(only(1, 3, 4), 4, 6), sizes(only(1, 2, 3, 5), 6, 11),
			sizes(only(1, 2, 4), 14, 20), sizes(only(1, 3, 4), 18, 27), sizes(only(1, 2, 3, 5), 22, 31)}
	case NoCopying:
		return [...][]engine.Rules{sizes(noCopy(3), 4, 8), sizes(noCopy(4), 6, 9),
			sizes(noCopy(3), 13, 19), sizes(noCopy(4), 16, 24), sizes(noCopy(6), 22, 34)}
	case TwoPiles:
		return [...][]engine.Rules{layouts(2, 3, 4), layouts(2, 5, 6), layouts(2, 8, 10), layouts(2, 11, 13),
			layouts(2, 14, 17)}
	case ThreePiles:
		return [...][]engine.Rules{layouts(3, 4, 5), layouts(3, 5, 6), layouts(3, 8, 10), layouts(3, 11, 13),
			layouts(3, 14, 18)}
	case FastestDie:
		return [...][]engine.Rules{races(3, 5), races(6, 7), races(8, 10), races(11, 15), races(16, 30)}
	default:
		return [...][]engine.Rules{sizes(upTo(coins, 3), 5, 7), sizes(upTo(coins, 4), 6, 9),
			sizes(upTo(coins, 3), 13, 19), sizes(upTo(coins, 4), 16, 24), sizes(upTo(coins, 5), 25, 35)}
	}
}

func sizes(rules engine.Rules, least, most int) (pool []engine.Rules) {
	rules.Level = engine.Perfect
	for rules.Pile = least; rules.Pile <= most; rules.Pile++ {
		pool = append(pool, rules)
	}
	return pool
}

// layouts lists the ways to lay out some piles whose sum is in a range. Each can be taken whole.
func layouts(count, least, most int) (pool []engine.Rules) {
	var lay func(piles []int, sum int)
	lay = func(piles []int, sum int) {
		if len(piles) < count {
			for size := 1; size <= min(engine.MaxMax, most-sum); size++ {
				lay(append(slices.Clip(piles), size), sum+size)
			}
		} else if sum >= least {
			pool = append(pool,
				engine.Rules{Game: engine.Coins, Level: engine.Perfect, Pile: sum, Piles: piles, Max: engine.MaxMax})
		}
	}
	lay(nil, 0)
	return pool
}

func races(least, most int) (pool []engine.Rules) {
	for points := least; points <= most; points++ {
		pool = append(pool, engine.Rules{
			Game: engine.Dice, Level: engine.Perfect, Start: points, Dice: []int{4, 6, 8, 12, 20}, Faces: 20,
			Names: []string{"You"}, Computers: 1,
		})
	}
	return pool
}

// covers reports whether play under some rules says anything about the topic.
func (t Topic) covers(rules engine.Rules) bool {
	switch {
	case rules.Dice != nil:
		return t == FastestDie
	case len(rules.Piles) > 2:
		return t == ThreePiles
	case rules.Piles != nil:
		return t == TwoPiles
	case rules.Twist != engine.NoTwist:
		return t == NoCopying && rules.Twist == engine.NoCopy
	case rules.Takes != nil:
		return t == OddTakes
	case rules.Game == engine.Bomb:
		return t == BombRule
	}
	return t == CoinsRule
}

// endgame is the largest count from which a child can see to the end without a rule: about two rounds.
func endgame(rules engine.Rules) int {
	switch {
	case rules.Dice != nil:
		return 7
	case rules.Piles != nil:
		return 6
	}
	return 2 * (rules.Max + 1)
}
