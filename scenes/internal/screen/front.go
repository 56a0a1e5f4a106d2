package screen

import (
	"lastone/engine"
	"lastone/internal/ideas"
)

// A Showing is what goes on the projector: a stop, a position, or else a new game of some rules.
type Showing struct {
	Rules    engine.Rules
	Position *engine.Match // played on from, with the class to move
	Stop     int
	Halves   bool         // one half of the class plays the other
	Idea     ideas.Player // if it has an idea, the robot plays by that, from a start where it fails
}
