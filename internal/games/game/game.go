// Package game says what a game must supply to the window and the terminal.
package game

import "lastone/engine"

// A Game is all that sets one game apart above the engine. Nothing else asks which game it is.
type Game struct {
	Kind engine.Game
	// Script is its fixed English in the terminal.
	Script func(rules engine.Rules) Script
}
