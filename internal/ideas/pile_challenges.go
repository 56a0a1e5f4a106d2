package ideas

import (
	"slices"

	"lastone/engine"
)

func (pileIdeas) suited(_ Player, rules engine.Rules) engine.Rules { return rules }

// challenges prefers starts that the rule would win in the player's seat, and that the idea is sure to lose. An idea
// that may be right by luck has none. It gets starts that the challenger can win, where it may let a slip go unpunished.
func (pileIdeas) challenges(c Challenge) []Challenge {
	search := pileSearch{c, map[searched]bool{}}
	var thrownAway, unpunishing, winnable []Challenge
	c.Wins = 1
	for _, c.Rules = range pileStarts(c.Rules) {
		start := engine.State{Left: c.Rules.Pile, Piles: c.Rules.Piles}
		at := search.position(start, engine.Move{}, engine.Move{})
		c.Rules.First = engine.You
		switch canWin := len(at.Best) > 0; {
		case canWin && search.surelyLoses(at):
			c.Rules.First = engine.Computer
			thrownAway = append(thrownAway, c)
		case !canWin && search.canBeat(start, engine.Move{}):
			thrownAway = append(thrownAway, c)
		case canWin && search.mayMissASlip(at):
			unpunishing = append(unpunishing, c)
		case canWin:
			winnable = append(winnable, c)
		}
		if len(thrownAway) == mostChallenges {
			break
		}
	}
	switch {
	case thrownAway != nil:
		return thrownAway
	case unpunishing != nil:
		return unpunishing
	}
	return winnable
}

// pileStarts lists games that are long enough to show a habit, the shortest first.
func pileStarts(rules engine.Rules) (starts []engine.Rules) {
	const shortest, longest = 10, 30
	if rules.Piles == nil {
		for rules.Pile = shortest; rules.Pile <= longest; rules.Pile++ {
			starts = append(starts, rules)
		}
		return starts
	}
	var grow func(piles []int, sum, least int)
	grow = func(piles []int, sum, least int) {
		if len(piles) < len(rules.Piles) {
			for size := least; size <= engine.MaxMax; size++ {
				grow(append(slices.Clip(piles), size), sum+size, size)
			}
		} else if start := rules; sum >= shortest {
			start.Pile, start.Piles = sum, piles
			starts = append(starts, start)
		}
	}
	grow(nil, 0, 2)
	slices.SortStableFunc(starts, func(a, b engine.Rules) int { return a.Pile - b.Pile })
	return starts
}

// A pileSearch plays every line against one player.
type pileSearch struct {
	Challenge
	known map[searched]bool
}

type searched struct {
	left, last int
	piles      [4]int
	previous   engine.Move
}

// canBeat reports whether the challenger, who is to move, wins whichever of its moves the player makes.
func (s pileSearch) canBeat(state engine.State, previous engine.Move) bool {
	if state.Left == 0 {
		return s.Rules.Game == engine.Bomb
	}
	key := searched{left: state.Left, last: state.Last, previous: previous}
	copy(key.piles[:], state.Piles)
	beats, known := s.known[key]
	if !known {
		at := s.position(state, engine.Move{}, engine.Move{})
		beats = len(at.Best) > 0 || slices.ContainsFunc(at.Legal, func(move engine.Move) bool {
			next := s.Rules.After(state, move)
			return next.Left > 0 && s.surelyLoses(s.position(next, move, previous))
		})
		s.known[key] = beats
	}
	return beats
}

func (s pileSearch) surelyLoses(at *Position) bool {
	return !slices.ContainsFunc(s.Player.Moves(at), func(move engine.Move) bool {
		return !s.canBeat(s.Rules.After(at.State, move), s.remembered(move))
	})
}

// mayMissASlip reports whether the player can go wrong after one of the challenger's moves.
func (s pileSearch) mayMissASlip(at *Position) bool {
	return slices.ContainsFunc(at.Legal, func(move engine.Move) bool {
		next := s.Rules.After(at.State, move)
		if next.Left == 0 {
			return false
		}
		reply := s.position(next, move, engine.Move{})
		return reply.Tells() && slices.ContainsFunc(s.Player.Moves(reply), func(m engine.Move) bool { return !Turn{reply, m}.Right() })
	})
}
