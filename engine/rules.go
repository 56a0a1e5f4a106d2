// Package engine holds the rules of 21 Coins, First to One and Bomb Box, with
// their computer players, solver, exact odds and records.
//
// It has no clock and does no I/O. Every move, chance included, goes through a
// [Match], which checks it, applies it and logs it.
package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Game names one of the three games.
type Game uint8

// The games, in the order of the menu.
const (
	Coins Game = iota
	Dice
	Bomb
)

// String returns the word that flags, links and records use.
func (g Game) String() string {
	return wordAt(int(g), "coins", "dice", "bomb")
}

// ParseGame is the inverse of [Game.String], in any letter case.
func ParseGame(word string) (Game, bool) { return parseWord(word, Bomb) }

// Level says who sits in the second seat of Coins or Bomb.
type Level uint8

// The four computers, weakest first, and a second person.
const (
	Easy Level = iota
	Normal
	Tricky
	Perfect
	Human
)

// String returns the word that flags, links and records use.
func (l Level) String() string {
	return wordAt(int(l), "easy", "normal", "tricky", "perfect", "human")
}

// ParseLevel is the inverse of [Level.String], in any letter case.
func ParseLevel(word string) (Level, bool) { return parseWord(word, Human) }

func wordAt(i int, words ...string) string {
	if i >= len(words) {
		return "unknown"
	}
	return words[i]
}

func parseWord[T interface {
	~uint8
	fmt.Stringer
}](word string, last T) (T, bool) {
	for value := T(0); value <= last; value++ {
		if strings.EqualFold(word, value.String()) {
			return value, true
		}
	}
	return 0, false
}

// Seat is a player's place at the table, counted from 0.
type Seat int

// The two seats of Coins and Bomb. At the [Human] level both hold people.
const (
	You Seat = iota
	Computer
)

// Rules are the parameters of one game. A game ignores the fields of the others.
type Rules struct {
	Game Game

	Level Level // Coins and Bomb: the opponent
	Pile  int   // Coins and Bomb: pieces at the start
	Max   int   // Coins and Bomb: the largest take
	First Seat  // Coins and Bomb: who starts

	Faces int // Dice: faces on the die
	Start int // Dice: everyone's points at the start

	Names []string // Dice, and the Human level: one for each seat
}

// DefaultRules returns the classroom rules of a game.
func DefaultRules(game Game) Rules {
	switch game {
	case Dice:
		return Rules{Game: Dice, Faces: 6, Start: 50, Names: []string{"Player 1", "Player 2"}}
	case Bomb:
		return Rules{Game: Bomb, Level: Normal, Pile: 22, Max: 3, First: You}
	default:
		return Rules{Game: game, Level: Normal, Pile: 21, Max: 3, First: Computer}
	}
}

// HasComputer reports whether a computer sits in the second seat.
func (r Rules) HasComputer() bool { return r.Game != Dice && r.Level != Human }

// IsComputer reports whether a computer plays the seat.
func (r Rules) IsComputer(seat Seat) bool { return r.HasComputer() && seat == Computer }

// chanceRange is the largest outcome that chance can give.
func (r Rules) chanceRange() int {
	if r.Game == Dice {
		return r.Faces
	}
	return r.Max
}

// trimmed returns an unshared copy without the fields that the game ignores.
func (r Rules) trimmed() Rules {
	if r.Game == Dice {
		return Rules{Game: Dice, Faces: r.Faces, Start: r.Start, Names: slices.Clone(r.Names)}
	}
	kept := Rules{Game: r.Game, Level: r.Level, Pile: r.Pile, Max: r.Max, First: r.First}
	if r.Level == Human {
		kept.Names = slices.Clone(r.Names)
	}
	return kept
}
