package ideas

import (
	"slices"

	"lastone/engine"
)

// pileIdeas are those of 21 Coins and Bomb Box.
type pileIdeas struct{}

func (pileIdeas) players(rules engine.Rules) []Player {
	all := []Player{{Idea: TakesTheMost}, {Idea: LeavesEven}}
	// Always taking the largest is TakesTheMost, and among many takes the small ones are the habits.
	for take := 1; take < min(rules.Max, 4); take++ {
		if rules.Takes == nil || slices.Contains(rules.Takes, take) {
			all = append(all, Player{Idea: SameMove, Number: take})
		}
	}
	if rules.Twist != engine.NoCopy {
		all = append(all, Player{Idea: Copies})
	}
	switch {
	case len(rules.Piles) > 2:
		all = append(all, Player{Idea: EvensTwoPiles})
	case rules.Piles == nil && rules.Twist != engine.Double:
		all = append(all, Player{Idea: MakesARound})
	}
	if rules.Game == engine.Bomb && !rules.Twisted() {
		all = append(all, Player{Idea: CoinTrapsWithBomb})
	}
	return all
}

// Round is what the two takes of MakesARound add up to. Under a set of takes it is the 4 of the classic.
func Round(rules engine.Rules) int {
	if rules.Takes != nil {
		return 4
	}
	return rules.Max + 1
}

func (pileIdeas) moves(p Player, at *Position, room []engine.Move) []engine.Move {
	most := slices.MaxFunc(at.Legal, func(a, b engine.Move) int { return a.Take - b.Take }).Take
	return at.where(room, func(move engine.Move) bool {
		switch left := at.State.Left - move.Take; p.Idea {
		case TakesTheMost:
			return move.Take == most
		case Copies:
			return move.Take == at.Opponent.Take
		case LeavesEven:
			return left%2 == 0
		case MakesARound:
			return move.Take+at.Opponent.Take == Round(at.Rules)
		case CoinTrapsWithBomb:
			return left > 0 && left%Round(at.Rules) == 0
		case EvensTwoPiles:
			piles := at.State.Piles
			return piles != nil && piles[move.Pile] > move.Take && slices.Contains(piles, piles[move.Pile]-move.Take)
		}
		return false
	})
}

// horizons are two, three and four rounds of one pile. A child who has learnt to leave 4, 8 and 12 has the last.
func (pileIdeas) horizons(rules engine.Rules) []int {
	switch round := rules.Max + 1; {
	case rules.Piles != nil:
		return []int{6, 8, 11}
	case rules.Twist == engine.Double:
		return []int{7, 9, 11}
	default:
		return []int{2 * round, 3 * round, 4 * round}
	}
}

func (pileIdeas) widest(rules engine.Rules) engine.Rules {
	rules.Piles = slices.Repeat([]int{engine.MaxMax}, len(rules.Piles))
	return rules
}
