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

// Level says who sits in the second seat of Coins or Bomb, and how robots pick a die.
type Level uint8

// The four computers, weakest first, a second person, and three computers that each have a habit.
const (
	Easy Level = iota
	Normal
	Tricky
	Perfect
	Human
	Gobble // wants the most it may take
	Mimi   // wants what the person just took
	Tick   // wants each allowed take in turn
)

func levelWords() []string {
	return []string{"easy", "normal", "tricky", "perfect", "human", "gobble", "mimi", "tick"}
}

// String returns the word that flags, links and records use.
func (l Level) String() string { return wordAt(int(l), levelWords()...) }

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

	Level Level // Coins and Bomb: the opponent. Dice: Easy, Normal or Perfect, for any Computers
	Pile  int   // Coins and Bomb: pieces at the start
	Max   int   // Coins and Bomb: the largest take
	First Seat  // Coins and Bomb: who starts. A party's Computer is its first robot, or else its second person

	Faces int // Dice: faces on the die
	Start int // Dice: everyone's points at the start

	Names []string // Dice, a party and the Human level: one for each person
	Roles []Role   // if the people are made-up characters, one for each name. Records and codes leave them out

	Piles []int // Coins and Bomb: two to four piles, or nil for one. Pile is then their sum
	Takes []int // Coins and Bomb: the only takes, sorted, or nil for 1 to Max. Max is then the largest
	Twist Twist // Coins and Bomb

	Dice      []int   // Dice: the dice to pick from, sorted, or nil for one. Faces is then the largest
	Computers int     // Dice and a party: robots, who take the seats after the people
	Robots    []Robot // a party: who the first of those are. [Rules.Cast] gives them all
}

// clone returns a copy that shares no list.
func (r Rules) clone() Rules {
	r.Names, r.Roles, r.Dice = slices.Clone(r.Names), slices.Clone(r.Roles), slices.Clone(r.Dice)
	r.Piles, r.Takes, r.Robots = slices.Clone(r.Piles), slices.Clone(r.Takes), slices.Clone(r.Robots)
	return r
}
