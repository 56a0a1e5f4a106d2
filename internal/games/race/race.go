// Package race is First to One.
package race

import (
	"lastone/engine"
	"lastone/internal/games/game"
)

// Game is First to One.
func Game() game.Game { return game.Game{Kind: engine.Dice, Script: newScript} }
