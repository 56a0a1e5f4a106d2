package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
)

// duelCoach coaches the round in which two of a party are left. It counts moves and names seats as the party does.
type duelCoach struct {
	game.Coach // of the duel
	duel       *engine.Match
	first      int   // the party's move with which the duel began
	party      coach // for its names
}

func newDuelCoach(match *engine.Match) game.Coach {
	duel, _, ok := match.Duel()
	if !ok {
		return nil
	}
	named := coach{withFilling(match.Rules(), duel.StateAt(0)), bombWords(), engine.MustSolver(duel.Rules())}
	return duelCoach{newCoach(duel.Rules(), bombWords()), duel, match.Len() - duel.Len(), named}
}

func (c duelCoach) Judge(history table.History, move int) game.Judgement {
	return c.party.Judge(history, move)
}

func (c duelCoach) TurningPoint(match *engine.Match) (move int, found bool, text lang.Text) {
	move, found = c.party.solver.TurningPoint(c.duel)
	if !found {
		loser := talk.Name(c.party.rules, match.Step(match.Len()-1).Seat)
		return c.first, false, lang.T("party.stuck").With("name", loser)
	}
	move += c.first
	return move, true, c.party.slip(move, match.Step(move))
}

// Swapped is an ordinary game against the robot. There is none if two robots were left.
func (c duelCoach) Swapped(_ *engine.Match, move int) *engine.Match {
	if !c.duel.Rules().HasComputer() {
		return nil
	}
	return c.Coach.Swapped(c.duel, move-c.first)
}
