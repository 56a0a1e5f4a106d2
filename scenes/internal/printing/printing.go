// Package printing is the screen that chooses a sheet to print.
package printing

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/sheets"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// Kind is the kind of its bookmark.
const Kind screen.Kind = "sheets"

const printID input.ID = "print"

// A Printer prints a whole HTML page.
type Printer interface {
	Print(name, html string)
}

// Numbers is a page on which rules are changed.
type Numbers interface {
	screen.Scene
	screen.RulesHolder
}

// Screen implements screen.Scene.
type Screen struct {
	screen.Static

	shell      *screen.Shell
	printer    Printer
	numbersFor func(engine.Rules) Numbers
	numbers    Numbers // it holds the rules
	sheet      int
}

// New starts with the first game's usual rules.
func New(shell *screen.Shell, printer Printer, numbersFor func(engine.Rules) Numbers) *Screen {
	first := engine.DefaultRules(printable()[0].Kind)
	return &Screen{shell: shell, printer: printer, numbersFor: numbersFor, numbers: numbersFor(first)}
}

func printable() []game.Game {
	return slices.DeleteFunc(games.All(), func(g game.Game) bool { return g.Paper == nil })
}

// HouseRules implements screen.RulesHolder.
func (s *Screen) HouseRules() engine.Rules { return s.numbers.HouseRules() }

// Bookmark implements screen.Bookmarker.
func (s *Screen) Bookmark() screen.Bookmark {
	return Kind.Bookmark().WithRules(s.HouseRules()).WithNumber("sheet", s.sheet)
}

// Restore returns to the choices in a bookmark.
func (s *Screen) Restore(b screen.Bookmark) {
	if rules := b.Rules(); games.Of(rules.Game).Paper != nil {
		s.numbers, s.sheet = s.numbersFor(rules), b.Number("sheet", 0, len(sheets.Kinds())-1)
	}
}

func (s *Screen) print() {
	rules, kind := s.HouseRules(), sheets.Kinds()[s.sheet]
	if err := rules.Validate(); err != nil {
		s.shell.Refuse(printID)
		s.shell.Tell(talk.Trouble(err))
		return
	}
	s.printer.Print("lastone-"+rules.Game.String()+"-"+string(kind)+".html", sheets.Sheet(kind, rules, s.shell.Words))
}

// View implements screen.Scene.
func (s *Screen) View(f *ui.Frame) {
	rules, kinds := s.HouseRules(), sheets.Kinds()
	g := games.Of(rules.Game)
	layout := screen.Layout{Background: g.Background, Title: lang.T("sheet.title"), Actions: []ui.Button{s.shell.BackAction()}}
	buttons := []ui.Button{{ID: printID, Label: lang.T("sheet.print"), Command: input.Confirm, Do: s.print}}
	s.shell.Page(f, layout, buttons, func(column *ui.Column) {
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
			ID: "game", Label: lang.T("sheet.which-game"), Value: g.Title, Adjust: s.changeGame,
		})
		s.twistRow(f, column, g.Form.Twists)
		f.Choice(column.Next(f.RowHeight()), ui.Button{
			ID: "numbers", Label: lang.T("setup.more"), Do: func() { s.shell.Push(s.numbers) },
		}, lang.Text{})
		f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
			ID: "sheet", Label: lang.T("sheet.which"), Value: kinds[s.sheet].Short(),
			Adjust: func(by int) { s.sheet = screen.Cycle(s.sheet, by, len(kinds)-1) },
		})
		f.Note(column, kinds[s.sheet].About(), g.Voice(rules).Goal())
		f.Choice(column.Next(f.RowHeight()), ui.Button{
			ID: "tournament", Label: lang.T("tournament.title"), Do: s.shell.Open.Tournament,
		}, lang.Text{})
	})
}

func (s *Screen) changeGame(by int) {
	all := printable()
	chosen := slices.IndexFunc(all, func(g game.Game) bool { return g.Kind == s.HouseRules().Game })
	s.numbers = s.numbersFor(engine.DefaultRules(all[screen.Cycle(chosen, by, len(all)-1)].Kind))
}

func (s *Screen) twistRow(f *ui.Frame, column *ui.Column, twists []game.Twist) {
	if len(twists) == 0 {
		return
	}
	rules, name := s.HouseRules(), lang.T("sheet.own-rules")
	chosen := slices.IndexFunc(twists, func(t game.Twist) bool { return t.Holds(rules) })
	if chosen >= 0 {
		name = twists[chosen].Name
	}
	f.Stepper(column.Next(f.RowHeight()), ui.Stepper{
		ID: "twist", Label: lang.T("rule.twist"), Value: name,
		Adjust: func(by int) {
			next := 0
			if chosen >= 0 {
				next = screen.Cycle(chosen, by, len(twists)-1)
			}
			twists[next].Apply(&rules)
			s.numbers = s.numbersFor(rules)
		},
	})
}
