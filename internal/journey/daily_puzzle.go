package journey

import (
	"fmt"
	"slices"

	"lastone/engine"
)

// A Puzzle asks for one move: a take that is sure to win, or the fastest die.
type Puzzle struct {
	Rules engine.Rules
	Lead  engine.Move // the robot's take that leads to the position, if the player does not open
}

// Begin returns its table. The errors are for puzzles that the tests refuse.
func (p Puzzle) Begin() *engine.Match {
	match, _ := engine.NewMatch(p.Rules, "puzzle")
	if p.Lead != (engine.Move{}) {
		_, _ = match.Force(p.Lead, 0)
	}
	return match
}

// PicksDie reports whether the answer is a die, and not a take.
func (p Puzzle) PicksDie() bool { return p.Rules.Dice != nil }

// Solutions lists the right answers.
func (p Puzzle) Solutions() []engine.Move {
	if p.PicksDie() {
		return []engine.Move{{Die: engine.MustPicker(p.Rules.Dice).Fastest(p.Rules.Start)}}
	}
	return engine.MustSolver(p.Rules).Winning(p.Begin().State())
}

// Move returns the legal move that a stored word stands for.
func (p Puzzle) Move(word string) (move engine.Move, ok bool) {
	for _, move := range p.Begin().Legal() {
		if AnswerWord(move) == word {
			return move, true
		}
	}
	return engine.Move{}, false
}

// IsRight judges a stored word.
func (p Puzzle) IsRight(word string) bool {
	move, ok := p.Move(word)
	return ok && slices.Contains(p.Solutions(), move)
}

// AnswerWord is how an answer is stored: B2 for two from the second pile, or die8.
func AnswerWord(move engine.Move) string {
	if move.Die > 0 {
		return fmt.Sprint("die", move.Die)
	}
	return fmt.Sprintf("%c%d", 'A'+move.Pile, move.Take)
}

// Island is where the puzzle's idea is found.
func (p Puzzle) Island() Island {
	island, _ := Home(Islands(), cardFor(p.Rules).Stop)
	return island
}
