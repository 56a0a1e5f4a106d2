package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func diceStops() []Stop {
	return []Stop{
		{Number: 12, Slug: "who-leads", Title: lang.T("stop.who-leads.title"),
			About: lang.T("stop.who-leads.about"),
			Activities: []Activity{
				sortingFaces(4, 6, lang.T("stop.who-leads.moral1")),
				{Kind: Guess, Rules: race(20), Cast: runners()[:2], Rolls: []int{6, 1, 6, 1}, Trick: trick.Crowd,
					Ask:   lang.T("stop.who-leads.ask2"),
					Moral: lang.T("stop.who-leads.moral2")},
				{Kind: Guess, Rules: race(10), Cast: runners(), Rolls: []int{2, 3, 1}, Trick: trick.Crowd, Aided: true,
					Ask:   lang.T("stop.who-leads.ask3"),
					Moral: lang.T("stop.who-leads.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshLeads(random, Guess, 8, 12)
			}},
		{Number: 16, Slug: "many-races", Title: lang.T("stop.many-races.title"),
			About: lang.T("stop.many-races.about"),
			Activities: []Activity{
				{Kind: Crowd, Rules: race(13), Cast: runners(), Rolls: []int{1, 6, 2}, Trick: trick.Crowd,
					Ask:   lang.T("stop.many-races.ask1"),
					Moral: lang.T("stop.many-races.moral1")},
				{Kind: Crowd, Rules: race(19), Cast: runners(), Rolls: []int{1, 6, 1, 1, 6, 2}, Trick: trick.Crowd,
					Ask:   lang.T("stop.many-races.ask2"),
					Moral: lang.T("stop.many-races.moral2")},
				{Kind: Crowd, Rules: race(10), Cast: runners(), Rolls: []int{6, 1, 2, 6, 1, 1}, Trick: trick.Crowd, Aided: true,
					Ask:   lang.T("stop.many-races.ask3"),
					Moral: lang.T("stop.many-races.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshLeads(random, Crowd, 12, 18)
			}},
		{Number: 17, Slug: "near-and-far", Title: lang.T("stop.near-and-far.title"),
			About: lang.T("stop.near-and-far.about"),
			Activities: []Activity{
				{Kind: Pick, Rules: withDice(30, 4, 20), Trick: trick.Faces,
					Ask:   lang.T("stop.near-and-far.ask1"),
					Tip:   lang.T("stop.near-and-far.tip1"),
					Moral: lang.T("stop.near-and-far.moral1")},
				sortingFaces(3, 8, lang.T("stop.near-and-far.moral2")),
				{Kind: Pick, Rules: withDice(3, 4, 20), Trick: trick.Faces, Aided: true,
					Ask:   lang.T("stop.ask-pick"),
					Tip:   lang.T("stop.near-and-far.tip2"),
					Moral: lang.T("stop.near-and-far.moral3")},
				{Kind: Watch, Rules: withDice(30, 4, 20), Trick: trick.Crowd, Aided: true,
					Ask:   lang.T("stop.near-and-far.ask4"),
					Moral: lang.T("stop.near-and-far.moral4")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return slices.Concat(freshPicks(random, 1, onlySmallest), freshPicks(random, 2, onlyLargest))
			}},
		{Number: 18, Slug: "just-right", Title: lang.T("stop.just-right.title"),
			About: lang.T("stop.just-right.about"),
			Activities: []Activity{
				sortingFaces(7, 6, lang.T("stop.just-right.moral1")),
				{Kind: Pick, Rules: allDice(13), Trick: trick.Faces, Aided: true,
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
				{Kind: Pick, Rules: allDice(6), Trick: trick.Faces, Aided: true,
					Ask:   lang.T("stop.worth-a-risk.ask1"),
					Tip:   lang.T("stop.worth-a-risk.tip1"),
					Moral: lang.T("stop.worth-a-risk.moral1")},
				{Kind: Race, Rules: raceAgainst(20, engine.Easy), Trick: trick.Faces, Aided: true,
					Ask:   lang.T("stop.ask-race"),
					Tip:   lang.T("stop.tip-race"),
					Moral: lang.T("stop.worth-a-risk.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return freshPicks(random, 3, risksALittle)
			}},
		{Number: 20, Slug: "too-bold", Title: lang.T("stop.too-bold.title"),
			About: lang.T("stop.too-bold.about"),
			Activities: []Activity{
				sortingFaces(7, 12, lang.T("stop.too-bold.moral-sort")),
				{Kind: Pick, Rules: allDice(14), Trick: trick.Faces, Aided: true,
					Ask:   lang.T("stop.too-bold.ask1"),
					Tip:   lang.T("stop.too-bold.tip1"),
					Moral: lang.T("stop.too-bold.moral1")},
				{Kind: Race, Rules: raceAgainst(15, engine.Normal), Trick: trick.Faces, Aided: true,
					Ask:   lang.T("stop.ask-race"),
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

// sortingFaces has the child lay out the faces of one die on some points.
func sortingFaces(points, faces int, moral lang.Text) Activity {
	rules := withDice(points, faces)
	rules.Dice = nil
	return Activity{
		Kind: Handle, Handling: trick.SortFaces, Rules: rules, Trick: trick.Faces, Aided: true,
		Ask: lang.T("stop.ask-sort"), Tip: lang.T("stop.tip-sort"), Moral: moral,
	}
}
