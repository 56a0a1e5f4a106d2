package journey

import (
	"slices"

	"lastone/engine"
)

// longestPilesTake keeps a game of several piles going for long enough to show its pattern.
const longestPilesTake = 3

// reply makes a robot's move, as [engine.Match.Reply] does. But where no take is better than another, the robot that
// never slips goes round its takes. If it always took 1, "always take 3" would fit a game as well as "make 4".
func reply(match *engine.Match) (engine.Step, error) {
	takes := equalTakes(match)
	if len(takes) == 0 {
		return match.Reply()
	}
	// Each lap starts one take later, so that pressing the buttons in turn does not win.
	round := match.Len() / 2
	return match.Force(takes[(round+round/len(takes))%len(takes)], 0)
}

// equalTakes lists the takes to go round, if the robot that never slips is to move, and all of them win or none does.
func equalTakes(match *engine.Match) []engine.Move {
	rules, state := match.Rules(), match.State()
	if rules.Pile == 0 || rules.Level != engine.Perfect || state.Over() || !rules.IsComputer(state.Turn) {
		return nil
	}
	takes := Choices(rules, state)
	winning := engine.MustSolver(rules).Winning(state)
	loses := func(move engine.Move) bool { return !slices.Contains(winning, move) }
	if len(winning) > 0 && slices.ContainsFunc(takes, loses) {
		return nil
	}
	return slices.DeleteFunc(takes, func(move engine.Move) bool { return cutsShort(rules, state, move) })
}

// cutsShort reports whether a take would give the game away before its pattern has shown.
func cutsShort(rules engine.Rules, state engine.State, move engine.Move) bool {
	switch {
	case rules.Piles != nil:
		return move.Take > longestPilesTake || move.Take == state.Piles[move.Pile]
	case rules.Twist == engine.Double:
		return 2*move.Take >= state.Left-move.Take
	default:
		return rules.Game == bomb && move.Take == state.Left
	}
}
