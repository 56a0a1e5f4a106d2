package pile

import (
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
)

func newScript(rules engine.Rules) game.Script {
	if rules.IsParty() {
		return partyScript{bombScript{sharedScript{rules}}}
	}
	if rules.Game == engine.Bomb {
		return bombScript{sharedScript{rules}}
	}
	return coinScript{sharedScript{rules}}
}

// sharedScript is what the scripts of the two games share.
type sharedScript struct{ rules engine.Rules }

// Question is empty, since only flags can seat more than two, and all else has a default.
func (sharedScript) Question(string) string { return "" }

func (s sharedScript) isYou(seat engine.Seat) bool {
	return s.rules.Occupant(seat).Kind == engine.SoloPerson
}

func (s sharedScript) name(seat engine.Seat) string {
	switch {
	case s.isYou(seat):
		return "You"
	case s.isTheComputer(seat):
		return "Computer"
	default:
		return s.rules.SeatNames()[seat]
	}
}

func (s sharedScript) isTheComputer(seat engine.Seat) bool {
	return s.rules.Occupant(seat).Kind == engine.TheComputer
}

func (s sharedScript) wonBy(seat engine.Seat) string { return "The game was won by " + s.name(seat) }

// addressed says whom a question is for, unless that is "you".
func (s sharedScript) addressed(state engine.State, question string) string {
	if s.isYou(state.Turn) {
		return question
	}
	return s.name(state.Turn) + ", " + strings.ToLower(question[:1]) + question[1:]
}

func (s sharedScript) ending(state engine.State, youWon, computerWon string) string {
	switch winner := state.Winners[0]; {
	case s.isYou(winner):
		return youWon
	case s.rules.IsComputer(winner):
		return computerWon
	default:
		return s.wonBy(winner)
	}
}
