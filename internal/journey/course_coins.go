package journey

import (
	"math/rand/v2"

	"lastone/internal/lang"
	"lastone/internal/trick"
)

func coinsStops() []Stop {
	return []Stop{
		{Number: 1, Slug: "last-coin", Title: lang.T("stop.last-coin.title"),
			About: lang.T("stop.last-coin.about"),
			Activities: []Activity{
				{Rules: pile(coins, 3, 3), Trick: trick.Traps,
					Ask:   lang.T("stop.last-coin.ask1"),
					Tip:   lang.T("stop.last-coin.tip1"),
					Moral: lang.T("stop.last-coin.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, sizes(pile(coins, 0, 7), 3, 7), winnable))
			}},
		{Number: 2, Slug: "five-to-seven", Title: lang.T("stop.five-to-seven.title"),
			About: lang.T("stop.five-to-seven.about"),
			Activities: []Activity{
				{Rules: pile(coins, 5, 3), Trick: trick.Traps,
					Ask:   lang.T("stop.five-to-seven.ask1"),
					Tip:   lang.T("stop.five-to-seven.tip1"),
					Moral: lang.T("stop.five-to-seven.moral1")},
				{Rules: pile(coins, 6, 3), Trick: trick.Traps,
					Ask:   lang.T("stop.five-to-seven.ask2"),
					Tip:   lang.T("stop.five-to-seven.tip2"),
					Moral: lang.T("stop.five-to-seven.moral2")},
				{Rules: pile(coins, 7, 3), Trick: trick.Traps, Aided: true,
					Ask:   lang.T("stop.five-to-seven.ask3"),
					Tip:   lang.T("stop.five-to-seven.tip3"),
					Moral: lang.T("stop.five-to-seven.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, sizes(pile(coins, 0, 4), 6, 9), winnable))
			}},
		{Number: 3, Slug: "next-trap", Title: lang.T("stop.next-trap.title"),
			About: lang.T("stop.next-trap.about"),
			Activities: []Activity{
				{Kind: Handle, Rules: pile(coins, 8, 3), Trick: trick.Traps, Handling: trick.StepBack,
					Ask:   lang.T("stop.ask-step"),
					Tip:   lang.T("stop.tip-step"),
					Moral: lang.T("stop.moral-step")},
				{Rules: pile(coins, 10, 3), Trick: trick.Traps, Aided: true,
					Ask:   lang.T("stop.next-trap.ask1"),
					Tip:   lang.T("stop.next-trap.tip1"),
					Moral: lang.T("stop.next-trap.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, sizes(pile(coins, 0, 3), 9, 15), winnable))
			}},
		{Number: 4, Slug: "coin-traps", Title: lang.T("stop.coin-traps.title"),
			About: lang.T("stop.coin-traps.about"),
			Activities: []Activity{
				{Kind: Mark, Rules: pile(coins, 13, 3), Trick: trick.Traps, Handling: trick.MarkTraps,
					Ask:   lang.T("stop.coin-traps.ask1"),
					Moral: lang.T("stop.coin-traps.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Mark, sample(random, 1, sizes(pile(coins, 0, 3), 17, 22), anyStart))
			}},
		{Number: 5, Slug: "beat-perfect", Title: lang.T("stop.beat-perfect.title"),
			About: lang.T("stop.beat-perfect.about"),
			Activities: []Activity{
				{Rules: pile(coins, 21, 3), Trick: trick.Rounds, Aided: true,
					Ask:   lang.T("stop.beat-perfect.ask1"),
					Tip:   lang.T("stop.beat-perfect.tip1"),
					Moral: lang.T("stop.moral-round")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 2, sizes(pile(coins, 0, 3), 22, 31), winnable))
			}},
		{Number: 6, Slug: "take-four", Title: lang.T("stop.take-four.title"),
			About: lang.T("stop.take-four.about"),
			Activities: []Activity{
				{Kind: Mark, Rules: pile(coins, 16, 4), Trick: trick.Traps, Handling: trick.MarkTraps,
					Ask:   lang.T("stop.take-four.ask1"),
					Moral: lang.T("stop.take-four.moral1")},
				{Rules: pile(coins, 18, 4), Trick: trick.Rounds, Aided: true,
					Ask:   lang.T("stop.take-four.ask2"),
					Tip:   lang.T("stop.take-four.tip2"),
					Moral: lang.T("stop.moral-round")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				rules := pile(coins, 0, 5+random.IntN(2))
				return markThenWin(random, sizes(rules, 15, 20), sizes(rules, 16, 27))
			}},
		{Number: 13, Slug: "coins-duel", Title: lang.T("stop.coins-duel.title"),
			About: lang.T("stop.coins-duel.about"),
			Fresh: func(random *rand.Rand) []Activity {
				return duel(random, sizes(pile(coins, 0, 3), 11, 17), sizes(pile(coins, 0, 3), 18, 28),
					sizes(pile(coins, 0, 4), 16, 27))
			}},
	}
}
