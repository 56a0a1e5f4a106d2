package setup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// parameters are those of the first page, in the game's order, and the rest.
func (s *Screen) parameters() (front, rest []engine.Parameter) {
	rest = s.houseParameters()
	if s.game.Form.Front == nil {
		return rest, nil
	}
	for _, word := range s.game.Form.Front {
		i := slices.IndexFunc(rest, func(p engine.Parameter) bool { return p.Word == word })
		front, rest = append(front, rest[i]), slices.Delete(rest, i, i+1)
	}
	return front, rest
}

// houseParameters leaves out those that a party's own rows set, and who starts a game by link: its sender does.
func (s *Screen) houseParameters() []engine.Parameter {
	form := s.game.Form
	return slices.DeleteFunc(s.rules.Game.Parameters(), func(p engine.Parameter) bool {
		return form.Party != nil && slices.Contains(form.Party.Words, p.Word) || s.byLink && p.Word == form.Seat
	})
}

// parameter returns one that the game is known to have.
func (s *Screen) parameter(word string) engine.Parameter {
	p, _ := s.rules.Game.Parameter(word)
	return p
}

func (s *Screen) hintsOn() bool { return s.shell.Settings().Hints && !s.shell.HintsOff }

// rows adds a row for each parameter that applies.
func (s *Screen) rows(f *ui.Frame, column *ui.Column, parameters []engine.Parameter) {
	form := s.game.Form
	for _, p := range parameters {
		var offered, chosen []int
		if form.Chips != nil {
			offered, chosen = form.Chips(s.rules, p.Word)
		}
		switch {
		case offered != nil:
			s.chipRow(f, column, p, offered, chosen)
		case p.Word == "level" && form.Levels != nil && (p.Applies(s.rules) || s.rules.IsParty()):
			s.opponentCards(f, column)
		case !p.Applies(s.rules), p.IsNames() && s.byLink:
		case p.IsNames() && s.rules.IsParty():
			s.partyRows(f, column)
		case p.Choices != nil:
			s.choiceRow(f, column, p)
		default:
			s.numberRows(f, column, p)
			if p.IsNames() {
				s.nameRows(f, column)
			}
		}
		if form.Advice != nil {
			s.advise(f, column, p, form.Advice(s.rules, p.Word, s.hintsOn()))
		}
	}
}

func (s *Screen) numberRows(f *ui.Frame, column *ui.Column, p engine.Parameter) {
	for _, number := range s.numbers(p) {
		s.numberRow(f, column, number)
	}
}

// numbers are the game's own rows for a parameter, or else the one that follows from it.
func (s *Screen) numbers(p engine.Parameter) []game.Number {
	if own := s.game.Form.Numbers; own != nil && own(s.rules, p.Word) != nil {
		return own(s.rules, p.Word)
	}
	if p.Low == p.High || p.IsList() {
		return nil
	}
	return []game.Number{{Word: p.Word, Label: s.label(p), Value: p.Get(s.rules), Low: p.Low, High: p.High, Set: p.Set}}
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
	if s.shell.Words.Has(own) {
		return lang.T(own)
	}
	return lang.T("rule." + lang.Key(p.Word))
}

func (s *Screen) choiceRow(f *ui.Frame, column *ui.Column, p engine.Parameter) {
	chosen := p.Get(s.rules)
	stepper := ui.Stepper{
		ID: rowID(p.Word), Label: s.label(p), Value: lang.T(lang.Key(p.Word+".") + lang.Key(p.Choices[chosen])),
		Adjust: func(by int) { p.Set(&s.rules, screen.Cycle(chosen, by, p.High)) },
	}
	if p.Word == s.game.Form.Seat {
		seat := engine.Seat(chosen)
		if seat == engine.Computer && s.rules.IsParty() && s.rules.HasComputer() {
			seat = engine.Seat(len(s.rules.Names))
		}
		stepper.Value, stepper.Elides = talk.Name(s.HouseRules(), seat), s.rules.KeepsNames()
	}
	f.Stepper(s.nextRow(f, column), stepper)
}

func (s *Screen) advise(f *ui.Frame, column *ui.Column, p engine.Parameter, advice game.Advice) {
	if !advice.Remark.Empty() {
		f.Note(column, advice.Remark)
	}
	if !advice.Offer.Empty() {
		f.Choice(s.nextRow(f, column), ui.Button{ID: "swap", Label: advice.Offer, Do: func() {
			s.rules = advice.Changed
			s.shell.State().FocusOn(rowID(p.Word))
		}}, lang.Text{})
	}
}

// chipRow has each number of a list switched on or off.
func (s *Screen) chipRow(f *ui.Frame, column *ui.Column, p engine.Parameter, offered, chosen []int) {
	f.Paragraph(column.Next(24), s.label(p), f.RowType())
	var chips []ui.Button
	for _, n := range offered {
		chip := ui.Button{
			ID: ui.IDSeries(p.Word + "-").ID(n), Label: lang.Number(n), Toggles: true, On: slices.Contains(chosen, n),
		}
		chip.Spoken = lang.Labelled(s.label(p), chip.Label)
		chip.Do = func() {
			var list []string
			for _, other := range offered {
				if slices.Contains(chosen, other) != (other == n) {
					list = append(list, strconv.Itoa(other))
				}
			}
			s.setList(p, chip.ID, strings.Join(list, ","))
		}
		chips = append(chips, chip)
	}
	f.ButtonRows(column, chips)
}

func (s *Screen) setList(p engine.Parameter, chip input.ID, list string) {
	changed := s.HouseRules()
	if err := cmp.Or(p.Parse(&changed, list), changed.Validate()); err != nil {
		s.shell.Refuse(chip)
		s.shell.Tell(talk.Trouble(err))
		return
	}
	s.rules = changed
}
