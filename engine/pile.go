package engine

// 21 Coins and Bomb Box are one take-away game with two endings. Two players
// take 1 to Max pieces in turn. In Coins the last piece wins, and asking for more
// than are left takes what is left. In Bomb the last piece loses, and asking for
// more than are left is refused.

func pileTurn(rules Rules, moves int) Seat { return (rules.First + Seat(moves)) % 2 }

func pileLeft(rules Rules, steps []Step) int {
	if len(steps) == 0 {
		return rules.Pile
	}
	return steps[len(steps)-1].To
}

func pileState(rules Rules, steps []Step) State {
	state := State{
		Players: []Player{{Name: "You"}, {Name: "Computer"}},
		Turn:    pileTurn(rules, len(steps)),
		Left:    pileLeft(rules, steps),
	}
	for i, name := range rules.Names {
		state.Players[i].Name = name
	}
	for _, step := range steps {
		state.Players[step.Seat].Points += step.Taken()
	}
	if state.Left == 0 {
		winner := state.Turn
		if rules.Game == Coins {
			winner = 1 - state.Turn
		}
		state.Winners = []Seat{winner}
	}
	return state
}
