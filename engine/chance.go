package engine

import (
	"hash/fnv"
	"math/bits"
	"strings"
)

// chance gives the k-th outcome from the seed and k alone, so that undo or a
// restart never buys a new one. What a seed gives is promised for all releases.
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

func (c *chance) outcome(k int) int {
	if k < len(c.fixed) {
		return c.fixed[k]
	}
	scaled, _ := bits.Mul64(mix(c.key+uint64(k+1)*0x9e3779b97f4a7c15), uint64(c.sides))
	return int(scaled) + 1
}

// fix makes value the k-th outcome.
func (c *chance) fix(k, value int) {
	if c.outcome(k) == value {
		return
	}
	for len(c.fixed) <= k {
		c.fixed = append(c.fixed, c.outcome(len(c.fixed)))
	}
	c.fixed[k] = value
}
