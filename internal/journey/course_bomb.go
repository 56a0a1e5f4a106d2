package journey

import (
	"math/rand/v2"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func bombStops() []Stop {
	return []Stop{
		{Number: 7, Slug: "last-pebble", Title: lang.T("stop.last-pebble.title"),
			About: lang.T("stop.last-pebble.about"),
			Activities: []Activity{
				{Rules: pile(bomb, 4, 3), Trick: trick.Traps,
					Ask:   lang.T("stop.last-pebble.ask1"),
					Tip:   lang.T("stop.last-pebble.tip1"),
					Moral: lang.T("stop.last-pebble.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, sizes(pile(bomb, 0, 6), 3, 6), winnable))
			}},
		{Number: 8, Slug: "six-to-eight", Title: lang.T("stop.six-to-eight.title"),
			About: lang.T("stop.six-to-eight.about"),
			Activities: []Activity{
				{Rules: pile(bomb, 6, 3), Trick: trick.Traps,
					Ask:   lang.T("stop.six-to-eight.ask1"),
					Tip:   lang.T("stop.six-to-eight.tip1"),
					Moral: lang.T("stop.six-to-eight.moral1")},
				{Rules: pile(bomb, 7, 3), Trick: trick.Traps,
					Ask:   lang.T("stop.six-to-eight.ask2"),
					Tip:   lang.T("stop.six-to-eight.tip2"),
					Moral: lang.T("stop.six-to-eight.moral2")},
				{Rules: pile(bomb, 8, 3), Trick: trick.Traps, Aided: true,
					Ask:   lang.T("stop.six-to-eight.ask3"),
					Tip:   lang.T("stop.six-to-eight.tip3"),
					Moral: lang.T("stop.six-to-eight.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 3, sizes(pile(bomb, 0, 4), 7, 10), winnable))
			}},
		{Number: 9, Slug: "bomb-traps", Title: lang.T("stop.bomb-traps.title"),
			About: lang.T("stop.bomb-traps.about"),
			Activities: []Activity{
				{Kind: Mark, Rules: pile(bomb, 14, 3), Trick: trick.Traps, Handling: trick.MarkTraps,
					Ask:   lang.T("stop.bomb-traps.ask1"),
					Moral: lang.T("stop.bomb-traps.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Mark, sample(random, 1, sizes(pile(bomb, 0, 4+random.IntN(2)), 14, 20), anyStart))
			}},
		{Number: 10, Slug: "defuse-perfect", Title: lang.T("stop.defuse-perfect.title"),
			About: lang.T("stop.defuse-perfect.about"),
			Activities: []Activity{
				{Rules: pile(bomb, 22, 3), Trick: trick.BombRounds, Aided: true,
					Ask:   lang.T("stop.defuse-perfect.ask1"),
					Tip:   lang.T("stop.defuse-perfect.tip1"),
					Moral: lang.T("stop.defuse-perfect.moral1")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				return fresh(Win, sample(random, 2, sizes(pile(bomb, 0, 3), 23, 32), winnable))
			}},
		{Number: 11, Slug: "catch-the-flaw", Title: lang.T("stop.catch-the-flaw.title"),
			About: lang.T("stop.catch-the-flaw.about"),
			Activities: []Activity{
				{Rules: against(engine.Normal, pile(bomb, 13, 3)), Kind: Watch, Trick: trick.Habit,
					Ask:   lang.T("stop.catch-the-flaw.ask1"),
					Moral: lang.T("stop.catch-the-flaw.moral1")},
				{Kind: Predict, Rules: against(engine.Normal, pile(bomb, 26, 3)), Needed: 3, Trick: trick.Habit, Aided: true,
					Ask:   lang.T("stop.ask-predict"),
					Tip:   lang.T("stop.tip-predict"),
					Moral: lang.T("stop.catch-the-flaw.moral-guessed")},
				{Rules: against(engine.Normal, pile(bomb, 22, 3)), Trick: trick.BombRounds, Aided: true,
					Ask:   lang.T("stop.catch-the-flaw.ask2"),
					Tip:   lang.T("stop.catch-the-flaw.tip2"),
					Moral: lang.T("stop.catch-the-flaw.moral2")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				echo := against(engine.Normal, pile(bomb, 0, 4+random.IntN(2)))
				return fresh(Win, sample(random, 3, sizes(echo, 14, 28), winnable))
			}},
		{Number: 14, Slug: "after-you", Title: lang.T("stop.after-you.title"),
			About: lang.T("stop.after-you.about"),
			Activities: []Activity{
				{Kind: Teach, Rules: pile(bomb, 9, 3), Trick: trick.BombRounds,
					Ask:   lang.T("stop.after-you.ask1"),
					Tip:   lang.T("stop.after-you.tip1"),
					Moral: lang.T("stop.after-you.moral1")},
				{Kind: Start, Rules: pile(bomb, 13, 3), Trick: trick.BombRounds, Aided: true,
					Ask:   lang.T("stop.after-you.ask2"),
					Tip:   lang.T("stop.after-you.tip2"),
					Moral: lang.T("stop.after-you.moral2")},
				{Kind: Start, Rules: pile(bomb, 11, 3), Trick: trick.BombRounds, Aided: true,
					Ask:   lang.T("stop.after-you.ask3"),
					Tip:   lang.T("stop.tip-start"),
					Moral: lang.T("stop.after-you.moral3")},
			},
			Fresh: func(random *rand.Rand) []Activity {
				rules := pile(bomb, 0, 4)
				return append(fresh(Teach, sample(random, 1, sizes(rules, 11, 21), isTrap)),
					mixedStarts(random, sizes(rules, 7, 13), sizes(rules, 14, 22))...)
			}},
		{Number: 15, Slug: "bomb-duel", Title: lang.T("stop.bomb-duel.title"),
			About: lang.T("stop.bomb-duel.about"),
			Fresh: func(random *rand.Rand) []Activity {
				return duel(random, sizes(pile(bomb, 0, 3), 12, 18), sizes(pile(bomb, 0, 3), 19, 29),
					sizes(pile(bomb, 0, 4), 16, 28))
			}},
	}
}
