package engine

import "slices"

// A Verdict judges one take against perfect play.
type Verdict uint8

// What became of the mover's forced win.
const (
	NoWin    Verdict = iota // there was none to keep
	KeptWin                 // there was one, and the take kept it
	GaveAway                // there was one, and the take lost it
)

// Judge returns the verdict on a take in Coins or Bomb. It solves the game each time, as [Match.Judge] does not.
func (r Rules) Judge(step Step) Verdict { return NewSolver(r).judge(step) }

// Judge returns the verdict on move i, where 0 <= i < Len. A roll is always [NoWin].
func (m *Match) Judge(i int) Verdict { return m.solved().judge(m.Step(i)) }

func (s *Solver) judge(step Step) Verdict {
	before := State{Left: step.From, Last: int(step.last)}
	if step.piles != [maxPiles]uint8{} {
		for _, size := range step.piles {
			before.Piles = append(before.Piles, int(size))
		}
	}
	switch winning := s.Winning(before); {
	case len(winning) == 0:
		return NoWin
	case slices.Contains(winning, Move{Pile: step.Pile, Take: step.Taken()}):
		return KeptWin
	default:
		return GaveAway
	}
}

// TurningPoint returns the index of the last move at which the loser of a
// finished game of Coins or Bomb gave a forced win away, if there is one.
func (m *Match) TurningPoint() (move int, ok bool) {
	state := m.State()
	if !state.Over() {
		return 0, false
	}
	for i := m.played - 1; i >= 0; i-- {
		if m.steps[i].Seat != state.Winners[0] && m.Judge(i) == GaveAway {
			return i, true
		}
	}
	return 0, false
}

func (m *Match) solved() *Solver {
	if m.solver == nil {
		m.solver = NewSolver(m.rules)
	}
	return m.solver
}
