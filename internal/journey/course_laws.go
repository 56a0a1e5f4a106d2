package journey

import (
	"math/rand/v2"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func lawsStops() []Stop {
	return []Stop{
		{Number: 36, Slug: "no-copying", Title: lang.T("stop.no-copying.title"),
			About: lang.T("stop.no-copying.about"),
			Activities: []Activity{
				{Kind: Win, Rules: noCopy(4, 3), Trick: trick.NoCopy,
					Ask:   lang.T("stop.no-copying.ask1"),
					Tip:   lang.T("stop.no-copying.tip1"),
					Moral: lang.T("stop.no-copying.moral1")},
				{Kind: Win, Rules: noCopy(8, 3), Trick: trick.NoCopy, Aided: true,
					Ask:   lang.T("stop.no-copying.ask2"),
					Tip:   lang.T("stop.no-copying.tip2"),
					Moral: lang.T("stop.no-copying.moral2")},
				{Kind: Win, Rules: noCopy(9, 3), Trick: trick.NoCopy, Aided: true,
					Ask:   lang.T("stop.ask-use-traps"),
					Tip:   lang.T("stop.tip-win"),
					Moral: lang.T("stop.no-copying.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, append([]engine.Rules{noCopy(6, 5)},
					sample(random, 2, sizes(noCopy(0, 3), 6, 12), winnable)...))
			}},
		{Number: 37, Slug: "blocked-map", Title: lang.T("stop.blocked-map.title"),
			About: lang.T("stop.blocked-map.about"),
			Activities: []Activity{
				{Kind: Mark, Rules: noCopy(11, 3), Trick: trick.NoCopy, Handling: trick.MarkTraps,
					Ask:   lang.T("stop.blocked-map.ask1"),
					Tip:   lang.T("stop.blocked-map.tip1"),
					Moral: lang.T("stop.blocked-map.moral1")},
				{Kind: Win, Rules: noCopy(14, 3), Trick: trick.NoCopy, Aided: true,
					Ask:   lang.T("stop.blocked-map.ask2"),
					Tip:   lang.T("stop.blocked-map.tip2"),
					Moral: lang.T("stop.blocked-map.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return markThenWin(random, sizes(noCopy(0, 5), 8, 14), sizes(noCopy(0, 3), 16, 24))
			}},
		{Number: 38, Slug: "harmless-law", Title: lang.T("stop.harmless-law.title"),
			About: lang.T("stop.harmless-law.about"),
			Activities: []Activity{
				{Kind: Teach, Rules: noCopy(10, 4), Trick: trick.NoCopy,
					Ask:   lang.T("stop.harmless-law.ask1"),
					Tip:   lang.T("stop.harmless-law.tip1"),
					Moral: lang.T("stop.harmless-law.moral1")},
				{Kind: Win, Rules: noCopy(13, 4), Trick: trick.NoCopy, Aided: true,
					Ask:   lang.T("stop.ask-use-traps"),
					Tip:   lang.T("stop.tip-win"),
					Moral: lang.T("stop.harmless-law.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return append(fresh(Teach, sample(random, 1, sizes(noCopy(0, 6), 14, 28), isTrap)),
					fresh(Win, sample(random, 1, sizes(noCopy(0, 6), 15, 27), winnable))...)
			}},
		{Number: 39, Slug: "double-up", Title: lang.T("stop.double-up.title"),
			About: lang.T("stop.double-up.about"),
			Activities: []Activity{
				{Kind: Win, Rules: doubling(4), Trick: trick.Traps,
					Ask:   lang.T("stop.double-up.ask1"),
					Tip:   lang.T("stop.double-up.tip1"),
					Moral: lang.T("stop.double-up.moral1")},
				{Kind: Win, Rules: doubling(7), Trick: trick.Traps,
					Ask:   lang.T("stop.double-up.ask2"),
					Tip:   lang.T("stop.double-up.tip2"),
					Moral: lang.T("stop.double-up.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, sizes(doubling(0), 6, 11), winnable))
			}},
		{Number: 40, Slug: "growing-gaps", Title: lang.T("stop.growing-gaps.title"),
			About: lang.T("stop.growing-gaps.about"),
			Activities: []Activity{
				{Kind: Mark, Rules: doubling(6), Trick: trick.Fibonacci, Handling: trick.MarkTraps,
					Ask:   lang.T("stop.growing-gaps.ask1"),
					Tip:   lang.T("stop.growing-gaps.tip1"),
					Moral: lang.T("stop.growing-gaps.moral1")},
				{Kind: Mark, Rules: doubling(14), Trick: trick.Fibonacci, Handling: trick.MarkTraps,
					Ask:   lang.T("stop.growing-gaps.ask2"),
					Tip:   lang.T("stop.growing-gaps.tip2"),
					Moral: lang.T("stop.growing-gaps.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return mixedStarts(random, sizes(doubling(0), 4, 7), sizes(doubling(0), 8, 11), sizes(doubling(0), 13, 16))
			}},
		{Number: 41, Slug: "small-steps", Title: lang.T("stop.small-steps.title"),
			About: lang.T("stop.small-steps.about"),
			Activities: []Activity{
				{Kind: Win, Rules: doubling(6), Trick: trick.Fibonacci, Aided: true,
					Ask:   lang.T("stop.small-steps.ask-parts"),
					Tip:   lang.T("stop.small-steps.tip2"),
					Moral: lang.T("stop.small-steps.moral-parts")},
				{Kind: Win, Rules: doubling(10), Trick: trick.Fibonacci, Aided: true,
					Ask:   lang.T("stop.small-steps.ask-parts"),
					Tip:   lang.T("stop.small-steps.tip2"),
					Moral: lang.T("stop.small-steps.moral-parts")},
				{Kind: Watch, Rules: doubling(12),
					Ask:   lang.T("stop.small-steps.ask1"),
					Moral: lang.T("stop.small-steps.moral-jump")},
				{Kind: Win, Rules: doubling(12), Trick: trick.Fibonacci, Aided: true,
					Ask:   lang.T("stop.small-steps.ask-gap"),
					Tip:   lang.T("stop.small-steps.tip1"),
					Moral: lang.T("stop.small-steps.moral1")},
				{Kind: Win, Rules: doubling(19), Trick: trick.Fibonacci, Aided: true,
					Ask:   lang.T("stop.small-steps.ask2"),
					Tip:   lang.T("stop.small-steps.tip2"),
					Moral: lang.T("stop.small-steps.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 2, sizes(doubling(0), 14, 20), winnable))
			}},
		{Number: 42, Slug: "laws-duel", Title: lang.T("stop.laws-duel.title"),
			About: lang.T("stop.laws-duel.about"),
			Fresh: func(random *rand.Rand) []Activity {
				return duel(random, sizes(noCopy(0, 3), 12, 21), sizes(noCopy(0, 4), 13, 22), sizes(doubling(0), 8, 18))
			}},
	}
}
