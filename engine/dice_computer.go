package engine

import "cmp"

// diceLevels are the ways in which robots pick a die.
func diceLevels() []Level { return []Level{Easy, Normal, Perfect} }

func (race) hasComputer(rules Rules) bool { return rules.Computers > 0 }

func (race) isComputer(rules Rules, seat Seat) bool {
	return int(seat) >= len(rules.Names) && int(seat) < rules.Seats()
}

func (race) solo(level Level) Rules {
	return Rules{Level: level, Names: []string{SoloName}, Computers: 1}
}

func (race) robotCount(rules Rules) int { return rules.Computers }

// robots begins with the level's own robot, and leaves out any whose name a person has.
func (race) robots(rules Rules) []Robot {
	own := cmp.Or(map[Level]Robot{Easy: RobotPip, Perfect: RobotOverlord}[rules.Level], RobotJinx)
	return fillCast(rules, nil, []Robot{own, RobotJinx, RobotPip, RobotEcho, RobotDoze, RobotTick})
}

func (race) reply(m *Match, state State) Move {
	dice, points := m.rules.Dice, state.Players[state.Turn].Points
	switch {
	case len(dice) == 0:
		return Move{}
	case m.rules.Level == Easy:
		return Move{Die: dice[m.chance.aside(m.played, len(dice))]}
	case m.rules.Level == Normal:
		return Move{Die: safeDie(dice, points)}
	}
	if m.picker == nil {
		m.picker = solveDice(dice)
	}
	return Move{Die: m.picker.Fastest(points)}
}
