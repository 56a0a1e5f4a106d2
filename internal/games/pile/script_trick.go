package pile

import (
	"fmt"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
)

// trapsTold is how many traps a review lists.
const trapsTold = 6

// trick says how to win a twisted game.
func (s sharedScript) trick(solver *engine.Solver) []string {
	const lead = "The trick is to leave a trap, from which the other player cannot force a win, whenever you can."
	if s.rules.Takes == nil && s.rules.Twist == engine.NoTwist {
		return append([]string{lead}, s.pairingRule()...)
	}
	traps := s.smallestTraps(solver)
	if len(traps) == 0 {
		return []string{"This game is too small for anyone to leave a trap."}
	}
	separator := "; "
	if s.rules.Piles == nil && s.rules.Twist == engine.NoTwist {
		separator = ", "
	}
	return []string{lead, "The smallest traps: " + strings.Join(traps, separator) + "."}
}

// pairingRule is Bouton's, which holds for several piles where any take up to the largest is allowed.
func (s sharedScript) pairingRule() (lines []string) {
	if slices.Max(s.rules.Piles) > s.rules.Max {
		lines = append(lines, fmt.Sprintf("First ignore every whole group of %d in a pile.", s.rules.Max+1))
	}
	lines = append(lines, "Split each pile into eights, fours, twos and ones, largest first. "+
		"In a trap, there is an even number of each.")
	if s.rules.Game == engine.Bomb {
		lines = append(lines, "But when there are only ones, a trap has an odd number of them.")
	}
	return lines
}

// smallestTraps describes the first few traps that can be left, whatever the order of their piles.
func (s sharedScript) smallestTraps(solver *engine.Solver) (traps []string) {
	full := countsOf(openingOf(s.rules))
	for left := 1; left < s.rules.Pile && len(traps) < trapsTold; left++ {
		for _, sizes := range sharings(left, full) {
			if trap, ok := s.describeTrap(solver, left, sizes); ok && !slices.Contains(traps, trap) {
				traps = append(traps, trap)
			}
		}
	}
	return traps[:min(len(traps), trapsTold)]
}

// describeTrap names a position if it is a trap, and under a twist the takes after which it is one.
func (s sharedScript) describeTrap(solver *engine.Solver, left int, sizes []int) (text string, ok bool) {
	state := engine.State{Left: left}
	piles := numerals(slices.DeleteFunc(slices.Sorted(slices.Values(sizes)), func(size int) bool { return size == 0 }))
	text = piles[0]
	if s.rules.Piles != nil {
		state.Piles, text = sizes, "one pile of "+text
	}
	if len(piles) > 1 {
		text = "piles of " + game.Listed(piles, "and")
	}
	if s.rules.Twist == engine.NoTwist {
		return text, len(solver.Winning(state)) == 0
	}
	after := slices.DeleteFunc(slices.Clone(takesOf(s.rules)), func(take int) bool {
		state.Last = take
		return len(solver.Winning(state)) > 0
	})
	switch len(after) {
	case 0:
		return "", false
	case len(takesOf(s.rules)):
		return text + " after any take", true
	default:
		return text + " after taking " + anyOfNumbers(after), true
	}
}
