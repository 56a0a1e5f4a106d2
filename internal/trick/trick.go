// Package trick names the ideas that have a picture. The course names them, and each game draws its own.
package trick

import (
	"slices"

	"lastone/engine"
)

// A Kind is one idea with one picture.
type Kind uint8

// The kinds. With None, a picture shows only the pieces.
const (
	None       Kind = iota
	Traps           // stepping stones with pits, and each take a hop
	Rounds          // the two takes of each round fill one frame
	BombRounds      // the same frames, with one pebble left over
	Pairs           // pieces in pairs, and the odd one out changing hands
	Beat            // the stones wrap into rows, and the pits line up
	NoCopy          // the hop that is blocked has a gate across it
	Fibonacci       // two traps make the next, and a pile falls into its parts
	Habit           // the robot's takes in a row, beside the child's
	Mirror          // a line between two piles, and a ghost of each take on the other side
	Bundles         // fours, twos and ones in columns, with twins joined
	Faces           // a die's faces: home, closer or thrown back
	Crowd           // many pawns racing at once
)

// For returns the idea that explains the best play under some rules, for hints, the review and the projector.
func For(rules engine.Rules) Kind {
	switch {
	case rules.Dice != nil:
		return Faces
	case rules.Game == engine.Dice:
		return Crowd
	case len(rules.Piles) > 2:
		return Bundles
	case rules.Piles != nil:
		return Mirror
	case rules.Twist == engine.NoCopy:
		return NoCopy
	case rules.Twist == engine.Double:
		return Fibonacci
	case rules.Takes != nil && !slices.ContainsFunc(rules.Takes, func(take int) bool { return take%2 == 0 }):
		return Pairs
	case rules.Takes != nil:
		return Beat
	case rules.Game == engine.Bomb:
		return BombRounds
	}
	return Rounds
}

// A Handling is something that a child does to an idea's picture, as a run of numbers.
type Handling uint8

// The handlings.
const (
	// MarkTraps takes the number of each stone that is a trap, in any order.
	MarkTraps Handling = iota + 1
	// StepBack goes through the stones from 1 up to the pile, and takes Safe or Pit for each.
	StepBack
	// MakeBundles goes through the piles, and takes the size of each bundle, largest first. Then it takes the
	// BundleNumber of two twins at a time, until no twins are left.
	MakeBundles
	// SortFaces goes through the faces of the rules' one die, rolled on their start, and takes Home, Closer or Back.
	SortFaces
)

// The answers of StepBack.
const (
	Safe = iota
	Pit
)

// The answers of SortFaces.
const (
	Home = iota
	Closer
	Back
)

// Fate is the answer of SortFaces for a face that is rolled on some points.
func Fate(points, face int) int {
	switch left := points - face; {
	case left == 1:
		return Home
	case left > 1:
		return Closer
	}
	return Back
}

// BundleNumber names the bundle of a size in a pile, which is counted from 0.
func BundleNumber(pile, size int) int { return 10*(pile+1) + size }
