package engine

import "slices"

// The limits of a party, all inclusive. Its most seats are [MaxPlayers].
const (
	MinParty = 3

	MinRefill = 8
	MaxRefill = 20
)

// party is Bomb Box for three to five. Whoever takes the last pebble is out, chance refills the box, and the next
// seat that is still in starts a new round. The last player left wins. Refills are its only outcomes of chance.
type party struct{ takeAway }

// IsParty reports whether the game is Bomb Box for three or more: [Rules.Names], and then [Rules.Computers] robots.
// A party has no use for a Level, and its match reports [Human].
func (r Rules) IsParty() bool { return r.Game == Bomb && len(r.Names)+r.Computers >= MinParty }

// wantsParty also holds for a party that has too few seats, so that it is refused as one.
func (r Rules) wantsParty() bool {
	return r.Game == Bomb && (r.Computers != 0 || len(r.Robots) > 0 || len(r.Names) >= MinParty)
}

// Refilled returns the rules with a full box of this many pebbles, as at the start of a party's later round.
// Several piles share them evenly, and the first ones get any that are over.
func (r Rules) Refilled(pebbles int) Rules {
	r.Pile, r.Piles = pebbles, slices.Clone(r.Piles)
	deal(pebbles, r.Piles)
	return r
}

func deal(pebbles int, piles []int) {
	for i := range piles {
		piles[i] = (pebbles + len(piles) - 1 - i) / len(piles)
	}
}

func (party) seats(rules Rules) int { return len(rules.Names) + rules.Computers }
func (party) format(Rules) int      { return partyFormat }

// opener takes "the computer" to be the first robot, or else the second person.
func (party) opener(rules Rules) Seat {
	if rules.First == Computer && rules.Computers > 0 {
		return Seat(len(rules.Names))
	}
	return rules.First
}

func (g party) state(rules Rules, steps []Step) State {
	state := rules.opening()
	state.Piles, state.Turn, state.Round = slices.Clone(rules.Piles), g.opener(rules), 1
	for _, name := range rules.SeatNames() {
		state.Players = append(state.Players, Player{Name: name})
	}
	for _, step := range steps {
		g.take(&state, step.Move(), rules.Twist)
		if step.Refill > 0 {
			state.Left, state.Last, state.Round = step.Refill, 0, state.Round+1
			deal(step.Refill, state.Piles)
		}
	}
	return state
}

// take leaves an emptied box empty.
func (g party) take(state *State, move Move, twist Twist) {
	mover := state.Turn
	g.takeAway.take(state, move, twist)
	state.Players[mover].Out, state.Winners = state.Left == 0, nil
	state.Turn = state.nextIn(mover)
	if state.StillIn() == 1 {
		state.Winners = []Seat{state.Turn}
	}
}

// needsRefill reports whether a take empties the box and leaves two or more in.
func needsRefill(state State, move Move) bool { return move.Take == state.Left && state.Crowded() }

func (g party) apply(rules Rules, state State, move Move, refill int) (Step, error) {
	if needsRefill(state, move) != (refill > 0) || refill > 0 && (refill < MinRefill || refill > MaxRefill) {
		return Step{}, ErrRefill
	}
	step, err := g.takeAway.apply(rules, state, move, 0)
	step.Refill, step.crowded = refill, state.Crowded()
	return step, err
}

func (party) chanceRange(Rules) (low, high int) { return MinRefill, MaxRefill }
func (party) chanceVaries(Rules) bool           { return true }

func (party) outcome(_ Rules, state State, move Move, source *chance, k int) int {
	switch {
	case !needsRefill(state, move):
		return 0
	case k < len(source.fixed):
		return source.fixed[k]
	}
	return MinRefill - 1 + source.seeded(k, MaxRefill-MinRefill+1)
}

func (party) draws(_ Rules, steps []Step) (count int) {
	for _, step := range steps {
		if step.Refill > 0 {
			count++
		}
	}
	return count
}

// RoundStart is how many moves came before the round that is being played after n moves, where 0 <= n <= Len.
// It is 0 for any game but a party.
func (m *Match) RoundStart(n int) int {
	for n > 0 && m.Step(n-1).Refill == 0 {
		n--
	}
	return n
}

// Duel returns a party's last round, so far, as a separate match of ordinary Bomb Box, once only two are left or
// the game is over. seats gives the party's seat for each of the duel's, and move i of the duel is move
// RoundStart(Len)+i of the party. A person meets a robot at that robot's level. Any other pair, and a person who
// meets Jinx, play at the [Human] level under their [Rules.SeatNames].
func (m *Match) Duel() (duel *Match, seats [2]Seat, ok bool) {
	start := m.RoundStart(m.played)
	opening := m.StateAt(start)
	if !m.rules.IsParty() || opening.Crowded() {
		return nil, seats, false
	}
	other := opening.nextIn(opening.Turn)
	seats = [2]Seat{min(opening.Turn, other), max(opening.Turn, other)}
	rules := m.rules.between(seats).Refilled(opening.Left)
	rules.First = Seat(slices.Index(seats[:], opening.Turn))

	duel = newMatch(rules, m.Seed())
	for _, step := range m.steps[start:m.played] {
		_, _ = duel.play(step.Move(), step.Number) // the round had the same rules, so each move is still legal
	}
	duel.Notes = m.Notes
	if seat, only := m.Notes.HintsFor.Seat(); only {
		place := slices.Index(seats[:], seat)
		duel.Notes.HintsFor, duel.Notes.HintsOff = OnlySeat(Seat(place)), m.Notes.HintsOff || place < 0
	}
	return duel, seats, true
}

// between returns a party's rules for two of its seats, the lower one first.
func (r Rules) between(seats [2]Seat) Rules {
	pair, names := r, r.SeatNames()
	pair.Level, pair.Computers, pair.Robots, pair.Roles = Human, 0, nil, nil
	pair.Names = []string{names[seats[0]], names[seats[1]]}
	if int(seats[1]) < len(r.Roles) {
		pair.Roles = []Role{r.Roles[seats[0]], r.Roles[seats[1]]}
	}
	if level, ok := r.Occupant(seats[1]).Robot.BombLevel(); ok && !r.IsComputer(seats[0]) {
		pair.Level = level
	}
	return pair
}
