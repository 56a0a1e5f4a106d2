// Package journey holds the islands and their stops as data, and knows what counts as solving one.
package journey

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/lang"
)

// The size of the Journey.
const (
	StopsPerIsland = 7
	StopCount      = 8 * StopsPerIsland
	MostStars      = 3
)

// Slug is the name under which a stop's stars are saved. It never changes.
type Slug string

// A Stop is a few activities with one idea between them.
type Stop struct {
	Number       int // by which links name it, from 1. It never changes
	Slug         Slug
	Title, About lang.Text
	// Activities earn the first two stars. A duel has none, and draws fresh ones for each try.
	Activities []Activity
	// Fresh gives the same idea on other numbers, for the third star. Equal random numbers give equal activities.
	Fresh func(random *rand.Rand) []Activity
}

// IsDuel reports whether the stop closes its island, with three fresh starts that must all be won.
func (s Stop) IsDuel() bool { return s.Activities == nil }

// An Island is seven stops with a host.
type Island struct {
	Word        string // names its scenery and its controls
	Name, About lang.Text
	Host        engine.Robot
	Stops       []Stop
}

// Visited reports whether any of the island's stops has a star.
func (i Island) Visited(stars map[Slug]int) bool {
	return slices.ContainsFunc(i.Stops, func(stop Stop) bool { return stars[stop.Slug] > 0 })
}

// Find returns the stop with a number from 1 to StopCount, and the places of its island and of it on that island.
func Find(number int) (stop Stop, island, place int) {
	for i, island := range Islands() {
		if j := slices.IndexFunc(island.Stops, func(s Stop) bool { return s.Number == number }); j >= 0 {
			return island.Stops[j], i, j
		}
	}
	return Islands()[0].Stops[0], 0, 0
}
