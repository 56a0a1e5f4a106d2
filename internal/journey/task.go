package journey

import (
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// Kind is what a task asks the player to do.
type Kind uint8

// The kinds of task.
const (
	Win     Kind = iota // beat the robot
	Watch               // play a game out, won or lost, to see what happens
	Mark                // mark every trap from 1 to the pile, which is a single one
	Guess               // say who has the best chance in a dice race
	Start               // choose who goes first, and then beat the robot
	Predict             // play on, and name the robot's next take until Needed are right in a row
	Teach               // fill in "if they take 1, I take _" for a pupil robot, who moves second and must always win
	Pick                // pick the fastest die, on Rules.Start
	Race                // race a robot, picking the fastest die each time, whoever wins
	Crowd               // Guess, and then watch 1,000 races from that position
)

// A Task is one thing to do on a real board.
type Task struct {
	Kind   Kind
	Rules  engine.Rules
	Rolls  []int       // Guess and Crowd: the rolls that lead to the position
	Names  []lang.Text // Guess and Crowd: who races
	Needed int         // Predict
	Ask    lang.Text   // said before
	Tip    lang.Text   // said after a failure
	Moral  lang.Text   // said once it is solved
}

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
