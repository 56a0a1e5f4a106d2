package engine

// Legal lists the moves that the rules allow in a state, which may be a bare position. In classic Coins they include
// asking for more than are left.
func (r Rules) Legal(state State) []Move {
	if state.Over() {
		return nil
	}
	return r.Game.ruleset().legal(r, state)
}

// Distance is how far the player to move is from the end: the pieces on the table, or that player's points.
func (r Rules) Distance(state State) int { return r.Game.ruleset().distance(state) }

func (takeAway) distance(state State) int { return state.Left }
func (race) distance(state State) int     { return state.Players[state.Turn].Points }

// A Solution knows the best play in every position under one set of rules. It is safe for concurrent use.
type Solution interface {
	// Best lists the moves that cannot be called mistakes: the takes that force a win, of which there may be none,
	// or the dice that are within [NearTie] of the fastest.
	Best(state State) []Move
}

// NearTie is the most rolls, on average, that a die may cost beyond the fastest without being a mistake.
const NearTie = 0.05

// ErrNoSolver is the answer for a game whose best play the engine does not know.
const ErrNoSolver = solverError("there is no solver for these rules")

type solverError string

func (e solverError) Error() string { return string(e) }

// solvable is the further part of a ruleset whose game can be solved.
type solvable interface {
	solve(rules Rules) (Solution, error)
}

// Solve works out the best play, or gives [ErrNoSolver], as it does for a party.
func Solve(rules Rules) (Solution, error) {
	game, ok := rules.Game.ruleset().(solvable)
	if !ok || !rules.Game.known() || rules.IsParty() {
		return nil, ErrNoSolver
	}
	return game.solve(rules)
}

func (takeAway) solve(rules Rules) (Solution, error) {
	solver, err := NewSolver(rules)
	if err != nil {
		return nil, err
	}
	return solver, nil
}

// Best implements [Solution].
func (s *Solver) Best(state State) []Move { return s.Winning(state) }

func (race) solve(rules Rules) (Solution, error) {
	picker, err := NewPicker(rules.Dice)
	if err != nil {
		return nil, err
	}
	return picker, nil
}

// Best implements [Solution].
func (p *Picker) Best(state State) (moves []Move) {
	points := state.Players[state.Turn].Points
	fewest := p.Rolls(points, p.Fastest(points))
	for _, faces := range p.dice {
		if p.Rolls(points, faces) < fewest+NearTie {
			moves = append(moves, Move{Die: faces})
		}
	}
	return moves
}

// Force makes a move for whoever is to move, person or computer, as loading a record does. A move that rolls a die
// gets the face given, and a party's refill is drawn as usual. It refuses with a [MoveError].
func (m *Match) Force(move Move, face int) (Step, error) {
	if !m.hasRoom() {
		return Step{}, ErrTooLong
	}
	switch {
	case m.rules.IsParty():
		face = m.nextOutcome(m.State(), move)
	case m.game.moveWord() != rollWord:
		face = move.Take
	case face < 1:
		return Step{}, ErrTooFew
	}
	return m.play(move, face)
}
