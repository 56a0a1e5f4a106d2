package check

import (
	"slices"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/evidence"
)

// lawsOf lists the rules under which a topic can be asked, the usual one first.
func lawsOf(topic classroom.Topic, seed uint32) []engine.Rules {
	const coins, bomb = engine.Coins, engine.Bomb
	piles := func(game engine.Game, count int) engine.Rules {
		return engine.Rules{Game: game, Max: engine.MaxMax, Piles: slices.Repeat([]int{count}, count)}
	}
	return map[classroom.Topic][]engine.Rules{
		classroom.CoinsRule: {{Game: coins, Max: 3}, {Game: coins, Max: 4}},
		classroom.BombRule:  {{Game: bomb, Max: 3}, {Game: bomb, Max: 4}},
		classroom.OddTakes:  {{Game: coins, Max: 4, Takes: []int{1, 3, 4}}, {Game: coins, Max: 4, Takes: []int{1, 2, 4}}},
		// With takes up to 3 only two are ever allowed, and ten questions cannot tell the rule from luck.
		classroom.NoCopying:  {{Game: coins, Max: 4, Twist: engine.NoCopy}},
		classroom.Doubling:   {{Game: coins, Max: engine.MaxMax, Twist: engine.Double}},
		classroom.TwoPiles:   {piles(coins, 2), piles(bomb, 2)},
		classroom.ThreePiles: {piles(coins, 3), piles(bomb, 3)},
		classroom.FastestDie: {diceRules(ownDice(seed))},
	}[topic]
}

// RulesFor returns the rules of one pupil's check: the first of the topic's under which a task's stops are played, or
// else its usual ones. It reports false for a topic that has no check.
func RulesFor(topic classroom.Topic, taught []engine.Rules, seed uint32) (engine.Rules, bool) {
	laws := lawsOf(topic, seed)
	if len(laws) == 0 {
		return engine.Rules{}, false
	}
	chosen := slices.IndexFunc(laws, func(law engine.Rules) bool {
		return slices.ContainsFunc(taught, func(rules engine.Rules) bool {
			return evidence.LawOf(rules) == evidence.LawOf(law)
		})
	})
	rules := laws[max(chosen, 0)]
	rules.Level, rules.Pile = engine.Perfect, 20
	return evidence.Normalized(rules), true
}

// TopicOf returns the topic that perfect play under some rules teaches.
func TopicOf(rules engine.Rules) classroom.Topic {
	switch {
	case rules.Dice != nil:
		return classroom.FastestDie
	case rules.Game == engine.Dice:
		return classroom.NoCheck
	case len(rules.Piles) > 2:
		return classroom.ThreePiles
	case rules.Piles != nil:
		return classroom.TwoPiles
	case rules.Twist == engine.NoCopy:
		return classroom.NoCopying
	case rules.Twist == engine.Double:
		return classroom.Doubling
	case rules.Takes != nil:
		return classroom.OddTakes
	case rules.Game == engine.Bomb:
		return classroom.BombRule
	}
	return classroom.CoinsRule
}
