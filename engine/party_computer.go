package engine

import "slices"

// PartyRobots lists the robots who can come to a party, in the order in which they fill seats that nobody chose for.
func PartyRobots() []Robot {
	return []Robot{RobotGobble, RobotMimi, RobotTick, RobotPip, RobotJinx, RobotEcho, RobotDoze, RobotOverlord}
}

// BombLevel returns the level at which the robot plays Bomb Box for two. Jinx has none.
func (r Robot) BombLevel() (level Level, ok bool) {
	robots := []Robot{
		Easy: RobotPip, Normal: RobotEcho, Tricky: RobotDoze, Perfect: RobotOverlord,
		Gobble: RobotGobble, Mimi: RobotMimi, Tick: RobotTick,
	}
	index := slices.Index(robots, r)
	return Level(max(index, 0)), index >= 0 && r != ""
}

func (party) hasComputer(rules Rules) bool { return rules.Computers > 0 }
func (party) robotCount(rules Rules) int   { return max(rules.Computers, 0) }

func (g party) isComputer(rules Rules, seat Seat) bool {
	return int(seat) >= len(rules.Names) && int(seat) < g.seats(rules)
}

// robots begins with those who were chosen. Of the others, it leaves out any whose name a person has.
func (party) robots(rules Rules) []Robot {
	return fillCast(rules, slices.Clone(rules.Robots), PartyRobots())
}

// reply plays each round as the robot would play a game for two, except that nobody counts while three are in.
func (g party) reply(m *Match, state State) Move {
	rules := m.rules.Refilled(m.StateAt(m.RoundStart(m.played)).Left)
	level, hasLevel := rules.Occupant(state.Turn).Robot.BombLevel()
	rules.Level = level
	open := rules.openTakes(state)
	anyTake := open.list()[m.chance.aside(m.played, len(open.list()))]
	switch counts := !state.Crowded(); {
	case !hasLevel:
		return fromLargestPile(state, anyTake)
	case counts && (level == Perfect || level == Tricky && !g.computerDraws(rules, state.Left)):
		return g.perfectTake(m, state)
	case level == Perfect:
		return g.habitTake(rules, state, 1)
	case level == Tricky:
		return g.habitTake(rules, state, anyTake)
	case level == Easy && !rules.Twisted():
		return Move{Take: easyBombTake(state.Left, rules.Max)}
	case level == Easy && counts:
		return g.kindTake(m, state)
	case level == Easy:
		return fromLargestPile(state, open.largest())
	}
	round := m.steps[m.RoundStart(m.played):m.played]
	return g.habitTake(rules, state, wantedTake(rules, round, state.StillIn()))
}
