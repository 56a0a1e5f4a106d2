// Package games is the one list of games.
package games

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/games/pile"
	"lastone/internal/games/race"
)

// All returns the games in the order of the menu.
func All() []game.Game {
	return []game.Game{
		pile.Coins(),
		race.Game(),
		pile.Bomb(),
	}
}

// Of returns the game of a kind.
func Of(kind engine.Game) game.Game {
	all := All()
	return all[max(slices.IndexFunc(all, func(g game.Game) bool { return g.Kind == kind }), 0)]
}
