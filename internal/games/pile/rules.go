package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// countsOf gives the pieces in each pile. A game with one pile has a list of one.
func countsOf(state engine.State) []int {
	if state.Piles == nil {
		return []int{state.Left}
	}
	return state.Piles
}

// openingOf is the position with which a game starts.
func openingOf(rules engine.Rules) engine.State {
	return engine.State{Left: rules.Pile, Piles: rules.Piles}
}

// takesOf lists the takes that the rules ever allow.
func takesOf(rules engine.Rules) []int {
	if rules.Takes != nil {
		return rules.Takes
	}
	all := make([]int, rules.Max)
	for i := range all {
		all[i] = i + 1
	}
	return all
}

// openTakes lists the takes that may be made from a pile now.
func openTakes(rules engine.Rules, state engine.State, pile int) []int {
	return slices.DeleteFunc(slices.Clone(takesOf(rules)), func(take int) bool {
		return rules.Check(state, engine.Move{Pile: pile, Take: take}) != nil
	})
}

// nearest is the take that is closest to a wanted one, the smaller of two as close. It is 1 if there are none.
func nearest(takes []int, wanted int) int {
	if len(takes) == 0 {
		return 1
	}
	return slices.MinFunc(takes, func(a, b int) int { return max(a-wanted, wanted-a) - max(b-wanted, wanted-b) })
}

// copyingAllowed reports whether the ban on copying is lifted, because nothing else can be taken.
func copyingAllowed(rules engine.Rules, state engine.State) bool {
	if rules.Twist != engine.NoCopy || state.Over() {
		return false
	}
	for pile := range countsOf(state) {
		if rules.Check(state, engine.Move{Pile: pile, Take: state.Last}) == nil {
			return true
		}
	}
	return false
}

// firstTraps lists the three smallest counts of one pile from which the mover cannot force a win.
func firstTraps(solver *engine.Solver) (traps []int) {
	for left := 1; len(traps) < 3; left++ {
		if _, canWin := solver.WinningTake(left); !canWin {
			traps = append(traps, left)
		}
	}
	return traps
}

// wakesAt is the count from which the tricky computer plays perfectly.
func wakesAt(rules engine.Rules) int {
	count := 3 * (rules.Max + 1)
	if rules.Twisted() {
		return min(count, rules.Pile/2)
	}
	return count
}

// sharings lists the ways to share pieces among piles that hold no more than the limits.
func sharings(pieces int, limits []int) (ways [][]int) {
	if len(limits) == 0 && pieces == 0 {
		return [][]int{nil}
	}
	for first := 0; len(limits) > 0 && first <= min(pieces, limits[0]); first++ {
		for _, rest := range sharings(pieces-first, limits[1:]) {
			ways = append(ways, append([]int{first}, rest...))
		}
	}
	return ways
}

// numberLine stands on each pile's count, the largest first.
func numberLine(rules engine.Rules, state engine.State) (counts []int, highest int) {
	counts = slices.Sorted(slices.Values(countsOf(state)))
	slices.Reverse(counts)
	highest = slices.Max(countsOf(openingOf(rules)))
	if rules.IsParty() {
		highest = max(highest, engine.MaxRefill)
	}
	return counts, highest
}

func sameBestMoves(a, b engine.Rules) bool {
	return a.Max == b.Max && a.Twist == b.Twist && slices.Equal(a.Takes, b.Takes) && len(a.Piles) == len(b.Piles)
}

func chose(rules engine.Rules, move engine.Move) lang.Text {
	if rules.Piles != nil {
		return lang.T("daily.chose-pile").N(move.Take).Raw("pile", pileName(move.Pile))
	}
	return lang.T("daily.chose-take").N(move.Take)
}

func pileName(pile int) string { return string(rune('A' + pile)) }

func letter(pile int) lang.Text { return lang.Raw(pileName(pile)) }

func numbers(values []int) []lang.Text { return lang.Each(values, lang.Number) }
