// Package evidence is what a pupil was asked and what they did there. It needs only the engine to be read, so stops,
// robots and checks can change without changing what an old hand-in says.
package evidence

import (
	"slices"

	"lastone/engine"
)

// A Grade sums up one stop.
type Grade uint8

// The grades, from the worst.
const (
	NotTried Grade = iota
	Unsolved
	WithSlips // solved, after a hint, an undo or a wrong try
	Clean
)

// GradeOf is the grade of a run at a stop that has earned some stars, after some answers.
func GradeOf(stars, answers int) Grade {
	switch {
	case stars > 1:
		return Clean
	case stars == 1:
		return WithSlips
	case answers > 0:
		return Unsolved
	}
	return NotTried
}

// A Stop is all that was done at one stop.
type Stop struct {
	Grade Grade
	Games []Game
}

// An Action is a kind of event.
type Action uint8

// The actions.
const (
	Move   Action = iota // by the pupil or a robot
	Hint                 // was asked for
	Undo                 // of the pupil's last move
	Choice               // of a number, such as a trap to mark or the seat that starts
)

// An Event is one thing that happened at a table.
type Event struct {
	Action Action
	Move   engine.Move
	Number int // the face that a die showed, or the number that was chosen
}

// A Game is one table from its start, with every move of both sides.
type Game struct {
	Rules engine.Rules
	// Judged is true where the best move was asked for, and nothing on the table pointed to it.
	Judged bool
	Events []Event
}

// Equal reports whether two games are the same in all that a hand-in keeps.
func (g Game) Equal(other Game) bool {
	return g.Judged == other.Judged && slices.Equal(g.Events, other.Events) && sameStart(g.Rules, other.Rules)
}

// Replay plays a game through the engine, and gives the engine's error if it refuses any of it.
// It shows each event to see, with the match as it stood just before.
func (g Game) Replay(see func(*engine.Match, Event)) (*engine.Match, error) {
	match, err := engine.NewMatch(g.Rules, "")
	if err != nil {
		return nil, err
	}
	return match, g.ReplayOn(match, see)
}

// ReplayOn is Replay on a new match of the game's rules.
func (g Game) ReplayOn(match *engine.Match, see func(*engine.Match, Event)) error {
	for _, event := range g.Events {
		see(match, event)
		switch event.Action {
		case Move:
			_, err := match.Force(event.Move, event.Number)
			if err != nil {
				return err
			}
		case Undo:
			match.Undo()
		default:
		}
	}
	return nil
}

// A Question is one position of a check, with the pupil's answer.
type Question struct {
	Rules engine.Rules
	// Lead is the robot's take that led to the position. If there is none, the pupil opens.
	Lead   engine.Move
	Answer engine.Move
}

// Begin returns the table as the pupil saw it.
func (q Question) Begin() (*engine.Match, error) {
	match, err := engine.NewMatch(q.Rules, "")
	if err == nil && q.Lead != (engine.Move{}) {
		_, err = match.Force(q.Lead, 0)
	}
	return match, err
}

// A Check is one try at a task's closing check.
type Check struct {
	// Order lists the sizes of take, or the dice, as they stood from left to right. Nil is the usual order.
	Order     []int
	Questions []Question // all under one rule
	Stretch   []Question // under other rules
	Finished  bool       // there was nothing more to ask
}

// Answers counts the questions that were answered, with those of the stretch.
func (c Check) Answers() int { return len(c.Questions) + len(c.Stretch) }
