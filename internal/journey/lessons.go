// Package journey holds the lessons as data, and knows what counts as solving one.
package journey

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// Slug is the name under which a lesson's progress is saved. It never changes.
type Slug string

// Kind is what a task asks the player to do.
type Kind uint8

// The kinds of task.
const (
	Win   Kind = iota // beat the computer
	Watch             // play a game out, won or lost, to see what the computer does
	Mark              // mark every trap from 1 to the pile
	Guess             // say who leads a dice race
)

// A Lesson is a few tasks with one idea between them.
type Lesson struct {
	Slug  Slug
	Title lang.Text
	Tasks []Task
}

// A Task is one thing to do on a real board.
type Task struct {
	Kind  Kind
	Rules engine.Rules
	Rolls []int       // Guess: the rolls that lead to the position
	Names []lang.Text // Guess: who races
	Ask   lang.Text   // said before
	Tip   lang.Text   // Win: said after a loss
	Moral lang.Text   // said once it is solved
}

// Game is the game that a lesson is played on.
func (l Lesson) Game() engine.Game { return l.Tasks[0].Rules.Game }

// Begin returns the table at the start of a task.
func (t Task) Begin(words *lang.Language) *engine.Match {
	for _, name := range t.Names {
		t.Rules.Names = append(t.Rules.Names, words.Say(name))
	}
	// The errors here and in Counterexample are for data that the tests refuse.
	match, _ := engine.NewMatch(t.Rules, "lesson", t.Rolls...)
	for range t.Rolls {
		_, _ = match.Roll()
	}
	return match
}

// Traps lists the answers to a Mark task: the counts from which the mover cannot force a win.
func (t Task) Traps() []int {
	var traps []int
	for left := 1; left <= t.Rules.Pile; left++ {
		if _, canWin := t.Rules.WinningTake(left); !canWin {
			traps = append(traps, left)
		}
	}
	return traps
}

// Counterexample plays out what happens when the person leaves a count that is
// no trap. Its first move only sets the table, since a pile cannot start at 1.
func (t Task) Counterexample(left int) *engine.Match {
	rules := t.Rules
	rules.Pile, rules.First, rules.Level = left+1, engine.You, engine.Perfect
	match, _ := engine.NewMatch(rules, "lesson")
	for take := 1; !match.State().Over(); take = take%rules.Max + 1 {
		_, _ = match.Take(min(take, match.State().Left))
		_, _ = match.Reply()
	}
	return match
}

// Leader answers a Guess task, given its table: the seat with the best chance to win or tie.
func Leader(match *engine.Match) engine.Seat {
	table, _ := engine.NewOddsTable(engine.Die{Faces: match.Rules().Faces})
	odds, _ := table.Odds(match.State())
	return engine.Seat(slices.Index(odds.Win, slices.Max(odds.Win)))
}
