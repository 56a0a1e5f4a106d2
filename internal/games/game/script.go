package game

import "lastone/engine"

// A Script is the fixed English in which the terminal tells a game under one set of rules. Other programs read
// it, so it is kept to the letter, wrong plurals and all, and is never translated.
type Script interface {
	Title() string
	// Question asks for the parameter with this word, or for how many names it holds. The rules may be incomplete.
	Question(word string) string

	// Position is said before each move, and after the last with the ending.
	Position(state engine.State) []string
	Move(step engine.Step) []string

	// Prompt asks a person for a move. It is empty if there is nothing to choose.
	Prompt(state engine.State) string
	// Read makes a move of an answer, without judging it.
	Read(state engine.State, answer string) (move engine.Move, ok bool)
	// Write is the inverse of Read.
	Write(move engine.Move) string
	// Refusal gives what to say of a wrong answer, and how to ask again. The error is the engine's, or ErrUnreadable.
	Refusal(state engine.State, err error) (lines []string, prompt string)

	// Abandoned closes a game that could not be finished.
	Abandoned() []string
	// Review looks back on a game. It gives a trick away only with answer.
	Review(match *engine.Match, answer bool) []string
	// Solve is the answer key for the opening position.
	Solve() []string
}

// ErrUnreadable is why an answer that Read could not use is refused.
const ErrUnreadable answerError = "the answer is not a move"

type answerError string

func (e answerError) Error() string { return string(e) }

// Unfinished stands in a review for the ending of a game that has none.
const Unfinished = "The game is not finished."
