package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

// A startFilter says which starts suit a stop.
type startFilter func(engine.Rules) bool

func anyStart(engine.Rules) bool { return true }

func winnable(rules engine.Rules) bool {
	return len(engine.MustSolver(rules).Winning(engine.State{Left: rules.Pile, Piles: rules.Piles})) > 0
}

func isTrap(rules engine.Rules) bool { return !winnable(rules) }

func both(first, second startFilter) startFilter {
	return func(rules engine.Rules) bool { return first(rules) && second(rules) }
}

// sizes lists a game of one pile at each size in a range.
func sizes(rules engine.Rules, least, most int) []engine.Rules {
	var pool []engine.Rules
	for rules.Pile = least; rules.Pile <= most; rules.Pile++ {
		pool = append(pool, rules)
	}
	return pool
}

// layouts lists every choice of some piles with sizes in a range, each in one order.
func layouts(game engine.Game, count, least, most int) []engine.Rules {
	if count == 0 {
		return []engine.Rules{withPiles(game)}
	}
	var pool []engine.Rules
	for size := least; size <= most; size++ {
		for _, rest := range layouts(game, count-1, size, most) {
			pool = append(pool, withPiles(game, append(rest.Piles, size)...))
		}
	}
	return pool
}

// sample takes different starts from a pool, the smallest first. Piles are shuffled, so that no place is the one to
// press.
func sample(random *rand.Rand, count int, pool []engine.Rules, suits startFilter) []engine.Rules {
	var drawn []engine.Rules
	for _, i := range random.Perm(len(pool)) {
		if rules := pool[i]; len(drawn) < count && suits(rules) {
			piles := slices.Clone(rules.Piles)
			random.Shuffle(len(piles), func(a, b int) { piles[a], piles[b] = piles[b], piles[a] })
			rules.Piles = piles
			drawn = append(drawn, rules)
		}
	}
	slices.SortStableFunc(drawn, func(a, b engine.Rules) int { return a.Pile - b.Pile })
	return drawn
}

func fresh(kind Kind, starts []engine.Rules) []Activity {
	activities := make([]Activity, len(starts))
	for i, rules := range starts {
		activities[i] = withPlainWords(Activity{Kind: kind, Rules: rules})
	}
	return activities
}

// withPlainWords gives an activity words that state its rules and give nothing away, and its idea with no aid.
func withPlainWords(activity Activity) Activity {
	activity.Ask, activity.Tip = plainWords(activity.Kind)
	activity.Moral = lang.T("stop.moral-fresh")
	activity.Trick = trick.For(activity.Rules)
	if activity.Kind == Mark {
		activity.Handling = trick.MarkTraps
	}
	if hasHabit(activity.Rules) {
		activity.Trick = trick.Habit
	}
	if activity.Rules.Game != engine.Dice {
		takes := activity.fillIn(takeRuleInWords(activity.Rules))
		activity.Ask = lang.Sentences(takes, endingInWords(activity.Rules), activity.fillIn(activity.Ask))
	}
	return activity
}

func plainWords(kind Kind) (ask, tip lang.Text) {
	switch kind {
	case Mark:
		return lang.T("stop.ask-mark"), lang.T("stop.tip-mark")
	case Start:
		return lang.T("stop.ask-start"), lang.T("stop.tip-start")
	case Predict:
		return lang.T("stop.ask-predict"), lang.T("stop.tip-predict")
	case Teach:
		return lang.T("stop.ask-teach"), lang.T("stop.tip-teach")
	case Pick:
		return lang.T("stop.ask-pick"), lang.T("stop.tip-pick")
	case Race:
		return lang.T("stop.ask-race"), lang.T("stop.tip-race")
	case Guess, Crowd:
		return lang.T("stop.ask-guess"), lang.Text{}
	default:
		return lang.T("stop.ask-win"), lang.T("stop.tip-win")
	}
}

func takeRuleInWords(rules engine.Rules) lang.Text {
	switch {
	case len(rules.Piles) > 0:
		return lang.T("stop.law-piles")
	case rules.Twist == engine.NoCopy:
		return lang.T("stop.law-nocopy")
	case rules.Twist == engine.Double:
		return lang.T("stop.law-double")
	}
	return lang.T("stop.law-takes")
}

func endingInWords(rules engine.Rules) lang.Text {
	if rules.Game == bomb {
		return lang.T("stop.last-loses")
	}
	return lang.T("stop.last-wins")
}

func markThenWin(random *rand.Rand, toMark, toWin []engine.Rules) []Activity {
	return append(fresh(Mark, sample(random, 1, toMark, anyStart)), fresh(Win, sample(random, 1, toWin, winnable))...)
}

// mixedStarts draws a start from each pool. Some are traps and some are not, so one choice for all never works.
func mixedStarts(random *rand.Rand, pools ...[]engine.Rules) []Activity {
	for {
		var starts []engine.Rules
		for _, pool := range pools {
			starts = append(starts, sample(random, 1, pool, []startFilter{winnable, isTrap}[random.IntN(2)])...)
		}
		if len(starts) == len(pools) && slices.ContainsFunc(starts, winnable) && slices.ContainsFunc(starts, isTrap) {
			return fresh(Start, starts)
		}
	}
}

func duel(random *rand.Rand, first, second, third []engine.Rules) []Activity {
	activities := mixedStarts(random, first, second, third)
	for i := range activities {
		activities[i].Moral = lang.T("stop.moral-duel")
	}
	return activities
}

// freshEscapes gives activities that start on traps, from which only the robot's habit lets the person win.
func freshEscapes(random *rand.Rand, habit engine.Level) []Activity {
	return fresh(Win, slices.Concat(
		sample(random, 1, sizes(against(habit, pile(coins, 0, 4)), 10, 20), isTrap),
		sample(random, 1, sizes(against(habit, pile(bomb, 0, 5)), 13, 25), isTrap),
		sample(random, 1, sizes(against(habit, pile(coins, 0, 6)), 14, 28), isTrap)))
}
