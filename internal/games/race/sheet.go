package race

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

// A sheet works out what is printed for one set of rules.
type sheet struct {
	rules engine.Rules
	odds  *engine.OddsTable
}

func paper(rules engine.Rules) game.Paper {
	odds, err := rules.OddsTable()
	if err != nil {
		return game.Paper{}
	}
	s := sheet{rules, odds}
	dice := lang.T("sheet.one-die").N(rules.Faces)
	if picks(rules) {
		dice = lang.T("dice.help-pick").With("dice", lang.Choices(lang.Each(rules.Dice, lang.Die)...))
	}
	log := []lang.Text{lang.T("sheet.round")}
	for range engine.MaxPlayers {
		log = append(log, lang.Text{})
	}
	return game.Paper{
		Rules: []lang.Text{lang.T("dice.help").N(rules.Start), dice, lang.T("dice.aim")},
		Board: game.PaperBoard{
			How:      lang.T("sheet.dice-board"),
			ItemRows: []game.ItemRow{{Count: min(s.highest(), engine.MaxStart), Numbered: true}}, Log: log,
		},
		Table: s.table(), Ticket: s.ticket(),
	}
}

// highest is the most points that anyone can have.
func (s sheet) highest() int { return max(s.rules.Start, 2*s.rules.Faces) }

// places are the points worth comparing: the nearest, those round the reach of one roll, and the farthest.
func (s sheet) places() []int {
	faces := s.rules.Faces
	places := []int{2, 3, 4, faces, faces + 1, faces + 2, 2 * faces, s.rules.Start}
	slices.Sort(places)
	return slices.DeleteFunc(slices.Compact(places), func(points int) bool { return points < 2 || points > s.highest() })
}

// chances are those of two players to win alone, from the start of a round.
func (s sheet) chances(a, b int) (ofA, ofB float64) {
	odds, err := s.odds.Odds(engine.State{Players: []engine.Player{{Points: a}, {Points: b}}, Round: 1})
	if err != nil {
		return 0, 0
	}
	return odds.Alone[0], odds.Alone[1]
}

func level(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func (s sheet) table() game.Grid {
	grid := game.Grid{
		How:   lang.T("sheet.dice-table"),
		Key:   lang.T("sheet.dice-key"),
		Heads: []lang.Text{{}},
	}
	if picks(s.rules) {
		grid.Key = lang.Sentences(grid.Key, lang.T("sheet.dice-fastest"))
	}
	for _, a := range s.places() {
		grid.Heads = append(grid.Heads, lang.T("sheet.b-on").N(a))
		row := game.GridRow{Label: lang.T("sheet.a-on").N(a)}
		for _, b := range s.places() {
			row.Answers = append(row.Answers, s.cell(a, b))
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}

func (s sheet) cell(a, b int) lang.Text {
	switch ofA, ofB := s.chances(a, b); {
	case level(ofA, ofB):
		return lang.Raw("=")
	case ofA > ofB:
		return lang.T("sheet.a-leads").With("chance", lang.Percent(ofA))
	default:
		return lang.T("sheet.b-leads").With("chance", lang.Percent(ofB))
	}
}
