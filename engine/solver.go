package engine

import "slices"

// A Solver knows every position of Coins or Bomb under one set of rules. It is safe for concurrent use.
type Solver struct {
	rules     Rules
	takes     takeSet
	lastLoses bool
	bounds    sortedPiles
	// wins has, for each position, the previous takes after which the mover can force a win. Bit 0 is the opening.
	wins []takeSet
}

// sortedPiles is a position, smallest pile first. The order of piles never matters, which spares most of the work.
type sortedPiles [maxPiles]int

func sortPiles(piles []int) (sorted sortedPiles, ok bool) {
	copy(sorted[:], piles)
	slices.Sort(sorted[:])
	return sorted, len(piles) <= maxPiles && sorted[0] >= 0 && sorted[maxPiles-1] <= MaxPile && sum(piles) <= MaxPile
}

func (p sortedPiles) without(pile, take int) sortedPiles {
	for p[pile] -= take; pile > 0 && p[pile] < p[pile-1]; pile-- {
		p[pile], p[pile-1] = p[pile-1], p[pile]
	}
	return p
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// NewSolver solves a game of Coins or Bomb. It gives [ErrNoSolver] for any other game.
func NewSolver(rules Rules) (*Solver, error) {
	game, ok := rules.Game.ruleset().(takeAway)
	if !ok || !rules.Game.known() {
		return nil, ErrNoSolver
	}
	return game.solver(rules), nil
}

// MustSolver is [NewSolver] for code that only ever has the rules of Coins or Bomb. It panics on any others.
func MustSolver(rules Rules) *Solver { return must(NewSolver(rules)) }

func must[T *Solver | *Picker](solution T, err error) T {
	if err != nil {
		panic("engine: " + err.Error())
	}
	return solution
}

func (g takeAway) solver(rules Rules) *Solver {
	bounds, ok := sortPiles(rules.Piles)
	if rules.IsParty() { // only a refilled box is ever played by two
		bounds, ok = sortPiles(rules.Refilled(MaxRefill).Piles)
	}
	if !ok || len(rules.Piles) == 0 {
		bounds = sortedPiles{maxPiles - 1: MaxPile}
	}
	return solveUpTo(rules, g.lastLoses, bounds)
}

func solveUpTo(rules Rules, lastLoses bool, bounds sortedPiles) *Solver {
	s := &Solver{rules: rules.clone(), takes: rules.takeSet(), lastLoses: lastLoses, bounds: bounds}
	s.wins = make([]takeSet, s.index(bounds)+1)
	s.fill(sortedPiles{}, 0, s.takes.list())
	return s
}

func (s *Solver) index(piles sortedPiles) (index int) {
	for i, size := range piles {
		index = index*(s.bounds[i]+1) + size
	}
	return index
}

// fill tries every size for the piles from one on. A take always leads to a position that came earlier.
func (s *Solver) fill(piles sortedPiles, from int, takes []int) {
	if from == maxPiles {
		s.wins[s.index(piles)] = s.solve(piles, takes)
		return
	}
	for piles[from] = piles[max(from-1, 0)]; piles[from] <= s.bounds[from]; piles[from]++ {
		s.fill(piles, from+1, takes)
	}
}

func (s *Solver) solve(piles sortedPiles, takes []int) (wins takeSet) {
	left := sum(piles[:])
	if left == 0 && s.lastLoses { // the other player has just taken the last piece
		return ^takeSet(0)
	}
	var winning takeSet
	for _, take := range takes {
		bit := takeSet(1) << take
		for pile := maxPiles - 1; pile >= 0 && piles[pile] >= take && winning&bit == 0; pile-- {
			winning |= bit &^ s.wins[s.index(piles.without(pile, take))]
		}
	}
	fitting := s.takes & takesUpTo(piles[maxPiles-1])
	for last := range s.takes.largest() + 1 {
		if winning&s.rules.Twist.narrow(fitting, left, last) != 0 {
			wins |= 1 << last
		}
	}
	return wins
}

func (s *Solver) covers(piles sortedPiles) bool {
	for i, size := range piles {
		if size > s.bounds[i] {
			return false
		}
	}
	return true
}

// Winning returns the takes that force a win, by pile and then by size. It reads only Left, Piles and Last.
// A take of more than are left, which classic Coins allows, is not listed.
// At a party it lists none unless the state's Players show that just two are in.
func (s *Solver) Winning(state State) []Move {
	if s.rules.IsParty() && state.StillIn() != MinPlayers {
		return nil
	}
	return s.winningForTwo(state)
}

func (s *Solver) winningForTwo(state State) []Move {
	piles, ok := sortPiles(state.piles())
	if !ok {
		return nil
	}
	if !s.covers(piles) {
		s = solveUpTo(s.rules, s.lastLoses, piles)
	}
	var moves []Move
	takes := s.rules.openTakes(state).list()
	for pile, size := range state.piles() {
		place := slices.Index(piles[:], size)
		for _, take := range takes {
			if take <= size && !s.wins[s.index(piles.without(place, take))].has(take) {
				moves = append(moves, Move{Pile: pile, Take: take})
			}
		}
	}
	return moves
}

// Traps returns the counts, from 1 to the pile, from which an opener cannot force a win. With several piles
// a count is not a position, so it returns none, as it does for a party.
func (s *Solver) Traps() []int {
	if len(s.rules.Piles) > 0 || s.rules.IsParty() {
		return nil
	}
	var traps []int
	for left := 1; left <= min(s.rules.Pile, MaxPile); left++ {
		if len(s.Winning(State{Left: left})) == 0 {
			traps = append(traps, left)
		}
	}
	return traps
}

// WinningTake returns the smallest take that forces a win for an opener at one pile of left pieces, if there is one.
// [Solver.Winning] answers for any position.
func (s *Solver) WinningTake(left int) (take int, ok bool) {
	if moves := s.Winning(State{Left: left}); len(moves) > 0 {
		return moves[0].Take, true
	}
	return 0, false
}
