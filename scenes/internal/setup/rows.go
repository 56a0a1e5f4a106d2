package setup

import (
	"cmp"
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// rows adds a row for each parameter that applies, in the game's order.
func (s *Screen) rows(f *ui.Frame, column *ui.Column) {
	form, parameters := s.game.Form, s.rules.Game.Parameters()
	rank := func(p engine.Parameter) uint { return uint(slices.Index(form.Order, p.Word)) } // those left out come last
	slices.SortStableFunc(parameters, func(a, b engine.Parameter) int { return cmp.Compare(rank(a), rank(b)) })
	for _, p := range parameters {
		switch {
		case !p.Applies(s.rules):
		case p.IsNames():
			s.nameRows(f, column, p)
		case p.Choices != nil:
			s.choiceRow(f, column, p)
		default:
			s.numberRow(f, column, p, p.Get(s.rules), func(n int) { p.Set(&s.rules, n) })
		}
		if form.Advice != nil {
			s.advise(f, column, form.Advice(s.rules, p.Word))
		}
	}
}

func rowID(word string) input.ID {
	if input.ID(word) == startID {
		return startID + "-on"
	}
	return input.ID(word)
}

// label is the game's own for a parameter, or else the one that all games share.
func (s *Screen) label(p engine.Parameter) lang.Text {
	own := "rule." + lang.Key(s.rules.Game.String()+"-"+p.Word)
	if s.shell.Words.Catalogue[own] != nil {
		return lang.T(own)
	}
	return lang.T("rule." + lang.Key(p.Word))
}

func (s *Screen) advise(f *ui.Frame, column *ui.Column, advice game.Advice) {
	if !advice.Remark.Empty() {
		f.Note(column, advice.Remark)
	}
	if !advice.Offer.Empty() {
		f.Choice(column.Next(f.RowHeight()), ui.Button{ID: "swap", Label: advice.Offer, Do: func() {
			s.rules = advice.Changed
			s.shell.State().FocusOn(rowID(advice.Row))
		}}, lang.Text{})
	}
}

func (s *Screen) choiceRow(f *ui.Frame, column *ui.Column, p engine.Parameter) {
	chosen := p.Get(s.rules)
	stepper := ui.Stepper{
		ID: rowID(p.Word), Label: s.label(p), Value: lang.T(lang.Key(p.Word+".") + lang.Key(p.Choices[chosen])),
		Adjust: func(by int) { p.Set(&s.rules, screen.Cycle(chosen, by, p.High)) },
	}
	if p.Word == s.game.Form.Seat {
		stepper.Value, stepper.Elides = talk.Name(s.HouseRules(), engine.Seat(chosen)), !s.rules.HasComputer()
	}
	f.Stepper(column.Next(f.RowHeight()), stepper)
}

func (s *Screen) nameRows(f *ui.Frame, column *ui.Column, p engine.Parameter) {
	if p.Low < p.High {
		s.numberRow(f, column, p, s.seats, func(n int) { s.seats = n })
	}
	for i := range s.seats {
		row := column.Next(f.RowHeight())
		field := ui.Field{
			ID: nameIDs.ID(i + 1), Label: lang.T("setup.name").N(i + 1), Placeholder: talk.DefaultName(i),
			Editor: &s.names[i],
		}
		if i == s.seats-1 {
			field.Do = func() { s.shell.State().FocusOn(startID) }
		}
		f.Field(row, 42, field)
		table.DrawToken(f, engine.Seat(i), row.At(0, 0.5).Move(f.Pick(33, 29, 25), 0), 30, 0)
	}
}
