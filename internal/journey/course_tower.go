package journey

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func towerStops() []Stop {
	return []Stop{
		{Number: 50, Slug: "bundles", Title: lang.T("stop.bundles.title"),
			About: lang.T("stop.bundles.about"),
			Activities: []Activity{
				bundleUp(withPiles(coins, 3, 3)),
				bundleUp(withPiles(coins, 1, 2, 3)),
				{Kind: Start, Rules: withPiles(coins, 1, 2, 3), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.ask-twinned"),
					Tip:   lang.T("stop.tip-twinned"),
					Moral: lang.T("stop.bundles.moral2")},
				{Kind: Win, Rules: withPiles(coins, 3, 3, 2), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.bundles.ask2"),
					Tip:   lang.T("stop.bundles.tip2"),
					Moral: lang.T("stop.big-bundles.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, layouts(coins, 3, 1, 3), winnable))
			}},
		{Number: 51, Slug: "big-bundles", Title: lang.T("stop.big-bundles.title"),
			About: lang.T("stop.big-bundles.about"),
			Activities: []Activity{
				bundleUp(withPiles(coins, 2, 4, 6)),
				{Kind: Start, Rules: withPiles(coins, 2, 4, 6), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.ask-twinned"),
					Tip:   lang.T("stop.tip-twinned"),
					Moral: lang.T("stop.big-bundles.moral1")},
				bundleUp(withPiles(coins, 3, 5, 7)),
				{Kind: Win, Rules: withPiles(coins, 3, 5, 7), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.ask-lone"),
					Tip:   lang.T("stop.tip-lone"),
					Moral: lang.T("stop.big-bundles.moral2")},
				{Kind: Win, Rules: withPiles(coins, 3, 4, 5), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.big-bundles.ask2"),
					Tip:   lang.T("stop.big-bundles.tip2"),
					Moral: lang.T("stop.big-bundles.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, layouts(coins, 3, 2, 7), oneLoneBundle))
			}},
		{Number: 52, Slug: "break-a-bundle", Title: lang.T("stop.break-a-bundle.title"),
			About: lang.T("stop.break-a-bundle.about"),
			Activities: []Activity{
				{Kind: Win, Rules: withPiles(coins, 1, 2), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.break-a-bundle.ask1"),
					Tip:   lang.T("stop.break-a-bundle.tip1"),
					Moral: lang.T("stop.break-a-bundle.moral1")},
				bundleUp(withPiles(coins, 2, 4, 5)),
				{Kind: Win, Rules: withPiles(coins, 2, 4, 5), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.break-a-bundle.ask3"),
					Tip:   lang.T("stop.break-a-bundle.tip1"),
					Moral: lang.T("stop.break-a-bundle.moral1")},
				{Kind: Win, Rules: withPiles(coins, 2, 3, 4), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.break-a-bundle.ask2"),
					Tip:   lang.T("stop.break-a-bundle.tip2"),
					Moral: lang.T("stop.break-a-bundle.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, layouts(coins, 3, 1, 7), needsBreaking))
			}},
		{Number: 53, Slug: "four-piles", Title: lang.T("stop.four-piles.title"),
			About: lang.T("stop.four-piles.about"),
			Activities: []Activity{
				{Kind: Win, Rules: withPiles(coins, 1, 2, 3, 2), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.ask-lone"),
					Tip:   lang.T("stop.tip-lone"),
					Moral: lang.T("stop.big-bundles.moral2")},
				bundleUp(withPiles(coins, 2, 3, 4, 5)),
				{Kind: Start, Rules: withPiles(coins, 2, 3, 4, 5), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.four-piles.ask1"),
					Tip:   lang.T("stop.four-piles.tip1"),
					Moral: lang.T("stop.four-piles.moral1")},
				{Kind: Win, Rules: withPiles(coins, 3, 5, 6, 7), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.four-piles.ask2"),
					Tip:   lang.T("stop.four-piles.tip2"),
					Moral: lang.T("stop.four-piles.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return mixedStarts(random, layouts(coins, 4, 1, 5), layouts(coins, 4, 1, 7), layouts(coins, 4, 2, 7))
			}},
		{Number: 54, Slug: "crumbs", Title: lang.T("stop.crumbs.title"),
			About: lang.T("stop.crumbs.about"),
			Activities: []Activity{
				{Kind: Start, Rules: withPiles(bomb, 1, 1, 1), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.crumbs.ask1"),
					Tip:   lang.T("stop.crumbs.tip1"),
					Moral: lang.T("stop.crumbs.moral1")},
				{Kind: Start, Rules: withPiles(bomb, 1, 1, 1, 1), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.crumbs.ask1"),
					Tip:   lang.T("stop.crumbs.tip1"),
					Moral: lang.T("stop.crumbs.moral1")},
				{Kind: Win, Rules: withPiles(bomb, 1, 1, 4), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.crumbs.ask2"),
					Tip:   lang.T("stop.crumbs.tip2"),
					Moral: lang.T("stop.crumbs.moral2")},
				{Kind: Win, Rules: withPiles(bomb, 1, 5, 1, 1), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.crumbs.ask3"),
					Tip:   lang.T("stop.crumbs.tip3"),
					Moral: lang.T("stop.crumbs.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, bigPileAmongOnes(), winnable))
			}},
		{Number: 55, Slug: "the-switch", Title: lang.T("stop.the-switch.title"),
			About: lang.T("stop.the-switch.about"),
			Activities: []Activity{
				{Kind: Win, Rules: withPiles(bomb, 2, 3), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.the-switch.ask1"),
					Tip:   lang.T("stop.the-switch.tip1"),
					Moral: lang.T("stop.the-switch.moral1")},
				{Kind: Win, Rules: withPiles(bomb, 1, 2, 4), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.the-switch.ask1"),
					Tip:   lang.T("stop.the-switch.tip1"),
					Moral: lang.T("stop.the-switch.moral1")},
				bundleUp(withPiles(bomb, 2, 3, 5, 6)),
				{Kind: Win, Rules: withPiles(bomb, 2, 3, 5, 6), Trick: trick.Bundles, Aided: true,
					Ask:   lang.T("stop.the-switch.ask2"),
					Tip:   lang.T("stop.the-switch.tip2"),
					Moral: lang.T("stop.the-switch.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 2, layouts(bomb, 3+random.IntN(2), 2, 7), winnable))
			}},
		{Number: 56, Slug: "tower-duel", Title: lang.T("stop.tower-duel.title"),
			About: lang.T("stop.tower-duel.about"),
			Fresh: func(random *rand.Rand) []Activity {
				activities := duel(random, layouts(coins, 3, 2, 7), layouts(coins, 4, 1, 7),
					[]engine.Rules{withPiles(bomb, 1, 3, 5, 7)})
				activities[2].Rules = withPiles(bomb, 1, 3, 5, 7) // in its famous order, not shuffled
				return activities
			}},
	}
}

// bundleUp has the child make the bundles of some piles, and join their twins.
func bundleUp(rules engine.Rules) Activity {
	moral := lang.T("stop.moral-lone")
	if loneBundles(rules) == 0 {
		moral = lang.T("stop.bundles.moral1")
	}
	return Activity{
		Kind: Handle, Handling: trick.MakeBundles, Rules: rules, Trick: trick.Bundles, Aided: true,
		Ask: lang.T("stop.ask-bundle"), Tip: lang.T("stop.tip-bundle"), Moral: moral,
	}
}

// loneBundles is the sum of the sizes of bundle that have no twin.
func loneBundles(rules engine.Rules) (lone int) {
	for _, size := range rules.Piles {
		lone ^= size
	}
	return lone
}

func oneLoneBundle(rules engine.Rules) bool {
	return !hasTwins(rules) && bits.OnesCount(uint(loneBundles(rules))) == 1
}

// needsBreaking holds when no pile has all of the lone bundles.
func needsBreaking(rules engine.Rules) bool {
	lone := loneBundles(rules)
	return !slices.ContainsFunc(rules.Piles, func(size int) bool { return size&lone == lone })
}

// bigPileAmongOnes lists one big pile among piles of 1.
func bigPileAmongOnes() []engine.Rules {
	var pool []engine.Rules
	for big := 3; big <= 7; big++ {
		pool = append(pool, withPiles(bomb, big, 1, 1), withPiles(bomb, 1, 1, big, 1))
	}
	return pool
}
