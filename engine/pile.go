package engine

import "slices"

// takeAway is 21 Coins and Bomb Box, one game with two endings. Two players
// take 1 to Max pieces in turn. In Coins the last piece wins, and asking for more
// than are left takes what is left. In Bomb the last piece loses, and asking for
// more than are left is refused, as it is in any twisted game.
type takeAway struct {
	lastLoses bool
}

const takeWord = "take"

func (g takeAway) word() string {
	if g.lastLoses {
		return "bomb"
	}
	return "coins"
}

func (g takeAway) defaults() Rules {
	if g.lastLoses {
		return Rules{Level: Normal, Pile: 22, Max: 3, First: You}
	}
	return Rules{Level: Normal, Pile: 21, Max: 3, First: Computer}
}

func (g takeAway) parameters() []Parameter {
	parameters := []Parameter{
		{Word: "level", Meaning: "the opponent", High: len(levelWords()) - 1, Choices: levelWords(), bits: 3,
			when: func(r Rules) bool { return !r.wantsParty() }, settle: settlePartyLevel,
			field: numberIn(func(r *Rules) *Level { return &r.Level })},
		{Word: "pile", Meaning: "pieces at the start, or up to four piles as in 3,4,5", Low: MinPile, High: MaxPile, bits: 6,
			field: pileField{}},
		{Word: "max", Meaning: "the largest take", Low: MinMax, High: MaxMax, bits: 4,
			when: func(r Rules) bool { return len(r.Takes) == 0 }, settle: settleMax,
			field: numberField[int]{in: func(r *Rules) *int { return &r.Max },
				replaces: func(r *Rules) *[]int { return &r.Takes }}},
		{Word: "takes", Meaning: "the only takes allowed", Low: 1, High: MaxMax, bits: 4, since: twistsFormat,
			insteadOf: "max",
			field: setField{in: func(r *Rules) *[]int { return &r.Takes }, store: storeTakes, most: MaxMax, needs: 1,
				refuse: badTakes}},
		{Word: "twist", Meaning: "never copy the take before, or at most double it", High: len(twistWords()) - 1,
			Choices: twistWords(), bits: 2, since: twistsFormat,
			field: numberIn(func(r *Rules) *Twist { return &r.Twist })},
		{Word: "first", Meaning: "who starts", High: int(Computer), Choices: []string{"you", "computer"}, bits: 1,
			field: numberIn(func(r *Rules) *Seat { return &r.First })},
	}
	if g.lastLoses {
		parameters = append(parameters, partyParameters()...)
	}
	return append(parameters, playersParameter(MinPlayers, func(r Rules) bool { return r.wantsParty() || !g.hasComputer(r) }))
}

// settleMax leaves room to double, unless the takes were limited on purpose.
func settleMax(rules *Rules, given bool) error {
	if rules.Twist == Double && !given {
		rules.Max = MaxMax
	}
	return nil
}

func storeTakes(rules *Rules, takes []int) {
	rules.Max = slices.Max(takes)
	if !countsUp(takes) {
		rules.Takes = takes
	}
}

func (takeAway) seats(Rules) int { return 2 }

func (takeAway) format(rules Rules) int {
	if rules.Twisted() || rules.Level > Human {
		return twistsFormat
	}
	return firstFormat
}

func (takeAway) fits(rules Rules, move Move) bool {
	return move.Die == 0 && (move.Pile == 0 || rules.Twisted())
}

func (g takeAway) legal(rules Rules, state State) []Move {
	var moves []Move
	for pile := range state.piles() {
		for take := 1; take <= rules.Max; take++ {
			if move := (Move{Pile: pile, Take: take}); g.check(rules, state, move) == nil {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

func (g takeAway) check(rules Rules, state State, move Move) error {
	switch piles, allowed := state.piles(), rules.takeSet().has(move.Take); {
	case move.Pile < 0 || move.Pile >= len(piles):
		return ErrNoSuchPile
	case move.Take < 1:
		return ErrTooFew
	case !allowed && countsUp(rules.Takes):
		return ErrTooMany
	case !allowed:
		return ErrNotAllowed
	case !g.lastLoses && !rules.Twisted():
		return nil
	case move.Take > piles[move.Pile]:
		return ErrNotEnough
	case !rules.openTakes(state).has(move.Take):
		return rules.Twist.refusal(state.Last)
	}
	return nil
}

func (takeAway) apply(_ Rules, state State, move Move, _ int) (Step, error) {
	step := Step{
		Seat: state.Turn, Number: move.Take, From: state.Left, To: max(state.Left-move.Take, 0),
		Pile: move.Pile, last: uint8(state.Last),
	}
	for pile, size := range state.Piles {
		step.piles[pile] = uint8(size)
	}
	return step, nil
}

func (g takeAway) state(rules Rules, steps []Step) State {
	state := State{
		Players: []Player{{Name: SoloName}, {Name: "Computer"}},
		Turn:    rules.First, Left: rules.Pile, Piles: slices.Clone(rules.Piles),
	}
	for i, name := range rules.Names {
		state.Players[i].Name = name
	}
	for _, step := range steps {
		g.take(&state, step.Move(), rules.Twist)
	}
	return state
}

// After returns the table after a legal take in Coins or Bomb, and leaves the given one as it is.
// That may be a bare position, with only Left, Piles, Last and Turn. At a party it draws no refill.
func (r Rules) After(state State, move Move) State {
	state.Piles, state.Players = slices.Clone(state.Piles), slices.Clone(state.Players)
	switch game, ok := r.Game.ruleset().(takeAway); {
	case !ok || move.Pile < 0 || move.Pile >= len(state.piles()):
	case r.IsParty() && len(state.Players) > 0:
		party{game}.take(&state, move, r.Twist)
	default:
		game.take(&state, move, r.Twist)
	}
	return state
}

func (g takeAway) take(state *State, move Move, twist Twist) {
	mover, taken := state.Turn, min(move.Take, state.Left)
	state.Turn, state.Left = 1-mover, state.Left-taken
	if len(state.Piles) > 0 {
		state.Piles[move.Pile] -= taken
	}
	if int(mover) < len(state.Players) {
		state.Players[mover].Points += taken
	}
	if twist != NoTwist {
		state.Last = taken
	}
	if state.Left == 0 {
		state.Winners = []Seat{mover}
		if g.lastLoses {
			state.Winners[0] = state.Turn
		}
	}
}
