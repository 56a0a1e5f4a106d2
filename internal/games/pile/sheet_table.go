package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

// What a page holds of the positions of several piles.
const (
	listedPositions  = 44
	twistedPositions = 18
	largestInGrid    = 10
)

func (s sheet) table() game.Grid {
	grid := game.Grid{
		How: lang.T("sheet.pile-table"),
		Key: lang.T("sheet.pile-key"),
	}
	corner := lang.T("sheet.left")
	if s.rules.Piles != nil {
		corner = lang.Details(lang.Each(itemRows(pilesOf(s.rules.Piles...)),
			func(h game.ItemRow) lang.Text { return h.Label })...)
		grid.How = lang.Sentences(grid.How, takeNotation())
		grid.Key = lang.Sentences(grid.Key, takeNotation())
	}
	switch {
	case s.rules.Twist != engine.NoTwist:
		s.byLastTake(&grid, corner)
	case len(s.rules.Piles) == 2:
		s.byTwoPiles(&grid)
	default:
		grid.Heads = []lang.Text{corner, lang.T("sheet.winning-take")}
		for _, state := range s.positions(listedPositions) {
			grid.Rows = append(grid.Rows, game.GridRow{Label: position(state), Answers: []lang.Text{s.cell(state)}})
		}
	}
	return grid
}

func takeNotation() lang.Text { return lang.T("sheet.notation") }

func (s sheet) cell(state engine.State) lang.Text {
	if state.Left == 0 {
		return lang.Text{}
	}
	if winners := s.winners(state); len(winners) > 0 {
		return lang.Choices(winners...)
	}
	return lang.T("sheet.trap-mark")
}

// byLastTake has a column for each take before, since under a twist that is part of the position.
func (s sheet) byLastTake(grid *game.Grid, corner lang.Text) {
	lasts := append([]int{0}, takesOf(s.rules)...)
	grid.Heads = []lang.Text{corner, lang.T("sheet.opening")}
	for _, last := range lasts[1:] {
		grid.Heads = append(grid.Heads, lang.T("sheet.they-took").N(last))
	}
	for _, state := range s.positions(twistedPositions) {
		row := game.GridRow{Label: position(state)}
		for _, state.Last = range lasts {
			row.Answers = append(row.Answers, s.cell(state))
		}
		grid.Rows = append(grid.Rows, row)
	}
}

// byTwoPiles is a square, in which the traps make a pattern.
func (s sheet) byTwoPiles(grid *game.Grid) {
	size := func(pile, count int) lang.Text {
		return lang.T("sheet.pile-has").With("pile", letter(pile)).N(count)
	}
	columns := min(s.rules.Piles[1], largestInGrid) + 1
	grid.Heads = []lang.Text{{}}
	for b := range columns {
		grid.Heads = append(grid.Heads, size(1, b))
	}
	for a := range min(s.rules.Piles[0], largestInGrid) + 1 {
		row := game.GridRow{Label: size(0, a)}
		for b := range columns {
			row.Answers = append(row.Answers, s.cell(pilesOf(a, b)))
		}
		grid.Rows = append(grid.Rows, row)
	}
}
