package ideas

import (
	"cmp"
	"slices"

	"lastone/engine"
)

// The starts that are tried, and the rounds after which what is left of a race is too unlikely to count.
const nearestStart, furthestStart, roundsCounted = 6, 30, 200

// suited lends the player its die, since each pupil of a class has other dice.
func (diceIdeas) suited(p Player, rules engine.Rules) engine.Rules {
	if p.Idea == SameMove && rules.Dice != nil && !slices.Contains(rules.Dice, p.Number) {
		rules.Dice = slices.Sorted(slices.Values(append([]int{p.Number}, rules.Dice[1:]...)))
		rules.Faces = slices.Max(rules.Dice)
	}
	return rules
}

// challenges puts first the starts at which the fastest dice lead the player by most.
func (diceIdeas) challenges(c Challenge) (found []Challenge) {
	fastest := c
	fastest.Player = Player{Idea: HasTheRule}
	ours, theirs := stillRacing(fastest), stillRacing(c)
	for c.Rules.Start = nearestStart; c.Rules.Start <= furthestStart; c.Rules.Start++ {
		c.Wins, c.Loses = 0, 0
		for round, start := 1, c.Rules.Start; round <= roundsCounted; round++ {
			c.Wins += (ours[round-1][start] - ours[round][start]) * theirs[round][start]
			c.Loses += (theirs[round-1][start] - theirs[round][start]) * ours[round][start]
		}
		found = append(found, c)
	}
	slices.SortStableFunc(found, func(a, b Challenge) int { return cmp.Compare(b.Wins-b.Loses, a.Wins-a.Loses) })
	return found
}

// stillRacing gives, by round and then by start, the chance that the player is not yet on 1.
func stillRacing(c Challenge) (rounds [][]float64) {
	highest := max(furthestStart, 2*c.Rules.Faces)
	// A row is for the die that was picked before, and the first for none.
	before := append([]int{0}, c.Rules.Dice...)
	picks, racing := make([][][]engine.Move, len(before)), make([][]float64, len(before))
	for row, die := range before {
		picks[row], racing[row] = make([][]engine.Move, highest+1), make([]float64, highest+1)
		for points := 2; points <= highest; points++ {
			state := engine.State{Players: []engine.Player{{Points: points}}}
			picks[row][points], racing[row][points] = c.Player.Moves(c.position(state, engine.Move{}, engine.Move{Die: die})), 1
		}
	}
	for range roundsCounted + 1 {
		rounds = append(rounds, racing[0])
		next := make([][]float64, len(before))
		for row := range before {
			next[row] = make([]float64, highest+1)
			for points, moves := range picks[row] {
				for _, move := range moves {
					next[row][points] += afterRoll(racing[slices.Index(before, move.Die)], points, move.Die) / float64(len(moves))
				}
			}
		}
		racing = next
	}
	return rounds
}

// afterRoll is the mean of some chances over the points on which a die can land.
func afterRoll(chances []float64, points, faces int) (mean float64) {
	for face := 1; face <= faces; face++ {
		if face < points {
			mean += chances[points-face]
		} else {
			mean += chances[points+face]
		}
	}
	return mean / float64(faces)
}
