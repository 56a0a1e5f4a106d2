package pile

import (
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

func partyForm() *game.Party {
	return &game.Party{
		Words: []string{"computers", "robots"},
		Begin: func(r *engine.Rules, people int) { seatParty(r, people, partyBeside(people, 0)) },
		End:   func(r *engine.Rules) { r.Names, r.Computers, r.Robots = make([]string, engine.MinPlayers), 0, nil },
		Step:  stepRobot,
		Settle: func(r *engine.Rules) {
			r.Robots = slices.DeleteFunc(slices.Clone(r.Robots), func(robot engine.Robot) bool { return hasNamesake(*r, robot) })
		},
		Strength: func(r engine.Rules, seat engine.Seat) game.Strength {
			if level, ok := r.Occupant(seat).Robot.BombLevel(); ok {
				return game.StrengthOf(level)
			}
			return game.StrengthOf(engine.Normal)
		},
	}
}

// partyRows keep the seats from 3 to 5: robots fill a table that is too small, and leave one that is full.
func partyRows(rules engine.Rules, word string) []game.Number {
	switch word {
	case "players":
		return []game.Number{{
			Word: word, Label: lang.T("rule.players"), Value: len(rules.Names), Low: 1, High: engine.MaxPlayers,
			Set: func(r *engine.Rules, n int) { seatParty(r, n, partyBeside(n, rules.Computers)) },
		}}
	case "computers":
		return []game.Number{{
			Word: word, Label: lang.T("rule.computers"), Value: rules.Computers, High: engine.MaxPlayers - 1,
			Set: func(r *engine.Rules, n int) { seatParty(r, partyBeside(n, len(rules.Names)), n) },
		}}
	}
	return nil
}

// partyBeside is the number of seats nearest to those wanted that make a party with some that are taken.
func partyBeside(taken, wanted int) int {
	return min(max(wanted, engine.MinParty-taken), engine.MaxPlayers-taken)
}

func seatParty(rules *engine.Rules, people, robots int) {
	rules.Level, rules.Names, rules.Computers = engine.Human, make([]string, people), robots
	rules.Robots = rules.Robots[:min(len(rules.Robots), robots)]
}

func hasNamesake(rules engine.Rules, robot engine.Robot) bool {
	return slices.ContainsFunc(rules.Names, func(name string) bool { return strings.EqualFold(name, string(robot)) })
}

func stepRobot(rules *engine.Rules, seat engine.Seat, by int) {
	var cast []engine.Robot
	for i := len(rules.Names); i < rules.Seats(); i++ {
		cast = append(cast, rules.Occupant(engine.Seat(i)).Robot)
	}
	place := int(seat) - len(rules.Names)
	free := slices.DeleteFunc(engine.PartyRobots(), func(robot engine.Robot) bool {
		return robot != cast[place] && (slices.Contains(cast, robot) || hasNamesake(*rules, robot))
	})
	cast[place] = free[(slices.Index(free, cast[place])+by%len(free)+len(free))%len(free)]
	rules.Robots = cast
}
