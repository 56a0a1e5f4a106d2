package ideas

import (
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
)

// A Position is all that a player can see when it is their turn.
type Position struct {
	Rules engine.Rules
	State engine.State
	Legal []engine.Move // without takes of more than are left
	Best  []engine.Move

	Opponent engine.Move // the other side's last move, if any
	Previous engine.Move // the player's own last answer, if any
	Order    []int       // of the answers on the screen, as in evidence.Check
}

// Distance is the number of pieces or points that are left.
func (at *Position) Distance() int { return at.Rules.Distance(at.State) }

// Tells reports whether a move here can be either right or wrong.
func (at *Position) Tells() bool { return len(at.Best) > 0 && len(at.Best) < len(at.Legal) }

func (at *Position) legalMoves() []engine.Move {
	return slices.DeleteFunc(at.Rules.Legal(at.State), func(move engine.Move) bool { return at.Turn(move).Move != move })
}

// where appends to moves the legal ones for which something holds.
func (at *Position) where(moves []engine.Move, holds func(engine.Move) bool) []engine.Move {
	for _, move := range at.Legal {
		if holds(move) {
			moves = append(moves, move)
		}
	}
	return moves
}

// A Turn is a position with the move that a pupil made there.
type Turn struct {
	*Position
	Move engine.Move
}

// Right reports whether the move was one of the best.
func (t Turn) Right() bool { return slices.Contains(t.Best, t.Move) }

// Solutions keeps the solution of each law, which is dear to work out. It is not safe for concurrent use.
type Solutions map[evidence.Law]engine.Solution

// Position describes a match for the player who is to move. Under rules that have no solver, no move is best.
func (s Solutions) Position(match *engine.Match) *Position {
	at := &Position{Rules: match.Rules(), State: match.State()}
	at.Legal = at.legalMoves()
	if match.Len() > 0 {
		at.Opponent = match.Step(match.Len() - 1).Move()
	}
	law := evidence.LawOf(at.Rules)
	solution, known := s[law]
	if !known {
		solution, _ = engine.Solve(familyOf(at.Rules).widest(at.Rules))
		s[law] = solution
	}
	if solution != nil {
		at.Best = solution.Best(at.State)
	}
	return at
}

// Turns replays the answers to some questions, which were shown in an order. It gives the engine's error for one
// that could not have been asked or answered so.
func (s Solutions) Turns(questions []evidence.Question, order []int) (turns []Turn, err error) {
	var previous engine.Move
	for _, q := range questions {
		match, err := q.Begin()
		if err == nil {
			err = q.Rules.Check(match.State(), q.Answer)
		}
		if err != nil {
			return nil, err
		}
		at := s.Position(match)
		at.Previous, at.Order, previous = previous, order, q.Answer
		turns = append(turns, at.Turn(q.Answer))
	}
	return turns, nil
}
