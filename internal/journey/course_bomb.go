package journey

import (
	"math/rand/v2"

	"lastone/engine"
	"lastone/internal/lang"
)

func bombStops() []Stop {
	return []Stop{
		{Number: 7, Slug: "last-pebble", Title: lang.T("lesson.last-pebble.title"),
			About: lang.T("lesson.last-pebble.about"),
			Tasks: []Task{
				{Rules: pile(bomb, 4, 3),
					Ask:   lang.T("lesson.last-pebble.ask1"),
					Tip:   lang.T("lesson.last-pebble.tip1"),
					Moral: lang.T("lesson.last-pebble.moral1")},
			},
			Fresh: func(luck *rand.Rand) []Task {
				return fresh(Win, draw(luck, 3, sizes(pile(bomb, 0, 6), 3, 6), winnable))
			}},
		{Number: 8, Slug: "six-to-eight", Title: lang.T("lesson.six-to-eight.title"),
			About: lang.T("lesson.six-to-eight.about"),
			Tasks: []Task{
				{Rules: pile(bomb, 6, 3),
					Ask:   lang.T("lesson.six-to-eight.ask1"),
					Tip:   lang.T("lesson.six-to-eight.tip1"),
					Moral: lang.T("lesson.six-to-eight.moral1")},
				{Rules: pile(bomb, 7, 3),
					Ask:   lang.T("lesson.six-to-eight.ask2"),
					Tip:   lang.T("lesson.six-to-eight.tip2"),
					Moral: lang.T("lesson.six-to-eight.moral2")},
				{Rules: pile(bomb, 8, 3),
					Ask:   lang.T("lesson.six-to-eight.ask3"),
					Tip:   lang.T("lesson.six-to-eight.tip3"),
					Moral: lang.T("lesson.six-to-eight.moral3")},
			},
			Fresh: func(luck *rand.Rand) []Task {
				return fresh(Win, draw(luck, 3, sizes(pile(bomb, 0, 4), 7, 10), winnable))
			}},
		{Number: 9, Slug: "bomb-traps", Title: lang.T("lesson.bomb-traps.title"),
			About: lang.T("lesson.bomb-traps.about"),
			Tasks: []Task{
				{Kind: Mark, Rules: pile(bomb, 14, 3),
					Ask:   lang.T("lesson.bomb-traps.ask1"),
					Moral: lang.T("lesson.bomb-traps.moral1")},
			},
			Fresh: func(luck *rand.Rand) []Task {
				return fresh(Mark, draw(luck, 1, sizes(pile(bomb, 0, 4+luck.IntN(2)), 14, 20), anyStart))
			}},
		{Number: 10, Slug: "defuse-perfect", Title: lang.T("lesson.defuse-perfect.title"),
			About: lang.T("lesson.defuse-perfect.about"),
			Tasks: []Task{
				{Rules: pile(bomb, 22, 3),
					Ask:   lang.T("lesson.defuse-perfect.ask1"),
					Tip:   lang.T("lesson.defuse-perfect.tip1"),
					Moral: lang.T("lesson.defuse-perfect.moral1")},
			},
			Fresh: func(luck *rand.Rand) []Task {
				return fresh(Win, draw(luck, 2, sizes(pile(bomb, 0, 3), 23, 32), winnable))
			}},
		{Number: 11, Slug: "catch-the-flaw", Title: lang.T("lesson.catch-the-flaw.title"),
			About: lang.T("lesson.catch-the-flaw.about"),
			Tasks: []Task{
				{Rules: against(engine.Normal, pile(bomb, 13, 3)), Kind: Watch,
					Ask:   lang.T("lesson.catch-the-flaw.ask1"),
					Moral: lang.T("lesson.catch-the-flaw.moral1")},
				{Rules: against(engine.Normal, pile(bomb, 22, 3)),
					Ask:   lang.T("lesson.catch-the-flaw.ask2"),
					Tip:   lang.T("lesson.catch-the-flaw.tip2"),
					Moral: lang.T("lesson.catch-the-flaw.moral2")},
			},
			Fresh: func(luck *rand.Rand) []Task {
				echo := against(engine.Normal, pile(bomb, 0, 4+luck.IntN(2)))
				return fresh(Win, draw(luck, 3, sizes(echo, 14, 28), winnable))
			}},
		{Number: 14, Slug: "after-you", Title: lang.T("stop.after-you.title"),
			About: lang.T("stop.after-you.about"),
			Tasks: []Task{
				{Kind: Teach, Rules: pile(bomb, 9, 3),
					Ask:   lang.T("stop.after-you.ask1"),
					Tip:   lang.T("stop.after-you.tip1"),
					Moral: lang.T("stop.after-you.moral1")},
				{Kind: Start, Rules: pile(bomb, 13, 3),
					Ask:   lang.T("stop.after-you.ask2"),
					Tip:   lang.T("stop.after-you.tip2"),
					Moral: lang.T("stop.after-you.moral2")},
				{Kind: Start, Rules: pile(bomb, 11, 3),
					Ask:   lang.T("stop.after-you.ask3"),
					Tip:   lang.T("stop.tip-start"),
					Moral: lang.T("stop.after-you.moral3")},
			},
			Fresh: func(luck *rand.Rand) []Task {
				rules := pile(bomb, 0, 4)
				return append(fresh(Teach, draw(luck, 1, sizes(rules, 11, 21), isTrap)),
					mixedStarts(luck, sizes(rules, 7, 13), sizes(rules, 14, 22))...)
			}},
		{Number: 15, Slug: "bomb-duel", Title: lang.T("stop.bomb-duel.title"),
			About: lang.T("stop.bomb-duel.about"),
			Fresh: func(luck *rand.Rand) []Task {
				return duel(luck, sizes(pile(bomb, 0, 3), 12, 18), sizes(pile(bomb, 0, 3), 19, 29),
					sizes(pile(bomb, 0, 4), 16, 28))
			}},
	}
}
