package journey

import (
	"lastone/engine"
	"lastone/internal/lang"
)

func pile(game engine.Game, pieces, most int) engine.Rules {
	return engine.Rules{Game: game, Level: engine.Perfect, Pile: pieces, Max: most, First: engine.You}
}

func race(start int) engine.Rules {
	return engine.Rules{Game: engine.Dice, Faces: 6, Start: start}
}

// All returns the lessons in order. Links name a lesson by its number, so a new one goes at the end.
func All() []Stop {
	const coins, bomb = engine.Coins, engine.Bomb
	runners := []lang.Text{lang.T("lesson.fox"), lang.T("lesson.owl"), lang.T("lesson.elk")}
	return []Stop{
		{Number: 1, Slug: "last-coin", Title: lang.T("lesson.last-coin.title"), Tasks: []Task{
			{Rules: pile(coins, 3, 3),
				Ask:   lang.T("lesson.last-coin.ask1"),
				Tip:   lang.T("lesson.last-coin.tip1"),
				Moral: lang.T("lesson.last-coin.moral1")},
		}},
		{Number: 2, Slug: "five-to-seven", Title: lang.T("lesson.five-to-seven.title"), Tasks: []Task{
			{Rules: pile(coins, 5, 3),
				Ask:   lang.T("lesson.five-to-seven.ask1"),
				Tip:   lang.T("lesson.five-to-seven.tip1"),
				Moral: lang.T("lesson.five-to-seven.moral1")},
			{Rules: pile(coins, 6, 3),
				Ask:   lang.T("lesson.five-to-seven.ask2"),
				Tip:   lang.T("lesson.five-to-seven.tip2"),
				Moral: lang.T("lesson.five-to-seven.moral2")},
			{Rules: pile(coins, 7, 3),
				Ask:   lang.T("lesson.five-to-seven.ask3"),
				Tip:   lang.T("lesson.five-to-seven.tip3"),
				Moral: lang.T("lesson.five-to-seven.moral3")},
		}},
		{Number: 3, Slug: "next-trap", Title: lang.T("lesson.next-trap.title"), Tasks: []Task{
			{Rules: pile(coins, 10, 3),
				Ask:   lang.T("lesson.next-trap.ask1"),
				Tip:   lang.T("lesson.next-trap.tip1"),
				Moral: lang.T("lesson.next-trap.moral1")},
		}},
		{Number: 4, Slug: "coin-traps", Title: lang.T("lesson.coin-traps.title"), Tasks: []Task{
			{Kind: Mark, Rules: pile(coins, 13, 3),
				Ask:   lang.T("lesson.coin-traps.ask1"),
				Moral: lang.T("lesson.coin-traps.moral1")},
		}},
		{Number: 5, Slug: "beat-perfect", Title: lang.T("lesson.beat-perfect.title"), Tasks: []Task{
			{Rules: pile(coins, 21, 3),
				Ask:   lang.T("lesson.beat-perfect.ask1"),
				Tip:   lang.T("lesson.beat-perfect.tip1"),
				Moral: lang.T("lesson.beat-perfect.moral1")},
		}},
		{Number: 6, Slug: "take-four", Title: lang.T("lesson.take-four.title"), Tasks: []Task{
			{Kind: Mark, Rules: pile(coins, 16, 4),
				Ask:   lang.T("lesson.take-four.ask1"),
				Moral: lang.T("lesson.take-four.moral1")},
			{Rules: pile(coins, 18, 4),
				Ask:   lang.T("lesson.take-four.ask2"),
				Tip:   lang.T("lesson.take-four.tip2"),
				Moral: lang.T("lesson.take-four.moral2")},
		}},
		{Number: 7, Slug: "last-pebble", Title: lang.T("lesson.last-pebble.title"), Tasks: []Task{
			{Rules: pile(bomb, 4, 3),
				Ask:   lang.T("lesson.last-pebble.ask1"),
				Tip:   lang.T("lesson.last-pebble.tip1"),
				Moral: lang.T("lesson.last-pebble.moral1")},
		}},
		{Number: 8, Slug: "six-to-eight", Title: lang.T("lesson.six-to-eight.title"), Tasks: []Task{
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
		}},
		{Number: 9, Slug: "bomb-traps", Title: lang.T("lesson.bomb-traps.title"), Tasks: []Task{
			{Kind: Mark, Rules: pile(bomb, 14, 3),
				Ask:   lang.T("lesson.bomb-traps.ask1"),
				Moral: lang.T("lesson.bomb-traps.moral1")},
		}},
		{Number: 10, Slug: "defuse-perfect", Title: lang.T("lesson.defuse-perfect.title"), Tasks: []Task{
			{Rules: pile(bomb, 22, 3),
				Ask:   lang.T("lesson.defuse-perfect.ask1"),
				Tip:   lang.T("lesson.defuse-perfect.tip1"),
				Moral: lang.T("lesson.defuse-perfect.moral1")},
		}},
		{Number: 11, Slug: "catch-the-flaw", Title: lang.T("lesson.catch-the-flaw.title"), Tasks: []Task{
			{Rules: engine.Rules{Game: bomb, Level: engine.Normal, Pile: 13, Max: 3, First: engine.You}, Kind: Watch,
				Ask:   lang.T("lesson.catch-the-flaw.ask1"),
				Moral: lang.T("lesson.catch-the-flaw.moral1")},
			{Rules: engine.Rules{Game: bomb, Level: engine.Normal, Pile: 22, Max: 3, First: engine.You},
				Ask:   lang.T("lesson.catch-the-flaw.ask2"),
				Tip:   lang.T("lesson.catch-the-flaw.tip2"),
				Moral: lang.T("lesson.catch-the-flaw.moral2")},
		}},
		{Number: 12, Slug: "who-leads", Title: lang.T("lesson.who-leads.title"), Tasks: []Task{
			{Kind: Guess, Rules: race(20), Names: runners[:2], Rolls: []int{6, 1, 6, 1},
				Ask:   lang.T("lesson.who-leads.ask1"),
				Moral: lang.T("lesson.who-leads.moral1")},
			{Kind: Guess, Rules: race(8), Names: runners[:2], Rolls: []int{4, 1},
				Ask:   lang.T("lesson.who-leads.ask2"),
				Moral: lang.T("lesson.who-leads.moral2")},
			{Kind: Guess, Rules: race(10), Names: runners, Rolls: []int{2, 3, 1},
				Ask:   lang.T("lesson.who-leads.ask3"),
				Moral: lang.T("lesson.who-leads.moral3")},
		}},
	}
}
