package pile

import (
	"slices"

	"lastone/engine"
)

// A demoTurn is one turn of the little game that shows the rules.
type demoTurn struct {
	seat        engine.Seat
	tried, take int // a forbidden take that is tried first, or 0; and the take that is made
}

// demoTurns plays four turns that show what the rules allow, and one thing that a twist forbids.
// The first seat comes out well: it takes the last coin, and never the last pebble.
func demoTurns(rules engine.Rules) []demoTurn {
	all := takesOf(rules)
	second, largest := all[min(1, len(all)-1)], all[len(all)-1]
	wishes := []int{all[0], second, largest, all[0]}
	switch rules.Twist {
	case engine.NoCopy:
		wishes = []int{second, second, largest, all[0]}
	case engine.Double:
		wishes = []int{all[0], nearest(all, 3), nearest(all, 4), all[0]}
	default:
	}
	const plenty = 50
	rules.Pile, rules.Piles = plenty, nil
	state, seat := engine.State{Left: plenty}, engine.Seat(1)
	if rules.Game == engine.Bomb {
		seat = 0
	}
	turns := make([]demoTurn, len(wishes))
	for i, wish := range wishes {
		turns[i] = demoTurn{seat: seat, take: nearest(openTakes(rules, state, 0), wish)}
		if turns[i].take != wish && i == 1 {
			turns[i].tried = wish
		}
		state, seat = rules.After(state, engine.Move{Take: turns[i].take}), 1-seat
	}
	for n := largest - 1; n > 0 && rules.Twist != engine.NoCopy && rules.Twist != engine.Double; n-- {
		if !slices.Contains(all, n) {
			turns[1].tried = n
		}
	}
	return turns
}
