package pile

import (
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
)

func partyForm() *game.Party {
	return &game.Party{
		Words: []string{"computers", "robots"},
		Begin: func(r *engine.Rules, people int) { seatParty(r, people, max(engine.MinParty-people, 0)) },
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
