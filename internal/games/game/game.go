// Package game says what a game must supply to the window and the terminal.
package game

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// A Game is all that sets one game apart above the engine. Nothing else asks which game it is.
type Game struct {
	Kind                    engine.Game
	Title, Tagline, Players lang.Text
	Cloth                   ui.Cloth

	// Poster shows its pieces in an area, and Emblem the one piece that stands for it.
	Poster func(f *ui.Frame, r geom.Rect, rules engine.Rules)
	Emblem func(f *ui.Frame, at geom.Point, size float64)
	Help   func(rules engine.Rules) []lang.Text
	// Standing says in a few words how far an unfinished game has come.
	Standing func(state engine.State) lang.Text
	Form     Form

	Voice func(rules engine.Rules) table.Voice
	Board func(rules engine.Rules) table.Board
	// Script is its fixed English in the terminal.
	Script func(rules engine.Rules) Script

	// The rest may be left out.
	Coach func(rules engine.Rules) Coach // it gives nil for rules that leave no choice
	Story func(history table.History) Story
	// Robot is who plays a computer's seat.
	Robot func(rules engine.Rules, seat engine.Seat) robots.Robot
	// Demo shows the rule without words, at a time from 0 to DemoTime. Its last picture must stand by itself.
	Demo func(f *ui.Frame, r geom.Rect, rules engine.Rules, time float64)
	// Aside is a note on the position, which is shown unasked.
	Aside func(state engine.State) lang.Text
	// Halts reports whether a run of moves that are made by themselves should be shown up to this one.
	Halts   func(step engine.Step) bool
	HasOdds bool
}

// DemoTime is the length of a game's Demo, in seconds.
const DemoTime = 5

// Table shows a match of the game as it stood after some of its moves.
func (g Game) Table(match *engine.Match, shown int, audience table.Audience) *table.Table {
	return table.New(match, shown, g.Voice(match.Rules()), g.Board(match.Rules()), audience)
}

// A Coach helps a player to find the trick, and judges moves.
type Coach interface {
	// Hints lead from a question to its answer, which is the last.
	Hints(state engine.State) []Hint
	Judge(history table.History, move int) Judgement
	// TurningPoint names the move that lost a finished game, or says that none did.
	TurningPoint(match *engine.Match) (move int, found bool, text lang.Text)
	// Legend explains the mark of each verdict in a few words.
	Legend() [engine.GaveAway + 1]lang.Text
	// Habit tells how the computer chooses.
	Habit() lang.Text
	// Swapped is a game in which the person has the computer's place before a move, or nil if that cannot be.
	Swapped(match *engine.Match, move int) *engine.Match
}

// A Hint is one step of help, with what the board should point out.
type Hint struct {
	Text lang.Text
	table.Spotlight
}

// A Judgement is the verdict on one move.
type Judgement struct {
	Verdict     engine.Verdict
	Text, Brief lang.Text // Brief is the move in a few characters
	Leaves      lang.Text // the count that it left, as briefly
}

// A Story tells a finished game of chance as a page.
type Story interface {
	// Advance does a slice of the work, so that a very long game never stalls a frame.
	Advance() (done bool)
	// Climax is the move that mattered most, in words too.
	Climax() (move int, text lang.Text)
	// Draw adds to a column. The climax is marked once the work is done.
	Draw(f *ui.Frame, column *ui.Column)
}

// HasReview reports whether a finished game can be gone through.
func (g Game) HasReview() bool { return g.Coach != nil || g.Story != nil }
