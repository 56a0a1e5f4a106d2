package ideas

import (
	"math/rand/v2"

	"lastone/engine"
)

// A Challenge is a start from which a player can be beaten. The player has the seat engine.Computer.
type Challenge struct {
	Player Player
	Rules  engine.Rules
	// Wins and Loses are the challenger's chances with the best play. Without dice they are 1 and 0.
	Wins, Loses float64

	solution engine.Solution
}

// mostChallenges is enough for one lesson.
const mostChallenges = 6

// Challenges searches for the starts that show a player's idea failing, the plainest first. They keep the law and the
// seats of some rules. There are none for rules that have no solver.
func Challenges(p Player, rules engine.Rules) []Challenge {
	family := familyOf(rules)
	rules = family.suited(p, rules)
	solution, err := engine.Solve(family.widest(rules))
	if err != nil {
		return nil
	}
	found := family.challenges(Challenge{Player: p, Rules: rules, solution: solution})
	return found[:min(len(found), mostChallenges)]
}

// A startFinder searches one kind of game.
type startFinder interface {
	// suited returns rules under which the player's move exists.
	suited(p Player, rules engine.Rules) engine.Rules
	challenges(c Challenge) []Challenge
}

// Reply chooses the player's move in a match of two seats.
func (c Challenge) Reply(match *engine.Match, random *rand.Rand) engine.Move {
	var before [2]engine.Move
	for i := range min(match.Len(), len(before)) {
		before[i] = match.Step(match.Len() - 1 - i).Move()
	}
	return c.Player.Choose(c.position(match.State(), before[0], before[1]), random)
}

func (c Challenge) position(state engine.State, opponent, previous engine.Move) *Position {
	at := &Position{Rules: c.Rules, State: state, Best: c.solution.Best(state), Opponent: opponent, Previous: previous}
	at.Legal = at.legalMoves()
	return at
}

// remembered is as much of its own move as the player goes by.
func (c Challenge) remembered(move engine.Move) engine.Move {
	if c.Player.Idea == PressesInTurn {
		return move
	}
	return engine.Move{}
}
