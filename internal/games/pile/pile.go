// Package pile is the two take-away games, 21 Coins and Bomb Box.
package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
)

// Coins is 21 Coins.
func Coins() game.Game { return game.Game{Kind: engine.Coins, Script: newScript} }

// Bomb is Bomb Box.
func Bomb() game.Game { return game.Game{Kind: engine.Bomb, Script: newScript} }
