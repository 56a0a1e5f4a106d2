// Package game says what a game must supply to the window and the terminal.
package game

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// A Game is all that sets one game apart above the engine. Nothing else asks which game it is.
type Game struct {
	Kind                    engine.Game
	Title, Tagline, Players lang.Text
	Background              ui.Background

	// Poster shows its pieces in an area, and Emblem the one piece that stands for it.
	Poster func(f *ui.Frame, r geom.Rect, rules engine.Rules)
	Emblem func(f *ui.Frame, at geom.Point, size float64)
	Help   func(rules engine.Rules) []lang.Text
	// Standing says in a few words how far an unfinished game has come.
	Standing func(state engine.State) lang.Text
	Form     Form

	// NumberLine gives the strip on which a player marks numbers: those on which the game stands, with the one to keep
	// in view first, and the highest that the strip needs.
	NumberLine func(rules engine.Rules, state engine.State) (counts []int, highest int)
	// SameBestMoves reports whether the same moves are best under two sets of this game's rules, whoever plays and
	// wherever the game starts.
	SameBestMoves func(a, b engine.Rules) bool
	// Chose tells a player which move they chose.
	Chose func(rules engine.Rules, move engine.Move) lang.Text

	Voice func(rules engine.Rules) table.Voice
	Board func(rules engine.Rules) table.Board
	Front Front
	// Script is its fixed English in the terminal.
	Script func(rules engine.Rules) Script

	// The rest may be left out.
	Coach func(rules engine.Rules) Coach // it gives nil for rules that leave no choice
	// DuelCoach coaches the round in which two of a party are left. It gives nil while more are in.
	DuelCoach func(match *engine.Match) Coach
	Story     func(history table.History) Story
	// ForOtherPieces gives a Voice and a Coach for play with pieces that are not the game's own. Their goal, positions,
	// moves and hints do not name its pieces.
	ForOtherPieces func(rules engine.Rules) (table.Voice, Coach)
	// Robot is who plays a computer's seat.
	Robot func(rules engine.Rules, seat engine.Seat) robots.Robot
	// Picture returns the picture of one of the game's ideas under some rules.
	Picture func(kind trick.Kind, rules engine.Rules) Picture
	// Handle draws a picture that the child is working on, with its controls.
	Handle func(f *ui.Frame, area geom.Rect, handling Handling)
	// Answer draws a move as the picture on its button: so many pieces, or a die.
	Answer func(f *ui.Frame, box geom.Rect, move engine.Move, props Props)
	// Choice shows a position with one move picked out.
	Choice func(f *ui.Frame, area geom.Rect, state engine.State, move engine.Move)
	// Demo shows the rule without words, at a time from 0 to DemoTime. Its last picture must stand by itself.
	Demo func(f *ui.Frame, r geom.Rect, rules engine.Rules, time float64)
	// Rule pictures some rules in a strip. A rule that goes by the last move takes it from the state, or else shows an
	// example.
	Rule func(f *ui.Frame, r geom.Rect, rules engine.Rules, state engine.State, props Props)
	// Aside is a note on the position, which is shown unasked.
	Aside func(state engine.State) lang.Text
	// Paper is what its sheets to print say of some valid rules.
	Paper func(rules engine.Rules) Paper
	// Halts reports whether a step matters enough that automatic play pauses to show it, and at a party
	// that only a press during it skips it.
	Halts   func(step engine.Step) bool
	HasOdds bool
}

// DemoTime is the length of a game's Demo, in seconds.
const DemoTime = 5

// Table shows a match of the game as it stood after some of its moves.
func (g Game) Table(match *engine.Match, shown int, output table.Output) *table.Table {
	rules := match.Rules()
	t := table.New(match, shown, g.Voice(rules), g.Board(rules), output)
	for i := range t.State().Players {
		if seat := engine.Seat(i); g.Robot != nil && rules.IsComputer(seat) {
			t.SeatRobot(seat, g.Robot(rules, seat))
		}
	}
	return t
}

// CoachOf gives the coach for a match as it stands, or nil if there is none.
func (g Game) CoachOf(match *engine.Match) Coach {
	switch rules := match.Rules(); {
	case rules.IsParty():
		return g.DuelCoach(match)
	case g.Coach == nil:
		return nil
	default:
		return g.Coach(rules)
	}
}

// HasReview reports whether a finished game can be gone through.
func (g Game) HasReview() bool { return g.Coach != nil || g.Story != nil }

// DrawChoice draws the game's Choice, or its emblem if it has none.
func (g Game) DrawChoice(f *ui.Frame, area geom.Rect, state engine.State, move engine.Move) {
	if g.Choice == nil {
		g.Emblem(f, area.Centre(), min(area.H, 80))
		return
	}
	g.Choice(f, area, state, move)
}
