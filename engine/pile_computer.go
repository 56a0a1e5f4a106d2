package engine

func (takeAway) hasComputer(rules Rules) bool { return rules.Level != Human }

func (g takeAway) isComputer(rules Rules, seat Seat) bool {
	return g.hasComputer(rules) && seat == Computer
}

func (takeAway) solo(level Level) Rules { return Rules{Level: level} }
func (takeAway) robotCount(Rules) int   { return 0 }
func (takeAway) robots(Rules) []Robot   { return nil }

func (g takeAway) reply(m *Match, state State) Move {
	switch rules, steps := m.rules, m.steps[:m.played]; {
	case g.computerDraws(rules, state.Left):
		return g.drawnTake(m, state)
	case rules.Level == Tricky || rules.Level == Perfect:
		return g.perfectTake(m, state)
	case rules.Level <= Normal && !rules.Twisted():
		return Move{Take: g.classicTake(rules, state.Left, steps)}
	case rules.Level == Easy:
		return g.kindTake(m, state)
	default:
		return g.habitTake(rules, state, wantedTake(rules, steps, MinPlayers))
	}
}

func (g takeAway) perfectTake(m *Match, state State) Move {
	if winning := g.solverOf(m).Winning(state); len(winning) > 0 {
		return winning[0]
	}
	return fromLargestPile(state, m.rules.openTakes(state).nearest(1))
}

// solverOf returns a match's solver, which is made when it is first needed.
func (g takeAway) solverOf(m *Match) *Solver {
	if m.solver == nil {
		m.solver = g.solver(m.rules)
	}
	return m.solver
}

func (takeAway) chanceRange(rules Rules) (low, high int) { return 1, rules.Max }
func (takeAway) chanceVaries(rules Rules) bool           { return rules.Twisted() }

// outcome gives each legal size of take the same chance in a twisted game.
func (takeAway) outcome(rules Rules, state State, _ Move, source *chance, k int) int {
	if !rules.Twisted() {
		return source.outcome(k, rules.Max)
	}
	open := rules.openTakes(state)
	if k < len(source.fixed) {
		return open.nearest(source.fixed[k])
	}
	takes := open.list()
	return takes[source.seeded(k, len(takes))-1]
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
		// Twisted games have small tables or large takes, so it would often play perfectly from the start.
		return left > 3*(rules.Max+1) || rules.Twisted() && left > rules.Pile/2
	default:
		return false
	}
}

// classicTake is the easy or the normal computer's choice where chance has no part.
func (g takeAway) classicTake(rules Rules, left int, steps []Step) int {
	switch {
	case !g.lastLoses:
		return max(min(rules.Max, left-1), 1)
	case rules.Level == Easy:
		return easyBombTake(left, rules.Max)
	default:
		return normalBombTake(left, rules.Max, steps)
	}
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
