package engine

func (takeAway) hasComputer(rules Rules) bool { return rules.Level != Human }

func (g takeAway) isComputer(rules Rules, seat Seat) bool {
	return g.hasComputer(rules) && seat == Computer
}

func (g takeAway) reply(rules Rules, steps []Step, outcome int) Move {
	if g.computerDraws(rules, pileLeft(rules, steps)) {
		return Move{Take: outcome}
	}
	return Move{Take: g.computerTake(rules, steps)}
}

func (g takeAway) draws(rules Rules, steps []Step) int {
	count := 0
	for _, step := range steps {
		if g.isComputer(rules, step.Seat) && g.computerDraws(rules, step.From) {
			count++
		}
	}
	return count
}

// computerDraws reports whether the computer leaves this take to chance.
func (g takeAway) computerDraws(rules Rules, left int) bool {
	switch rules.Level {
	case Normal:
		return !g.lastLoses
	case Tricky:
		return left > 3*(rules.Max+1)
	default:
		return false
	}
}

// computerTake is the computer's choice where chance has no part.
func (g takeAway) computerTake(rules Rules, steps []Step) int {
	left := pileLeft(rules, steps)
	switch {
	case rules.Level == Easy && !g.lastLoses:
		return max(min(rules.Max, left-1), 1)
	case rules.Level == Easy:
		return easyBombTake(left, rules.Max)
	case rules.Level == Normal:
		return normalBombTake(left, rules.Max, steps)
	}
	if take, ok := rules.WinningTake(left); ok {
		return take
	}
	return 1
}

// easyBombTake loses as fast as it can. It never leaves 1, which would blow the
// person up, and near the end it keeps the last pebble out of the person's reach.
func easyBombTake(left, most int) int {
	if left <= most {
		return left
	}
	return min(max(left-most-1, 1), most)
}

// normalBombTake is the exercise's computer. Its flaw is kept on purpose: it
// answers the person's take without looking at the count, so it keeps whatever
// pattern the person sets up.
func normalBombTake(left, most int, steps []Step) int {
	var take int
	switch {
	case left == 1:
		// Only the last pebble remains, so there is no choice.
		take = 1
	case left <= most+1:
		// The end is within reach: leave the last pebble to the person.
		take = left - 1
	default:
		if len(steps) == 0 {
			// Opening the game, there is no take to answer.
			take = 1
		} else {
			// Make the two takes of this round add up to one more than the largest.
			take = most + 1 - steps[len(steps)-1].Number
		}
	}
	return take
}
