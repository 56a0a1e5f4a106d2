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

// numberLine stands on each pile's count, the largest first.
func numberLine(rules engine.Rules, state engine.State) (counts []int, highest int) {
	counts = slices.Sorted(slices.Values(countsOf(state)))
	slices.Reverse(counts)
	highest = slices.Max(countsOf(engine.State{Left: rules.Pile, Piles: rules.Piles}))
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
