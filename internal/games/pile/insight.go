package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// An insight is the second hint under twisted rules: the pattern of one position, and what its words point to.
type insight struct {
	text  lang.Text
	traps []int // those that the text names, in the only pile that is left
	piles []int // those that hold a winning take
}

// insightInto picks the simplest pattern that is true of a position.
func insightInto(rules engine.Rules, solver *engine.Solver, state engine.State) insight {
	counts := countsOf(state)
	switch longest := slices.Max(counts); {
	case longest == state.Left:
		if traps := trapsUpTo(solver, state); len(traps) > 0 {
			elsewhere := slices.ContainsFunc(solver.Winning(state), func(move engine.Move) bool {
				return move.Take < state.Left && !slices.Contains(traps, state.Left-move.Take)
			})
			return trapInsight(rules, traps, elsewhere)
		}
	case rules.Twist == engine.NoTwist && rules.Takes == nil && longest <= longestShelf:
		return nimInsight(rules, counts)
	}
	return solverInsight(solver.Winning(state), state)
}

// trapsUpTo gives the three nearest counts of the only pile from which an opener cannot win.
func trapsUpTo(solver *engine.Solver, state engine.State) []int {
	var traps []int
	for left := state.Left; left > 0 && len(traps) < 3; left-- {
		opening := engine.State{Left: left, Piles: slices.Clone(state.Piles)}
		for i, count := range opening.Piles {
			opening.Piles[i] = min(count, left)
		}
		if len(solver.Winning(opening)) == 0 {
			traps = append(traps, left)
		}
	}
	return traps
}

// trapInsight speaks of blocking only where a take wins without leaving one of the traps.
func trapInsight(rules engine.Rules, traps []int, winsElsewhere bool) insight {
	var caveat lang.Text
	switch {
	case rules.Twist == engine.Double && rules.Game == engine.Coins:
		caveat = lang.T("coach.traps-double")
	case rules.Twist != engine.NoTwist && winsElsewhere:
		caveat = lang.T("coach.traps-block")
	}
	named := lang.T("coach.traps").N(len(traps))
	return insight{traps: traps, text: lang.Sentences(named.With("traps", lang.List(numbers(traps)...)), caveat)}
}

// nimInsight is Bouton's rule, on what each pile has over its full groups of one more than the largest take.
func nimInsight(rules engine.Rules, counts []int) insight {
	full := rules.Max + 1
	var overs []int // of the piles that are not empty
	large := 0
	for _, count := range counts {
		if count > 0 {
			overs = append(overs, count%full)
		}
		if count%full > 1 {
			large++
		}
	}
	text := lang.T("coach.powers")
	switch {
	case rules.Game == engine.Bomb && large < 2:
		text = lang.T("coach.singles")
	case len(overs) == 2:
		text = lang.T("coach.even")
	case slices.Max(overs) >= 8:
		text = lang.T("coach.powers-eight")
	case slices.Max(overs) < 4:
		text = lang.T("coach.powers-two")
	}
	if slices.Max(counts) >= full {
		text = lang.Sentences(lang.T("coach.idle").N(full), text)
	}
	if rules.Game == engine.Bomb && large >= 2 {
		text = lang.Sentences(text, lang.T("coach.singles-later"))
	}
	return insight{text: text}
}

// solverInsight narrows the search where no pattern is simple enough to tell.
func solverInsight(winning []engine.Move, state engine.State) insight {
	var piles []int
	for _, move := range winning {
		piles = append(piles, move.Pile)
	}
	piles = slices.Compact(piles)
	switch {
	case len(winning) == 0:
		return insight{text: lang.T("coach.all-lose")}
	case len(piles) == len(countsOf(state)): // naming every pile would be no help
		return insight{text: lang.T("coach.count-wins").N(len(winning))}
	default:
		text := lang.T("coach.look-at")
		return insight{piles: piles, text: text.With("piles", lang.Choices(lang.Each(piles, letter)...))}
	}
}
