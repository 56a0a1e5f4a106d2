package engine

import "slices"

// A Verdict judges one take against perfect play.
type Verdict uint8

// What became of the mover's forced win.
const (
	NoWin    Verdict = iota // there was none to keep, as with three or more in at a party
	KeptWin                 // there was one, and the take kept it
	GaveAway                // there was one, and the take lost it
)

// Judge returns the verdict on a take that was made under the solver's rules.
func (s *Solver) Judge(step Step) Verdict {
	before := State{Left: step.From, Last: int(step.last)}
	if step.piles != [maxPiles]uint8{} {
		for _, size := range step.piles {
			before.Piles = append(before.Piles, int(size))
		}
	}
	switch winning := s.winningForTwo(before); {
	case len(winning) == 0 || step.crowded:
		return NoWin
	case slices.Contains(winning, Move{Pile: step.Pile, Take: step.Taken()}):
		return KeptWin
	default:
		return GaveAway
	}
}

// TurningPoint returns the index of the last move at which the loser of a finished match gave a forced win away,
// if there is one. The match must have the solver's rules.
func (s *Solver) TurningPoint(m *Match) (move int, ok bool) {
	state := m.State()
	if !state.Over() {
		return 0, false
	}
	for i := m.played - 1; i >= 0; i-- {
		if m.steps[i].Seat != state.Winners[0] && s.Judge(m.steps[i]) == GaveAway {
			return i, true
		}
	}
	return 0, false
}
