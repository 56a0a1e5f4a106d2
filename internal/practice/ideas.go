package practice

import (
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/journey"
	"lastone/internal/trick"
)

// An idea is one rule to practise. Its level is stored under the stop at which it is met.
type idea struct {
	stop  journey.Slug
	rules engine.Rules // their start means nothing
}

// allIdeas lists them in the Journey's order. Everyone has met the first.
func allIdeas() []idea {
	const coins, bomb = engine.Coins, engine.Bomb
	piles := func(game engine.Game, count int) engine.Rules {
		return engine.Rules{Game: game, Max: engine.MaxMax, Piles: slices.Repeat([]int{1}, count)}
	}
	return []idea{
		{"last-coin", engine.Rules{Game: coins, Max: 3}},
		{"take-four", engine.Rules{Game: coins, Max: 4}},
		{"last-pebble", engine.Rules{Game: bomb, Max: 3}},
		{"just-right", withDice(engine.MinStart, 4, 6, 8, 12, 20)},
		{"habits-duel", engine.Rules{Game: coins, Max: 5}},
		{"missing-take", engine.Rules{Game: coins, Max: 4, Takes: []int{1, 2, 4}}},
		{"work-back", engine.Rules{Game: coins, Max: 4, Takes: []int{1, 3, 4}}},
		{"no-copying", engine.Rules{Game: coins, Max: 3, Twist: engine.NoCopy}},
		{"double-up", engine.Rules{Game: coins, Max: engine.MaxMax, Twist: engine.Double}},
		{"two-piles", piles(coins, 2)},
		{"cracked-mirror", piles(bomb, 2)},
		{"bundles", piles(coins, 3)},
		{"four-piles", piles(coins, 4)},
		{"crumbs", piles(bomb, 3)},
	}
}

// ideasMet lists those with a star at their stop, or at a later one of its island.
func ideasMet(stars map[journey.Slug]int) []idea {
	all, islands := allIdeas(), journey.Islands()
	return append(all[:1:1], slices.DeleteFunc(all[1:], func(one idea) bool {
		island, place := journey.Home(islands, one.stop)
		return !slices.ContainsFunc(island.Stops[place:], func(stop journey.Stop) bool { return stars[stop.Slug] > 0 })
	})...)
}

// Island is where the position's rule is taught, or else the picture that explains it.
func (p Position) Island() journey.Island {
	all, kind := allIdeas(), trick.For(p.Rules)
	if kind == trick.Pairs {
		kind = trick.Beat
	}
	found := slices.IndexFunc(all, func(one idea) bool { return evidence.LawOf(one.rules) == p.law })
	if found < 0 {
		found = slices.IndexFunc(all, func(one idea) bool { return trick.For(one.rules) == kind })
	}
	island, _ := journey.Home(journey.Islands(), all[max(found, 0)].stop)
	return island
}
