package engine

// takeAway is 21 Coins and Bomb Box, one game with two endings. Two players
// take 1 to Max pieces in turn. In Coins the last piece wins, and asking for more
// than are left takes what is left. In Bomb the last piece loses, and asking for
// more than are left is refused.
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
	return []Parameter{
		{Word: "level", Meaning: "the opponent", High: len(levelWords()) - 1, Choices: levelWords(), bits: 3,
			field: numberIn(func(r *Rules) *Level { return &r.Level })},
		{Word: "pile", Meaning: "pieces at the start", Low: MinPile, High: MaxPile, bits: 6,
			field: numberIn(func(r *Rules) *int { return &r.Pile })},
		{Word: "max", Meaning: "the largest take", Low: MinMax, High: MaxMax, bits: 4,
			field: numberIn(func(r *Rules) *int { return &r.Max })},
		{Word: "first", Meaning: "who starts", High: int(Computer), Choices: []string{"you", "computer"}, bits: 1,
			field: numberIn(func(r *Rules) *Seat { return &r.First })},
		playersParameter(MinPlayers, func(r Rules) bool { return !g.hasComputer(r) }),
	}
}

func (takeAway) chanceRange(rules Rules) int { return rules.Max }
func (takeAway) moveWord() string            { return takeWord }
func (takeAway) movesPerLine(Rules) int      { return 1 }
func (takeAway) recorded(number int) Move    { return Move{Take: number} }
func (takeAway) fits(move Move) bool         { return move == Move{Take: move.Take} }

func (g takeAway) legal(rules Rules, state State) []Move {
	var moves []Move
	for take := 1; take <= rules.Max; take++ {
		if g.check(rules, state, take) == nil {
			moves = append(moves, Move{Take: take})
		}
	}
	return moves
}

func (g takeAway) check(rules Rules, state State, take int) error {
	switch {
	case take < 1:
		return ErrTooFew
	case take > rules.Max:
		return ErrTooMany
	case g.lastLoses && take > state.Left:
		return ErrNotEnough
	}
	return nil
}

func (g takeAway) apply(rules Rules, state State, move Move, _ int) (Step, error) {
	if err := g.check(rules, state, move.Take); err != nil {
		return Step{}, err
	}
	return Step{Seat: state.Turn, Number: move.Take, From: state.Left, To: max(state.Left-move.Take, 0)}, nil
}

func pileTurn(rules Rules, moves int) Seat { return (rules.First + Seat(moves)) % 2 }

func pileLeft(rules Rules, steps []Step) int {
	if len(steps) == 0 {
		return rules.Pile
	}
	return steps[len(steps)-1].To
}

func (g takeAway) state(rules Rules, steps []Step) State {
	state := State{
		Players: []Player{{Name: "You"}, {Name: "Computer"}},
		Turn:    pileTurn(rules, len(steps)),
		Left:    pileLeft(rules, steps),
	}
	for i, name := range rules.Names {
		state.Players[i].Name = name
	}
	for _, step := range steps {
		state.Players[step.Seat].Points += step.Taken()
	}
	if state.Left == 0 {
		winner := state.Turn
		if !g.lastLoses {
			winner = 1 - state.Turn
		}
		state.Winners = []Seat{winner}
	}
	return state
}
