package journey

import (
	"slices"

	"lastone/engine"
)

// ModelGame is won by someone who knows the activity's traps, against a rival who tries each take in turn.
func (a Activity) ModelGame() *engine.Match {
	solver := engine.MustSolver(a.Rules)
	a.Rules.First = engine.You
	if slices.Contains(a.Traps(), a.Rules.Pile) {
		a.Rules.First = engine.Computer
	}
	return playOut(a.Begin(), engine.You, func(match *engine.Match) engine.Move {
		return solver.Winning(match.State())[0]
	})
}

// PupilsGame is won by the rule of a Teach activity that is solved.
func (a *Attempt) PupilsGame() *engine.Match {
	return playOut(a.Match.Fork(0), PupilSeat, func(match *engine.Match) engine.Move {
		return pupilsReply(match, a.Activity.Takes(), a.Chosen)
	})
}

// playOut has one seat make the moves that a function gives, and the other try each take in turn.
func playOut(match *engine.Match, winner engine.Seat, reply func(*engine.Match) engine.Move) *engine.Match {
	for !match.State().Over() {
		moves := Choices(match.Rules(), match.State())
		move := moves[match.Len()/2%len(moves)]
		if match.State().Turn == winner {
			move = reply(match)
		}
		_, err := match.Force(move, 0)
		if err != nil {
			break
		}
	}
	return match
}
