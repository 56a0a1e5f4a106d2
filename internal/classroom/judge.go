package classroom

import (
	"slices"

	"lastone/engine"
)

// A judge knows the right moves under one law, at any start.
type judge struct {
	solver *engine.Solver
	picker *engine.Picker
	dice   []int
}

func newJudge(rules engine.Rules) judge {
	if rules.Dice != nil {
		return judge{picker: engine.MustPicker(rules.Dice), dice: rules.Dice}
	}
	rules.Piles = slices.Repeat([]int{engine.MaxMax}, len(rules.Piles))
	return judge{solver: engine.MustSolver(rules)}
}

// best lists the takes that force a win, or the dice that are too near the fastest to be called wrong.
func (j judge) best(state engine.State) (moves []engine.Move) {
	if j.solver != nil {
		return j.solver.Winning(state)
	}
	const asFast = 0.05 // rolls on average
	points := state.Players[state.Turn].Points
	fewest := j.picker.Rolls(points, j.picker.Fastest(points))
	for _, faces := range j.dice {
		if j.picker.Rolls(points, faces) < fewest+asFast {
			moves = append(moves, engine.Move{Die: faces})
		}
	}
	return moves
}
