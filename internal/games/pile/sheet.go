package pile

import (
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

// A sheet works out what is printed for one set of rules.
type sheet struct {
	rules  engine.Rules
	solver *engine.Solver
}

func paper(rules engine.Rules, w words) game.Paper {
	s := sheet{rules, engine.MustSolver(rules)}
	return game.Paper{
		Rules: printedRules(rules, w),
		Board: game.PaperBoard{
			How:      lang.T("sheet.pile-board"),
			ItemRows: itemRows(openingOf(rules)),
		},
		Table: s.table(), Ticket: s.ticket(),
	}
}

// printedRules are the help without its keys.
func printedRules(rules engine.Rules, w words) []lang.Text {
	help := voice{rules, w}.help()
	if rules.Piles != nil {
		help[0] = lang.Sentences(w.startPiles.With("piles", lang.List(numbers(rules.Piles)...)), takeRule(rules),
			lang.T("pile.fit"))
	}
	return help
}

func itemRows(state engine.State) []game.ItemRow {
	if state.Piles == nil {
		return []game.ItemRow{{Count: state.Left}}
	}
	var all []game.ItemRow
	for pile, count := range state.Piles {
		all = append(all, game.ItemRow{Label: letter(pile), Count: count})
	}
	return all
}

func pilesOf(counts ...int) engine.State {
	state := engine.State{Piles: counts}
	for _, count := range counts {
		state.Left += count
	}
	return state
}

// positions lists every count of one pile. Of several it lists the smallest, leaving out mere reorderings.
func (s sheet) positions(most int) []engine.State {
	var states []engine.State
	if s.rules.Piles == nil {
		for left := 1; left <= s.rules.Pile; left++ {
			states = append(states, engine.State{Left: left})
		}
		return states
	}
	var sorted [][]int
	for left := 1; left <= s.rules.Pile && len(states) < most; left++ {
		for _, counts := range sharings(left, s.rules.Piles) {
			inOrder := slices.Sorted(slices.Values(counts))
			if !slices.ContainsFunc(sorted, func(seen []int) bool { return slices.Equal(seen, inOrder) }) {
				states, sorted = append(states, pilesOf(counts...)), append(sorted, inOrder)
			}
		}
	}
	return states[:min(len(states), most)]
}

// winners names every take that wins, or is empty in a trap.
func (s sheet) winners(state engine.State) []lang.Text {
	return lang.Each(s.solver.Winning(state), func(move engine.Move) lang.Text {
		if state.Piles == nil {
			return lang.Number(move.Take)
		}
		return lang.Raw(pileName(move.Pile) + strconv.Itoa(move.Take))
	})
}

func position(state engine.State) lang.Text { return lang.Details(numbers(countsOf(state))...) }
