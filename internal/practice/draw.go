package practice

import (
	"math/rand/v2"
	"slices"

	"lastone/engine"
	"lastone/internal/ideas"
	"lastone/internal/journey"
)

// A span is the distances from the end, in pieces or points, at which a position may stand.
type span struct{ low, high int }

// A candidate is a bare state in which a move can be right or wrong.
type candidate struct {
	state engine.State
	best  []engine.Move
}

// A search finds positions under the law of some rules.
type search struct {
	rules    engine.Rules
	solution engine.Solution
	avoided  []ideas.Place
}

func newSearch(rules engine.Rules, avoid ...Position) search {
	s, widest := search{rules: rules}, rules
	switch {
	case rules.Piles != nil:
		widest = laidOut(rules, slices.Repeat([]int{s.largestPile()}, len(rules.Piles)))
	case rules.Dice == nil:
		widest.Pile = engine.MaxPile
	}
	s.solution, _ = engine.Solve(widest) // every Position and every idea has a solver
	for _, position := range avoid {
		if position.code != "" && position.Rules.Game == rules.Game {
			s.avoided = append(s.avoided, position.place)
		}
	}
	return s
}

// largestPile keeps bundles of eight, which are never taught, out of three piles or more.
func (s search) largestPile() int {
	if len(s.rules.Piles) > 2 {
		return 7
	}
	return engine.MaxMax
}

// farthest leaves room in a pile for the robot's take.
func (s search) farthest() int {
	if s.rules.Dice != nil {
		return engine.MaxStart
	}
	return engine.MaxPile - engine.MaxMax
}

// draw returns a position within a span, which it widens until that holds a number of different right answers.
// The answer is drawn first, so that no button is a better guess than another.
func (s search) draw(within span, answers int, random *rand.Rand) (Position, bool) {
	within.high = min(within.high, s.farthest())
	within.low = max(min(within.low, within.high), 2)
	var found []candidate
	for distance := within.low; distance <= within.high; distance++ {
		found = append(found, s.candidates(distance)...)
	}
	for len(answersOf(found)) < answers && within != (span{2, s.farthest()}) {
		if within.low > 2 {
			within.low--
			found = append(found, s.candidates(within.low)...)
		} else {
			within.high++
			found = append(found, s.candidates(within.high)...)
		}
	}
	if len(found) == 0 {
		return Position{}, false
	}
	single := slices.DeleteFunc(slices.Clone(found), func(c candidate) bool { return len(c.best) > 1 })
	if len(answersOf(single)) >= max(answers, 2) {
		found = single
	}
	right := answersOf(found)
	answer := right[random.IntN(len(right))]
	found = slices.DeleteFunc(found, func(c candidate) bool { return c.best[0] != answer })
	return positionAt(s.rules, found[random.IntN(len(found))].state)
}

// answersOf lists each candidate's first right answer, without repeats.
func answersOf(found []candidate) (answers []engine.Move) {
	for _, c := range found {
		if !slices.Contains(answers, c.best[0]) {
			answers = append(answers, c.best[0])
		}
	}
	return answers
}

func (s search) candidates(distance int) (found []candidate) {
	for _, state := range s.states(distance) {
		best := s.solution.Best(state)
		isFair := len(best) > 0 && len(best) < len(journey.Choices(s.rules, state))
		switch piles := slices.Sorted(slices.Values(state.Piles)); {
		case s.rules.Dice != nil: // a near tie could not be called wrong
			isFair = len(best) == 1
		case len(piles) == 3 && distance > ideas.Horizons(s.rules)[0]: // twins would let the mirror pass for the rule
			isFair = isFair && len(slices.Compact(piles)) == 3
		}
		if isFair && !slices.Contains(s.avoided, ideas.PlaceOf(s.rules, state)) {
			found = append(found, candidate{state, best})
		}
	}
	return found
}

// states lists the bare states at a distance. Under a twist, each follows one of the robot's smaller takes.
func (s search) states(distance int) (states []engine.State) {
	const largestLead = 4
	if s.rules.Dice != nil {
		return []engine.State{{Players: []engine.Player{{Points: distance}}}}
	}
	layouts, leads := [][]int{nil}, []int{0}
	if s.rules.Piles != nil {
		layouts = splits(distance, len(s.rules.Piles), s.largestPile())
	}
	if s.rules.Twist != engine.NoTwist {
		leads = s.rules.Takes
		for take := 1; s.rules.Takes == nil && take <= min(s.rules.Max, largestLead); take++ {
			leads = append(leads, take)
		}
	}
	for _, piles := range layouts {
		for _, lead := range leads {
			states = append(states, engine.State{Left: distance, Piles: piles, Last: lead})
		}
	}
	return states
}

// splits lists the ways to share some pieces among piles of 1 to largest.
func splits(pieces, piles, largest int) (all [][]int) {
	switch {
	case pieces < piles || pieces > piles*largest:
		return nil
	case piles == 1:
		return [][]int{{pieces}}
	}
	for size := 1; size <= largest; size++ {
		for _, rest := range splits(pieces-size, piles-1, largest) {
			all = append(all, append(rest, size))
		}
	}
	return all
}
