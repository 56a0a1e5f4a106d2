package journey

import (
	"fmt"
	"slices"
	"strings"

	"lastone/engine"
)

// An AnswerKind says what a child does. Its letter is stored, so it never changes.
type AnswerKind rune

// The kinds of answer. The last two are for a Run alone.
const (
	Play     AnswerKind = 'p' // make a Move
	Choose   AnswerKind = 'c' // give a Number: a trap, a seat, a robot's next take or a pupil's reply
	Prove    AnswerKind = 't' // put a pupil's rule to the test
	Hint     AnswerKind = 'h'
	Undo     AnswerKind = 'u'
	Again    AnswerKind = 'a' // start the activity anew
	Next     AnswerKind = 'n' // go on from a solved activity
	TryFresh AnswerKind = 'd' // take the fresh numbers, for the third star
)

// An Answer is one thing that a child does.
type Answer struct {
	Kind   AnswerKind
	Move   engine.Move
	Number int
}

// String gives one word, which ParseAnswer reads.
func (a Answer) String() string {
	switch a.Kind {
	case Play:
		return fmt.Sprintf("%c%d.%d.%d", a.Kind, a.Move.Pile, a.Move.Take, a.Move.Die)
	case Choose:
		return fmt.Sprintf("%c%d", a.Kind, a.Number)
	default:
		return string(a.Kind)
	}
}

// ParseAnswer is the inverse of Answer.String. Whether the answer fits is for a Run to say.
func ParseAnswer(word string) (a Answer, ok bool) {
	// A word that scans badly is not spelt the same again, so the errors add nothing.
	if rest, found := strings.CutPrefix(word, string(Play)); found {
		a.Kind = Play
		_, _ = fmt.Sscanf(rest, "%d.%d.%d", &a.Move.Pile, &a.Move.Take, &a.Move.Die)
	} else {
		_, _ = fmt.Sscanf(word, "%c%d", &a.Kind, &a.Number)
	}
	return a, a.String() == word
}

// Slips are what keeps a child from the next star.
type Slips struct {
	Hints, Undos int
	Wrong        int // wrong guesses and lost games
}

// None reports whether the work was clean.
func (s Slips) None() bool { return s == Slips{} }

func (s Slips) plus(t Slips) Slips {
	return Slips{s.Hints + t.Hints, s.Undos + t.Undos, s.Wrong + t.Wrong}
}

// Choices lists the moves to offer. It leaves out the takes of more than are left, which classic Coins allows.
func Choices(rules engine.Rules, state engine.State) []engine.Move {
	return slices.DeleteFunc(rules.Legal(state), func(move engine.Move) bool { return move.Take > state.Left })
}
