package screen

import "lastone/engine"

// Slips keeps the positions that the player got wrong, to offer them again in practice.
type Slips interface {
	// Missed takes a position in which the player had a best move and made another.
	// It keeps nothing unless it is known who is playing.
	Missed(rules engine.Rules, state engine.State)
}
