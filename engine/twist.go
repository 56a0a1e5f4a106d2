package engine

import (
	"math/bits"
	"slices"
)

// A Twist makes the legal takes of Coins or Bomb depend on the take before.
// It is lifted for any turn on which it would leave none.
type Twist uint8

// The twists.
const (
	NoTwist Twist = iota
	NoCopy        // not the number that the other player just took
	Double        // at most twice that number, and the first take may not clear the table
)

func twistWords() []string { return []string{"none", "nocopy", "double"} }

// String returns the word that flags, links and records use.
func (t Twist) String() string { return wordAt(int(t), twistWords()...) }

// Twisted reports whether a game of Coins or Bomb has several piles, a set of takes or a [Twist].
func (r Rules) Twisted() bool {
	_, ok := r.Game.ruleset().(takeAway)
	return ok && (len(r.Piles) > 0 || !countsUp(r.Takes) || r.Twist != NoTwist)
}

// countsUp reports whether different takes are all those from 1 to their largest.
func countsUp(takes []int) bool { return len(takes) == 0 || slices.Max(takes) == len(takes) }

// A takeSet has bit n set if it holds a take of n.
type takeSet uint64

func takesUpTo(most int) takeSet { return 2<<min(max(most, 0), MaxPile) - 2 }

func onlyTake(take int) takeSet { return takesUpTo(take) &^ takesUpTo(take-1) }

func (s takeSet) has(take int) bool { return s&onlyTake(take) != 0 }

func (s takeSet) largest() int { return max(bits.Len64(uint64(s))-1, 0) }

func (s takeSet) list() []int {
	var takes []int
	for ; s != 0; s &= s - 1 {
		takes = append(takes, bits.TrailingZeros64(uint64(s)))
	}
	return takes
}

// nearest prefers the smaller of two takes that are as near.
func (s takeSet) nearest(wanted int) int {
	best := 0
	for _, take := range s.list() {
		if best == 0 || take-wanted < wanted-best {
			best = take
		}
	}
	return best
}

// takeSet holds the takes that the rules ever allow.
func (r Rules) takeSet() takeSet {
	if len(r.Takes) == 0 {
		return takesUpTo(r.Max)
	}
	var set takeSet
	for _, take := range r.Takes {
		set |= onlyTake(take)
	}
	return set
}

// narrow leaves those of the takes that fit some pile which the twist allows after a take of last.
func (t Twist) narrow(fitting takeSet, left, last int) takeSet {
	allowed := fitting
	switch {
	case t == NoCopy:
		allowed &^= onlyTake(last)
	case t == Double && last == 0:
		allowed &^= onlyTake(left)
	case t == Double:
		allowed &= takesUpTo(2 * last)
	}
	if allowed == 0 {
		return fitting
	}
	return allowed
}

func (t Twist) refusal(last int) MoveError {
	switch {
	case t == NoCopy:
		return ErrCopied
	case last == 0:
		return ErrClearsTable
	}
	return ErrOverDouble
}

// openTakes are the legal takes that fit the largest pile.
func (r Rules) openTakes(state State) takeSet {
	return r.Twist.narrow(r.takeSet()&takesUpTo(slices.Max(state.piles())), state.Left, state.Last)
}
