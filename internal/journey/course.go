package journey

import "lastone/engine"

func pile(game engine.Game, pieces, most int) engine.Rules {
	return engine.Rules{Game: game, Level: engine.Perfect, Pile: pieces, Max: most, First: engine.You}
}

func race(start int, names ...string) engine.Rules {
	return engine.Rules{Game: engine.Dice, Faces: 6, Start: start, Names: names}
}

// All returns the lessons in order. Links name a lesson by its number, so a new one goes at the end.
func All() []Lesson {
	const coins, bomb = engine.Coins, engine.Bomb
	return []Lesson{
		{"last-coin", "The last coin", []Task{
			{Rules: pile(coins, 3, 3), Ask: "You may take 1, 2 or 3 coins. The last coin wins. Can you win?",
				Tip: "You may take up to 3 at once.", Moral: "Yes! With 3 or fewer, just take them all."},
		}},
		{"five-to-seven", "Five, six, seven", []Task{
			{Rules: pile(coins, 5, 3), Ask: "Now there are 5. You cannot take them all. Find the take that wins.",
				Tip: "Leave too many for the computer to take.", Moral: "Well done! How many did you leave?"},
			{Rules: pile(coins, 6, 3), Ask: "Now win with 6 coins.",
				Tip: "How many did you leave when you won with 5?", Moral: "You won again. How many did you leave?"},
			{Rules: pile(coins, 7, 3), Ask: "And now with 7.",
				Tip: "Leave the same number as before.", Moral: "You left 4 each time. Whoever gets 4 is stuck. We call 4 a trap."},
		}},
		{"next-trap", "The next trap", []Task{
			{Rules: pile(coins, 10, 3), Ask: "4 is a trap, but it is too far away. Is there a trap that you can reach?",
				Tip: "You want 5, 6 or 7 on your next turn. What must you leave now?", Moral: "8 is a trap too. From there you can always leave 4."},
		}},
		{"coin-traps", "Mark the traps", []Task{
			{Kind: Mark, Rules: pile(coins, 13, 3), Ask: "A trap is a number that you can leave and be sure to win. Mark each trap from 1 to 13.",
				Moral: "4, 8, 12. Can you say which trap comes next?"},
		}},
		{"beat-perfect", "Beat the best", []Task{
			{Rules: pile(coins, 21, 3), Ask: "All 21 coins, and a computer that never slips. You go first. Win!",
				Tip: "Leave a trap on every turn, even the first.", Moral: "You beat the best! You made each pair of takes add up to 4."},
		}},
		{"take-four", "A bigger handful", []Task{
			{Kind: Mark, Rules: pile(coins, 16, 4), Ask: "New rule: take 1 to 4 coins. The traps have moved! Mark them all.",
				Moral: "5, 10, 15. The step is one more than the most you can take."},
			{Rules: pile(coins, 18, 4), Ask: "Take 1 to 4. Use your new traps to win.",
				Tip: "The traps are 5 apart now.", Moral: "The same trick works with new numbers."},
		}},
		{"last-pebble", "The last pebble", []Task{
			{Rules: pile(bomb, 4, 3), Ask: "Take 1, 2 or 3. This time the last pebble loses. Stay safe!",
				Tip: "Leave just the last pebble for the computer.", Moral: "Boom! In this game, 1 is a trap."},
		}},
		{"six-to-eight", "Six, seven, eight", []Task{
			{Rules: pile(bomb, 6, 3), Ask: "There are 6 pebbles. You cannot leave 1 yet. Find the take that wins.",
				Tip: "You want 2, 3 or 4 on your next turn.", Moral: "Safe! How many did you leave at first?"},
			{Rules: pile(bomb, 7, 3), Ask: "Now win with 7 pebbles.",
				Tip: "How many did you leave when you won with 6?", Moral: "Safe again. Do you see it?"},
			{Rules: pile(bomb, 8, 3), Ask: "And now with 8.",
				Tip: "Leave the same number as before.", Moral: "5 is a trap. From there you can always leave 1."},
		}},
		{"bomb-traps", "Traps in the box", []Task{
			{Kind: Mark, Rules: pile(bomb, 14, 3), Ask: "The last pebble loses. Mark each trap from 1 to 14.",
				Moral: "1, 5, 9, 13. Each is one more than a trap with coins."},
		}},
		{"defuse-perfect", "A steady hand", []Task{
			{Rules: pile(bomb, 22, 3), Ask: "A full box, and a computer that never slips. You go first. Win!",
				Tip: "Count on from 13 in fours. Which trap can you reach?", Moral: "21, 17, 13, 9, 5, 1. You never let go!"},
		}},
		{"catch-the-flaw", "Catch the flaw", []Task{
			{Rules: engine.Rules{Game: bomb, Level: engine.Normal, Pile: 13, Max: 3, First: engine.You}, Kind: Watch,
				Ask:   "13 is a trap, so you will lose this one. Play it anyway. Add up your take and the next one. What do you get?",
				Moral: "The two takes always made 4. That is all this computer knows."},
			{Rules: engine.Rules{Game: bomb, Level: engine.Normal, Pile: 22, Max: 3, First: engine.You},
				Ask:   "Now beat it with 22 pebbles. Even a bad first take is fine. This computer will not notice!",
				Tip:   "It does not look at how many are left. You can leave a trap on any turn.",
				Moral: "You caught its flaw! It makes 4 even when that does not leave you a trap."},
		}},
		{"who-leads", "Who will win?", []Task{
			{Kind: Guess, Rules: race(20, "Fox", "Owl"), Rolls: []int{6, 1, 6, 1}, Ask: "The die has 6 faces. First to exactly 1 wins. Who has the best chance?",
				Moral: "Far from 1, it is good to be in front. A tie counts for both."},
			{Kind: Guess, Rules: race(8, "Fox", "Owl"), Rolls: []int{4, 1}, Ask: "Fox is on 4 and Owl is on 7. Too big a roll is added. Who has the best chance?",
				Moral: "Each needs one exact roll. But a miss can throw Fox out of reach. From 7, no roll is too big."},
			{Kind: Guess, Rules: race(10, "Fox", "Owl", "Elk"), Rolls: []int{2, 3, 1}, Ask: "They are on 8, 7 and 9. Does one step matter? Who has the best chance?",
				Moral: "Owl can win with the next roll. The others cannot. One step can mean a lot."},
		}},
	}
}
