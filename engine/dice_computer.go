package engine

import (
	"cmp"
	"slices"
)

// diceLevels are the ways in which robots pick a die.
func diceLevels() []Level { return []Level{Easy, Normal, Perfect} }

func (race) hasComputer(rules Rules) bool { return rules.Computers > 0 }

func (race) isComputer(rules Rules, seat Seat) bool {
	return int(seat) >= len(rules.Names) && int(seat) < rules.seats()
}

func (r Rules) seats() int { return len(r.Names) + r.Computers }

// SeatNames lists the people, and then the robots of a dice game. The first robot is its level's own, and none has
// a person's name.
func (r Rules) SeatNames() []string {
	if r.Computers == 0 {
		return r.Names
	}
	names := slices.Clone(r.Names)
	own := map[Level]string{Easy: "Pip", Perfect: "Overlord"}[r.Level]
	for _, name := range []string{cmp.Or(own, "Jinx"), "Jinx", "Pip", "Echo", "Doze", "Tick"} {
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
