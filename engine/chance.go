package engine

import (
	"hash/fnv"
	"math/bits"
	"strings"
)

// chance gives the k-th outcome from the seed and k alone, so that undo or a
// restart meets the same one again. What a seed gives is promised for all releases.
type chance struct {
	seed  string
	key   uint64
	sides int
	fixed []int // overrides the first outcomes
}

func newChance(seed string, sides int) chance {
	// A seed is copied from blackboards and edited records, so spacing and the
	// case of A to Z do not count. Other letters fold differently in each Unicode version.
	folded := []byte(strings.Join(strings.Fields(seed), " "))
	for i, b := range folded {
		if b >= 'A' && b <= 'Z' {
			folded[i] += 'a' - 'A'
		}
	}
	hash := fnv.New64a()
	hash.Write(folded)
	return chance{seed: seed, key: mix(hash.Sum64()), sides: sides}
}

// mix is the output function of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// seeded is the k-th outcome, from 1 to sides, if nothing overrides it.
func (c *chance) seeded(k, sides int) int { return draw(c.key, k, sides) + 1 }

// aside is a choice from 0 to choices-1 that goes with the k-th outcome, but neither uses it up nor depends on it.
func (c *chance) aside(k, choices int) int { return draw(mix(^c.key), k, choices) }

func draw(key uint64, k, choices int) int {
	scaled, _ := bits.Mul64(mix(key+uint64(k+1)*0x9e3779b97f4a7c15), uint64(choices))
	return int(scaled)
}

// outcome is the k-th, from 1 to sides. One that was fixed beyond that gives the highest there is.
func (c *chance) outcome(k, sides int) int {
	if k < len(c.fixed) {
		return min(c.fixed[k], sides)
	}
	return c.seeded(k, sides)
}

// fix makes value the k-th outcome.
func (c *chance) fix(k, value int) {
	for len(c.fixed) <= k {
		c.fixed = append(c.fixed, c.seeded(len(c.fixed), c.sides))
	}
	c.fixed[k] = value
}
