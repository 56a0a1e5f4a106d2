package turns

import "lastone/internal/codes"

// Why a text, a name or some rules cannot be used, besides a [codes.NewerFormat].
const (
	ErrNoCode    codes.Refusal = "it holds no turn of a game by link"
	ErrDamaged   codes.Refusal = "the code is damaged or incomplete; copy all of it again"
	ErrSeveral   codes.Refusal = "there are links of several games in it; copy only one"
	ErrNotForTwo codes.Refusal = "only a game for two people without dice can be played by link"
	ErrNoName    codes.Refusal = "that is no name"
	ErrNameTaken codes.Refusal = "the other player has that name"
)
