package journey

import (
	"fmt"
	"strings"

	"lastone/engine"
)

// A Verb is a kind of answer. Its letter stands for it in a log.
type Verb rune

// The verbs. The last two are for a Run alone.
const (
	Play   Verb = 'p' // make a Move
	Choose Verb = 'c' // give a Number: a trap, a seat, a robot's next take or a pupil's reply
	Prove  Verb = 't' // put a pupil's rule to the test
	Hint   Verb = 'h'
	Undo   Verb = 'u'
	Again  Verb = 'a' // start the activity anew
	Next   Verb = 'n' // go on from a solved activity
	Dare   Verb = 'd' // take the fresh numbers, for the third star
)

// An Answer is one thing that a child does.
type Answer struct {
	Verb   Verb
	Move   engine.Move
	Number int
}

// String gives one word, which ParseAnswer reads.
func (a Answer) String() string {
	switch a.Verb {
	case Play:
		return fmt.Sprintf("%c%d.%d.%d", a.Verb, a.Move.Pile, a.Move.Take, a.Move.Die)
	case Choose:
		return fmt.Sprintf("%c%d", a.Verb, a.Number)
	default:
		return string(a.Verb)
	}
}

// ParseAnswer is the inverse of Answer.String. Whether the answer fits is for a Run to say.
func ParseAnswer(word string) (a Answer, ok bool) {
	// A word that scans badly is not spelt the same again, so the errors add nothing.
	if rest, found := strings.CutPrefix(word, string(Play)); found {
		a.Verb = Play
		_, _ = fmt.Sscanf(rest, "%d.%d.%d", &a.Move.Pile, &a.Move.Take, &a.Move.Die)
	} else {
		_, _ = fmt.Sscanf(word, "%c%d", &a.Verb, &a.Number)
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
