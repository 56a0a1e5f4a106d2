package engine

import "slices"

// diceLevels are the ways in which robots pick a die.
func diceLevels() []Level { return []Level{Easy, Normal, Perfect} }

func (race) hasComputer(rules Rules) bool { return rules.Computers > 0 }

func (race) isComputer(rules Rules, seat Seat) bool {
	return int(seat) >= len(rules.Names) && int(seat) < rules.seats()
}

func (r Rules) seats() int { return len(r.Names) + r.Computers }

// seatNames gives the robots the first of their names that no person has.
func (r Rules) seatNames() []string {
	if r.Computers == 0 {
		return r.Names
	}
	names := slices.Clone(r.Names)
	for _, name := range []string{"Jinx", "Pip", "Echo", "Doze", "Tick"} {
		if _, taken := findWord(name, names); !taken && len(names) < r.seats() {
			names = append(names, name)
		}
	}
	return names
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
		m.picker = NewPicker(dice)
	}
	return Move{Die: m.picker.Fastest(points)}
}
