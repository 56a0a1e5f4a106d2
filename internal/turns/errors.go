package turns

import (
	"fmt"
)

// A Refusal says why a text, a name or some rules cannot be used.
type Refusal string

// The refusals.
const (
	ErrNoCode    Refusal = "it holds no turn of a game by link"
	ErrDamaged   Refusal = "the code is damaged or incomplete; copy all of it again"
	ErrSeveral   Refusal = "there are links of several games in it; copy only one"
	ErrNotForTwo Refusal = "only a game for two people without dice can be played by link"
	ErrNoName    Refusal = "that is no name"
	ErrNameTaken Refusal = "the other player has that name"
)

func (r Refusal) Error() string { return string(r) }

// A NewerFormat refuses a code from a later release.
type NewerFormat int

func (f NewerFormat) Error() string {
	return fmt.Sprintf("it has format %d, from a newer Last One; update the game to open it", int(f))
}
