package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func pilesStops() []Stop {
	return []Stop{
		{Number: 43, Slug: "two-piles", Title: lang.T("stop.two-piles.title"),
			About: lang.T("stop.two-piles.about"),
			Activities: []Activity{
				{Kind: Win, Rules: withPiles(coins, 1, 2), Trick: trick.Mirror,
					Ask:   lang.T("stop.two-piles.ask1"),
					Tip:   lang.T("stop.two-piles.tip1"),
					Moral: lang.T("stop.two-piles.moral1")},
				{Kind: Win, Rules: withPiles(coins, 3, 6), Trick: trick.Mirror,
					Ask:   lang.T("stop.two-piles.ask2"),
					Tip:   lang.T("stop.two-piles.tip2"),
					Moral: lang.T("stop.two-piles.moral2")},
				{Kind: Win, Rules: withPiles(coins, 4, 8), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.ask-win"),
					Tip:   lang.T("stop.two-piles.tip2"),
					Moral: lang.T("stop.two-piles.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, layouts(coins, 2, 3, 8), winnable))
			}},
		{Number: 44, Slug: "mirror", Title: lang.T("stop.mirror.title"),
			About: lang.T("stop.mirror.about"),
			Activities: []Activity{
				{Kind: Start, Rules: withPiles(coins, 6, 6), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.mirror.ask1"),
					Tip:   lang.T("stop.tip-twinned"),
					Moral: lang.T("stop.mirror.moral1")},
				{Kind: Start, Rules: withPiles(coins, 9, 7), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.ask-start"),
					Tip:   lang.T("stop.mirror.tip2"),
					Moral: lang.T("stop.mirror.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return mixedStarts(random, layouts(coins, 2, 3, 5), layouts(coins, 2, 5, 7), layouts(coins, 2, 7, 9))
			}},
		{Number: 45, Slug: "cracked-mirror", Title: lang.T("stop.cracked-mirror.title"),
			About: lang.T("stop.cracked-mirror.about"),
			Activities: []Activity{
				{Kind: Win, Rules: withPiles(bomb, 1, 3), Trick: trick.Mirror,
					Ask:   lang.T("stop.cracked-mirror.ask1"),
					Tip:   lang.T("stop.cracked-mirror.tip1"),
					Moral: lang.T("stop.cracked-mirror.moral1")},
				{Kind: Win, Rules: withPiles(bomb, 3, 5), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.cracked-mirror.ask2"),
					Tip:   lang.T("stop.cracked-mirror.tip2"),
					Moral: lang.T("stop.cracked-mirror.moral2")},
				{Kind: Win, Rules: withPiles(bomb, 4, 7), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.ask-win"),
					Tip:   lang.T("stop.cracked-mirror.tip2"),
					Moral: lang.T("stop.cracked-mirror.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, layouts(bomb, 2, 2, 7), winnable))
			}},
		{Number: 46, Slug: "third-pile", Title: lang.T("stop.third-pile.title"),
			About: lang.T("stop.third-pile.about"),
			Activities: []Activity{
				{Kind: Win, Rules: withPiles(coins, 1, 1, 2), Trick: trick.Mirror,
					Ask:   lang.T("stop.third-pile.ask1"),
					Tip:   lang.T("stop.third-pile.tip1"),
					Moral: lang.T("stop.third-pile.moral1")},
				{Kind: Win, Rules: withPiles(coins, 4, 3, 4), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.ask-win"),
					Tip:   lang.T("stop.third-pile.tip2"),
					Moral: lang.T("stop.third-pile.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return inTheMirror(fresh(Win, sample(random, 3, layouts(coins, 3, 2, 7), both(winnable, hasTwins))))
			}},
		{Number: 47, Slug: "no-twins", Title: lang.T("stop.no-twins.title"),
			About: lang.T("stop.no-twins.about"),
			Activities: []Activity{
				{Kind: Watch, Rules: withPiles(coins, 1, 2, 3), Trick: trick.Mirror,
					Ask:   lang.T("stop.no-twins.ask1"),
					Moral: lang.T("stop.no-twins.moral1")},
				{Kind: Win, Rules: withPiles(coins, 1, 2, 5), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.no-twins.ask2"),
					Tip:   lang.T("stop.no-twins.tip2"),
					Moral: lang.T("stop.no-twins.moral2")},
				{Kind: Win, Rules: withPiles(coins, 3, 6, 2), Trick: trick.Mirror,
					Ask:   lang.T("stop.no-twins.ask3"),
					Tip:   lang.T("stop.no-twins.tip3"),
					Moral: lang.T("stop.no-twins.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return inTheMirror(fresh(Win, sample(random, 3, layouts(coins, 3, 1, 7), nearSmallTrap)))
			}},
		{Number: 48, Slug: "trap-family", Title: lang.T("stop.trap-family.title"),
			About: lang.T("stop.trap-family.about"),
			Activities: []Activity{
				{Kind: Start, Rules: withPiles(coins, 1, 3, 4), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.trap-family.ask1"),
					Tip:   lang.T("stop.trap-family.tip1"),
					Moral: lang.T("stop.trap-family.moral1")},
				{Kind: Start, Rules: withPiles(coins, 1, 4, 5), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.ask-start"),
					Tip:   lang.T("stop.trap-family.tip2"),
					Moral: lang.T("stop.trap-family.moral2")},
				{Kind: Win, Rules: withPiles(coins, 1, 6, 9), Trick: trick.Mirror, Aided: true,
					Ask:   lang.T("stop.trap-family.ask3"),
					Tip:   lang.T("stop.trap-family.tip3"),
					Moral: lang.T("stop.trap-family.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return inTheMirror(mixedStarts(random, besideOne(2, 5), besideOne(4, 7), besideOne(6, 9)))
			}},
		{Number: 49, Slug: "piles-duel", Title: lang.T("stop.piles-duel.title"),
			About: lang.T("stop.piles-duel.about"),
			Fresh: func(random *rand.Rand) []Activity {
				return inTheMirror(duel(random, layouts(coins, 2, 4, 9), layouts(bomb, 2, 4, 9), besideOne(4, 9)))
			}},
	}
}

// inTheMirror shows three piles as the mirror does, since bundles are the next island's secret.
func inTheMirror(activities []Activity) []Activity {
	for i := range activities {
		activities[i].Trick = trick.Mirror
	}
	return activities
}

func hasTwins(rules engine.Rules) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(rules.Piles)))) < len(rules.Piles)
}

// nearSmallTrap holds for piles without twins that are one take from 1, 2 and 3.
func nearSmallTrap(rules engine.Rules) bool {
	sorted := slices.Sorted(slices.Values(rules.Piles))
	return !hasTwins(rules) && sorted[1] <= 3 && sorted[2] > 3
}

// besideOne lists a pile of 1 with two others that differ by 1 or 2.
func besideOne(least, most int) []engine.Rules {
	var pool []engine.Rules
	for small := least; small < most; small++ {
		for big := small + 1; big <= min(small+2, most); big++ {
			pool = append(pool, withPiles(coins, 1, small, big), withPiles(coins, big, 1, small))
		}
	}
	return pool
}
