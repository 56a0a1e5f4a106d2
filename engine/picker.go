package engine

import (
	"math"
	"slices"
)

// A Picker knows the fastest die on any points: the one with the fewest rolls to 1 on average, picking as well
// afterwards. It is safe for concurrent use.
type Picker struct {
	dice    []int
	fastest []int     // by points
	rolls   []float64 // by points, always picking the fastest
	table   *OddsTable
}

// NewPicker solves First to One for some dice, or for just one. It gives [ErrNoSolver] for no dice, which is what the
// rules of another game have, and a [*RuleError] for a die that no game can have.
func NewPicker(dice []int) (*Picker, error) {
	if len(dice) == 0 {
		return nil, ErrNoSolver
	}
	for _, faces := range dice {
		if err := checkRange("faces", faces, MinFaces, MaxFaces); err != nil {
			return nil, err
		}
	}
	return solveDice(dice), nil
}

// MustPicker is [NewPicker] for dice that are known to be allowed, such as those of a match. It panics on any others.
func MustPicker(dice []int) *Picker { return must(NewPicker(dice)) }

func solveDice(dice []int) *Picker {
	p := &Picker{dice: slices.Sorted(slices.Values(dice))}
	p.fastest = make([]int, mostPoints(slices.Max(p.dice))+1)
	for points := range p.fastest {
		p.fastest[points] = safeDie(p.dice, points)
	}
	// Policy iteration: work out what the picks cost, and change those that can be bettered. A few rounds settle it.
	const mostRounds = 50
	for range mostRounds {
		p.table = newOddsTable(p.fastest)
		p.rolls = p.table.averageRolls()
		changed := p.improve()
		if !changed {
			break
		}
	}
	return p
}

// improve picks the fastest die on all points, going by the averages in p.rolls.
func (p *Picker) improve() (changed bool) {
	const asFast = 1 + 1e-9
	for points := 2; points < len(p.fastest); points++ {
		best, fewest := 0, math.Inf(1)
		for _, faces := range p.dice {
			if rolls := p.Rolls(points, faces); rolls*asFast < fewest {
				best, fewest = faces, rolls
			}
		}
		changed = changed || best != p.fastest[points]
		p.fastest[points] = best
	}
	return changed
}

// safeDie is the largest of the sorted dice that cannot be too big, or else the smallest.
func safeDie(dice []int, points int) int {
	safe, _ := slices.BinarySearch(dice, points)
	return dice[max(safe-1, 0)]
}

// Fastest returns the faces of the fastest die; of equals, the smallest.
func (p *Picker) Fastest(points int) (faces int) {
	return p.fastest[min(max(points, 0), len(p.fastest)-1)]
}

// Rolls is the average number of rolls to 1 if this die is picked now and the fastest afterwards.
// It is infinite for a die that is not on offer, or points that no game with these dice can have.
func (p *Picker) Rolls(points, faces int) float64 {
	switch {
	case points == 1:
		return 0
	case points < 1 || points >= len(p.rolls) || !slices.Contains(p.dice, faces):
		return math.Inf(1)
	}
	total := 0.0
	for roll := 1; roll <= faces; roll++ {
		total += p.rolls[Die{faces}.move(points, roll)]
	}
	return 1 + total/float64(faces)
}
