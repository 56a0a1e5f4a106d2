package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

func diceStops() []Stop {
	return []Stop{
		{Number: 12, Slug: "who-leads", Title: lang.T("stop.who-leads.title"),
			About: lang.T("stop.who-leads.about"),
			Activities: []Activity{
				{Kind: Guess, Rules: race(20), Cast: runners()[:2], Rolls: []int{6, 1, 6, 1},
					Ask:   lang.T("stop.who-leads.ask1"),
					Moral: lang.T("stop.who-leads.moral1")},
				{Kind: Guess, Rules: race(8), Cast: runners()[:2], Rolls: []int{4, 1},
					Ask:   lang.T("stop.who-leads.ask2"),
					Moral: lang.T("stop.who-leads.moral2")},
				{Kind: Guess, Rules: race(10), Cast: runners(), Rolls: []int{2, 3, 1},
					Ask:   lang.T("stop.who-leads.ask3"),
					Moral: lang.T("stop.who-leads.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshLeads(random, Guess, 8, 12)
			}},
		{Number: 16, Slug: "many-races", Title: lang.T("stop.many-races.title"),
			About: lang.T("stop.many-races.about"),
			Activities: []Activity{
				{Kind: Crowd, Rules: race(13), Cast: runners()[:2], Rolls: []int{6, 1},
					Ask:   lang.T("stop.many-races.ask1"),
					Moral: lang.T("stop.many-races.moral1")},
				{Kind: Crowd, Rules: race(25), Cast: runners()[:2], Rolls: []int{1, 6, 1, 6, 1, 6},
					Ask:   lang.T("stop.many-races.ask2"),
					Moral: lang.T("stop.many-races.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshLeads(random, Crowd, 12, 18)
			}},
		{Number: 17, Slug: "near-and-far", Title: lang.T("stop.near-and-far.title"),
			About: lang.T("stop.near-and-far.about"),
			Activities: []Activity{
				{Kind: Pick, Rules: withDice(30, 4, 20),
					Ask:   lang.T("stop.near-and-far.ask1"),
					Tip:   lang.T("stop.near-and-far.tip1"),
					Moral: lang.T("stop.near-and-far.moral1")},
				{Kind: Pick, Rules: withDice(3, 4, 20),
					Ask:   lang.T("stop.near-and-far.ask2"),
					Tip:   lang.T("stop.near-and-far.tip2"),
					Moral: lang.T("stop.near-and-far.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return slices.Concat(freshPicks(random, 1, onlySmallest), freshPicks(random, 2, onlyLargest))
			}},
		{Number: 18, Slug: "just-right", Title: lang.T("stop.just-right.title"),
			About: lang.T("stop.just-right.about"),
			Activities: []Activity{
				{Kind: Pick, Rules: allDice(7),
					Ask:   lang.T("stop.ask-pick"),
					Tip:   lang.T("stop.just-right.tip1"),
					Moral: lang.T("stop.just-right.moral1")},
				{Kind: Pick, Rules: allDice(13),
					Ask:   lang.T("stop.ask-pick"),
					Tip:   lang.T("stop.just-right.tip2"),
					Moral: lang.T("stop.just-right.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshPicks(random, 3, fitsExactly)
			}},
		{Number: 19, Slug: "worth-a-risk", Title: lang.T("stop.worth-a-risk.title"),
			About: lang.T("stop.worth-a-risk.about"),
			Activities: []Activity{
				{Kind: Pick, Rules: allDice(6),
					Ask:   lang.T("stop.worth-a-risk.ask1"),
					Tip:   lang.T("stop.worth-a-risk.tip1"),
					Moral: lang.T("stop.worth-a-risk.moral1")},
				{Kind: Pick, Rules: allDice(11),
					Ask:   lang.T("stop.ask-pick"),
					Tip:   lang.T("stop.worth-a-risk.tip2"),
					Moral: lang.T("stop.worth-a-risk.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshPicks(random, 3, risksALittle)
			}},
		{Number: 20, Slug: "too-bold", Title: lang.T("stop.too-bold.title"),
			About: lang.T("stop.too-bold.about"),
			Activities: []Activity{
				{Kind: Pick, Rules: allDice(14),
					Ask:   lang.T("stop.too-bold.ask1"),
					Tip:   lang.T("stop.too-bold.tip1"),
					Moral: lang.T("stop.too-bold.moral1")},
				{Kind: Race, Rules: raceAgainst(15, engine.Normal),
					Ask:   lang.T("stop.too-bold.ask2"),
					Tip:   lang.T("stop.tip-race"),
					Moral: lang.T("stop.too-bold.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshPicks(random, 3, stepsCloser)
			}},
		{Number: 21, Slug: "dice-duel", Title: lang.T("stop.dice-duel.title"),
			About: lang.T("stop.dice-duel.about"),
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Race, []engine.Rules{
					raceAgainst(22+random.IntN(4), engine.Easy), raceAgainst(26+random.IntN(5), engine.Normal),
					raceAgainst(31+random.IntN(10), engine.Perfect),
				})
			}},
	}
}
