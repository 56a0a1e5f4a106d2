// Package engine holds the rules of 21 Coins, First to One and Bomb Box, with
// their computer players, solver, exact odds and records.
//
// It has no clock and does no I/O. Every move, chance included, goes through a
// [Match], which checks it, applies it and logs it.
package engine

import (
	"slices"
)

// Game names one of the games.
type Game uint8

// The games, in the order of the menu.
const (
	Coins Game = iota
	Dice
	Bomb
)

// rulesets is the one list of games, by their constants.
func rulesets() []ruleset {
	return []ruleset{
		Coins: takeAway{},
		Dice:  race{},
		Bomb:  takeAway{lastLoses: true},
	}
}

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

func levelWords() []string { return []string{"easy", "normal", "tricky", "perfect", "human"} }

// String returns the word that flags, links and records use.
func (l Level) String() string { return wordAt(int(l), levelWords()...) }

// ParseLevel is the inverse of [Level.String], in any letter case.
func ParseLevel(word string) (Level, bool) {
	index, ok := findWord(word, levelWords())
	return Level(index), ok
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

// clone returns a copy that shares no list.
func (r Rules) clone() Rules {
	r.Names = slices.Clone(r.Names)
	return r
}
