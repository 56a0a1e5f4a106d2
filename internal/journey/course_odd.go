package journey

import (
	"math/rand/v2"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func oddStops() []Stop {
	return []Stop{
		{Number: 29, Slug: "missing-take", Title: lang.T("stop.missing-take.title"),
			About: lang.T("stop.missing-take.about"),
			Activities: []Activity{
				{Kind: Win, Rules: withTakes(5, 1, 2, 4), Trick: trick.Traps,
					Ask:   lang.T("stop.missing-take.ask1"),
					Tip:   lang.T("stop.missing-take.tip1"),
					Moral: lang.T("stop.missing-take.moral1")},
				{Kind: Win, Rules: withTakes(8, 1, 2, 4), Trick: trick.Traps,
					Ask:   lang.T("stop.missing-take.ask2"),
					Tip:   lang.T("stop.missing-take.tip2"),
					Moral: lang.T("stop.missing-take.moral2")},
				{Kind: Win, Rules: withTakes(10, 1, 2, 4), Trick: trick.Traps, Aided: true,
					Ask:   lang.T("stop.ask-use-traps"),
					Tip:   lang.T("stop.tip-win"),
					Moral: lang.T("stop.new-map.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, sizes(withTakes(0, 1, 2, 4), 7, 14), winnable))
			}},
		{Number: 30, Slug: "new-map", Title: lang.T("stop.new-map.title"),
			About: lang.T("stop.new-map.about"),
			Activities: []Activity{
				{Kind: Mark, Rules: withTakes(14, 1, 2, 4), Trick: trick.Beat, Handling: trick.MarkTraps,
					Ask:   lang.T("stop.ask-mark"),
					Tip:   lang.T("stop.tip-mark"),
					Moral: lang.T("stop.new-map.moral1")},
				{Kind: Win, Rules: withTakes(17, 1, 2, 4), Trick: trick.Beat, Aided: true,
					Ask:   lang.T("stop.new-map.ask2"),
					Tip:   lang.T("stop.new-map.tip2"),
					Moral: lang.T("stop.new-map.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				rules := takesWithTrapsInThrees(random)
				return markThenWin(random, sizes(rules, 13, 17), sizes(rules, 16, 23))
			}},
		{Number: 31, Slug: "odd-pupil", Title: lang.T("stop.odd-pupil.title"),
			About: lang.T("stop.odd-pupil.about"),
			Activities: []Activity{
				{Kind: Teach, Rules: withTakes(12, 1, 2, 4), Trick: trick.Beat,
					Ask:   lang.T("stop.odd-pupil.ask1"),
					Tip:   lang.T("stop.odd-pupil.tip1"),
					Moral: lang.T("stop.odd-pupil.moral1")},
				{Kind: Win, Rules: withTakes(16, 1, 2, 4), Trick: trick.Beat, Aided: true,
					Ask:   lang.T("stop.ask-use-traps"),
					Tip:   lang.T("stop.tip-win"),
					Moral: lang.T("stop.odd-pupil.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Teach, sample(random, 2, sizes(takesWithTrapsInThrees(random), 9, 21), isTrap))
			}},
		{Number: 32, Slug: "no-skill", Title: lang.T("stop.no-skill.title"),
			About: lang.T("stop.no-skill.about"),
			Activities: []Activity{
				{Kind: Watch, Rules: withTakes(6, 1, 3, 5), Trick: trick.Pairs,
					Ask:   lang.T("stop.no-skill.ask1"),
					Moral: lang.T("stop.no-skill.moral1")},
				{Kind: Watch, Rules: withTakes(7, 1, 3, 5), Trick: trick.Pairs,
					Ask:   lang.T("stop.no-skill.ask2"),
					Moral: lang.T("stop.no-skill.moral2")},
				{Kind: Handle, Rules: withTakes(6, 1, 3, 5), Trick: trick.Traps, Handling: trick.StepBack,
					Ask:   lang.T("stop.ask-step"),
					Tip:   lang.T("stop.tip-step"),
					Moral: lang.T("stop.no-skill.moral-stones")},
				{Kind: Start, Rules: withTakes(12, 1, 3, 5), Trick: trick.Pairs, Aided: true,
					Ask:   lang.T("stop.ask-start"),
					Tip:   lang.T("stop.no-skill.tip3"),
					Moral: lang.T("stop.no-skill.moral3")},
				{Kind: Start, Rules: withTakes(15, 1, 3, 5), Trick: trick.Pairs, Aided: true,
					Ask:   lang.T("stop.ask-start"),
					Tip:   lang.T("stop.no-skill.tip4"),
					Moral: lang.T("stop.no-skill.moral4")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				rules := withTakes(0, 1, 3+2*random.IntN(2), 7)
				return mixedStarts(random, sizes(rules, 8, 11), sizes(rules, 12, 15), sizes(rules, 16, 19),
					sizes(rules, 20, 23))
			}},
		{Number: 33, Slug: "work-back", Title: lang.T("stop.work-back.title"),
			About: lang.T("stop.work-back.about"),
			Activities: []Activity{
				{Kind: Handle, Rules: withTakes(4, 1, 3, 4), Trick: trick.Traps, Handling: trick.StepBack,
					Ask:   lang.T("stop.work-back.ask-first"),
					Tip:   lang.T("stop.tip-step"),
					Moral: lang.T("stop.work-back.moral-first")},
				{Kind: Win, Rules: withTakes(5, 1, 3, 4), Trick: trick.Traps, Aided: true,
					Ask:   lang.T("stop.work-back.ask1"),
					Tip:   lang.T("stop.work-back.tip1"),
					Moral: lang.T("stop.work-back.moral1")},
				{Kind: Handle, Rules: withTakes(9, 1, 3, 4), Trick: trick.Traps, Handling: trick.StepBack,
					Ask:   lang.T("stop.work-back.ask2"),
					Tip:   lang.T("stop.tip-step"),
					Moral: lang.T("stop.moral-step")},
				{Kind: Win, Rules: withTakes(11, 1, 3, 4), Trick: trick.Traps, Aided: true,
					Ask:   lang.T("stop.ask-use-traps"),
					Tip:   lang.T("stop.tip-win"),
					Moral: lang.T("stop.work-back.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return markThenWin(random, sizes(withTakes(0, 1, 4, 5+random.IntN(2)), 9, 11),
					sizes(withTakes(0, 1, 3, 4), 10, 13))
			}},
		{Number: 34, Slug: "long-beat", Title: lang.T("stop.long-beat.title"),
			About: lang.T("stop.long-beat.about"),
			Activities: []Activity{
				{Kind: Mark, Rules: withTakes(17, 1, 3, 4), Trick: trick.Beat, Handling: trick.MarkTraps,
					Ask:   lang.T("stop.long-beat.ask1"),
					Tip:   lang.T("stop.tip-mark"),
					Moral: lang.T("stop.long-beat.moral1")},
				{Kind: Win, Rules: withTakes(24, 1, 3, 4), Trick: trick.Beat, Aided: true,
					Ask:   lang.T("stop.long-beat.ask2"),
					Tip:   lang.T("stop.long-beat.tip2"),
					Moral: lang.T("stop.long-beat.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 2, sizes(withTakes(0, 1, 3, 4), 18, 29), winnable))
			}},
		{Number: 35, Slug: "odd-duel", Title: lang.T("stop.odd-duel.title"),
			About: lang.T("stop.odd-duel.about"),
			Fresh: func(random *rand.Rand) []Activity {
				return duel(random, sizes(withTakes(0, 1, 3, 5), 10, 19), sizes(withTakes(0, 1, 2, 4), 15, 25),
					sizes(withTakes(0, 1, 3, 4), 14, 24))
			}},
	}
}

// takesWithTrapsInThrees gives other takes whose traps go up in threes.
func takesWithTrapsInThrees(random *rand.Rand) engine.Rules {
	return withTakes(0, [][]int{{1, 2, 5}, {1, 2, 7}, {1, 2, 4, 5}}[random.IntN(3)]...)
}
