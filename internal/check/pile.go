package check

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
)

// pilePositions are those of 21 Coins and Bomb Box. Each follows a robot's take, which some wrong ideas go by.
type pilePositions struct{}

func takesOf(rules engine.Rules) []int {
	if rules.Takes != nil {
		return slices.Clone(rules.Takes)
	}
	var takes []int
	for take := range rules.Max {
		takes = append(takes, take+1)
	}
	return takes
}

func (pilePositions) random(rules engine.Rules, within span, random *rand.Rand) evidence.Question {
	const largestLead = 4
	rules.Level, rules.First = engine.Perfect, engine.Computer
	leads := slices.DeleteFunc(takesOf(rules), func(take int) bool {
		return take > largestLead || take == 1 && rules.Twist == engine.Double // which would leave only two answers
	})
	lead := engine.Move{Take: leads[random.IntN(len(leads))]}
	if rules.Piles == nil {
		horizons := ideas.Horizons(rules)
		farthest := 2*horizons[len(horizons)-1] + 8
		if rules.Twist == engine.Double { // from here on the cap on a take changes the traps
			farthest = 20
		}
		rules.Pile = between(within.low, min(within.high, farthest), random) + lead.Take
		return evidence.Question{Rules: rules, Lead: lead}
	}
	largest := engine.MaxMax
	if len(rules.Piles) > 2 { // bundles of eight are never taught
		largest = 7
	}
	rules.Piles = slices.Clone(rules.Piles)
	for i := range rules.Piles {
		least := max(within.low-largest*(len(rules.Piles)-1), 1)
		rules.Piles[i] = between(least, min(largest, within.high-len(rules.Piles)+1), random)
	}
	lead.Pile = random.IntN(len(rules.Piles))
	rules.Piles[lead.Pile] += lead.Take
	return evidence.Question{Rules: rules, Lead: lead}
}

// isFair wants one right answer, where the law has enough such positions. Among three piles, twins would let the
// mirror pass for the rule.
func (pilePositions) isFair(at *ideas.Position) bool {
	if piles := slices.Sorted(slices.Values(at.State.Piles)); len(piles) > 2 {
		return at.Distance() <= ideas.Horizons(at.Rules)[0] || len(slices.Compact(piles)) == len(at.State.Piles)
	}
	return len(at.Best) == 1 || slices.Contains(at.Rules.Takes, 2) // with 1, 2 and 4, the only such answer is 2
}

func (pilePositions) answers(rules engine.Rules) []int {
	if rules.Piles != nil || rules.Twist == engine.Double {
		return nil
	}
	return takesOf(rules)
}

func (pilePositions) stretch(rules engine.Rules) engine.Rules {
	switch {
	case len(rules.Piles) > 2:
		rules.Piles = make([]int, 4)
	case rules.Piles != nil && rules.Game == engine.Coins, rules.Twist == engine.Double:
		rules.Game = engine.Bomb
	case rules.Piles != nil:
		rules.Piles = make([]int, 3)
	case rules.Takes != nil:
		rules.Takes, rules.Max = []int{1, 4, 5}, 5
	case rules.Twist == engine.NoCopy:
		rules.Max += 2
	default:
		rules.Max++
	}
	return rules
}
