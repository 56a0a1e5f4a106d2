package journey

import (
	"slices"

	"lastone/engine"
)

// SlipInGame gives the last position of a finished game in which a seat passed over a best move that it could have
// found: near the end, or anywhere once the stars show that the trick has been met.
func SlipInGame(match *engine.Match, seat engine.Seat, stars map[Slug]int) (state engine.State, found bool) {
	rules := match.Rules()
	knowsTrick := stars[cardFor(rules).Stop] > 0
	return lastSlip(match, seat, func(solution engine.Solution, state engine.State) bool {
		return knowsTrick || isNearEnd(rules, solution, state)
	})
}

// Slip gives the position that the attempt's latest move got wrong. Against a habit, it waits for the game to be lost.
func (a *Attempt) Slip() (state engine.State, found bool) {
	if !slices.Contains([]Kind{Win, Start, Pick, Race}, a.Activity.Kind) {
		return engine.State{}, false
	}
	if hasHabit(a.Activity.Rules) {
		return lastSlip(a.Match, engine.You, func(engine.Solution, engine.State) bool { return true })
	}
	solution, err := engine.Solve(a.Match.Rules())
	for move := a.Match.Len() - 1; move >= 0 && err == nil; move-- {
		if a.Match.Step(move).Seat == engine.You {
			return a.Match.StateAt(move), isSlip(solution, a.Match, move)
		}
	}
	return engine.State{}, false
}

// lastSlip finds none in a game that was won against a habit, where leaving the solver's line may be the point.
func lastSlip(
	match *engine.Match, seat engine.Seat, counts func(engine.Solution, engine.State) bool,
) (state engine.State, found bool) {
	rules, end := match.Rules(), match.State()
	if !end.Over() || hasHabit(rules) && slices.Contains(end.Winners, seat) {
		return engine.State{}, false
	}
	solution, err := engine.Solve(rules)
	if err != nil {
		return engine.State{}, false
	}
	const mostMovesBack = 200 // a race can go on for thousands, and each look replays it
	for move := match.Len() - 1; move >= max(match.Len()-mostMovesBack, 0); move-- {
		if match.Step(move).Seat == seat && isSlip(solution, match, move) && counts(solution, match.StateAt(move)) {
			return match.StateAt(move), true
		}
	}
	return engine.State{}, false
}

func hasHabit(rules engine.Rules) bool { return rules.Level > engine.Human }

func isSlip(solution engine.Solution, match *engine.Match, move int) bool {
	step := match.Step(move)
	best := solution.Best(match.StateAt(move))
	return len(best) > 0 && !slices.ContainsFunc(best, func(m engine.Move) bool {
		if step.Faces > 0 {
			return m.Die == step.Faces || m.Die == 0
		}
		return m.Pile == step.Pile && m.Take == step.Taken()
	})
}

// isNearEnd reports whether looking ahead is enough: one roll can reach home, or two takes make the win sure.
func isNearEnd(rules engine.Rules, solution engine.Solution, state engine.State) bool {
	if rules.Dice != nil {
		return rules.Distance(state) <= slices.Max(rules.Dice)+1
	}
	return winsWithin(2, rules, solution, state)
}

func winsWithin(takes int, rules engine.Rules, solution engine.Solution, state engine.State) bool {
	if state.Over() || takes == 0 {
		return state.Over()
	}
	return slices.ContainsFunc(solution.Best(state), func(move engine.Move) bool {
		left := rules.After(state, move)
		return !slices.ContainsFunc(rules.Legal(left), func(reply engine.Move) bool {
			return !winsWithin(takes-1, rules, solution, rules.After(left, reply))
		})
	})
}
