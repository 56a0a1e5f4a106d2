package journey

import (
	"slices"
	"testing"

	"lastone/engine"
)

func tasksOfStop(number int) []Activity {
	stop, _, _ := Find(number)
	return stop.Activities
}

// winChance is that of a child who takes at random.
func winChance(match *engine.Match, known map[[5]int]float64) float64 {
	if state := match.State(); !state.Over() && state.Turn == engine.Computer {
		_, _ = match.Reply()
	}
	state := match.State()
	if state.Over() {
		return float64(1 - state.Winners[0])
	}
	key := [5]int{state.Left, state.Last + 10*match.Len()}
	for i, size := range state.Piles {
		key[2+i/2] = key[2+i/2]*100 + size
	}
	if _, ok := known[key]; !ok {
		moves := match.Legal()
		for _, move := range moves {
			next := match.Fork(match.Len())
			_, _ = next.Play(move)
			known[key] += winChance(next, known) / float64(len(moves))
		}
	}
	return known[key]
}

func TestMoralsAboutEveryLineOfPlayAreTrue(t *testing.T) {
	chance := func(activity Activity) float64 { return winChance(tableOf(t, activity), map[[5]int]float64{}) }
	if lost, won := chance(tasksOfStop(32)[0]), chance(tasksOfStop(32)[1]); lost != 0 || won < 0.999999 {
		t.Errorf("skill matters with odd takes: %v and %v", lost, won)
	}
	mimi := tasksOfStop(25)[1]
	for _, take := range takesOf(mimi.Rules) {
		match := tableOf(t, mimi)
		_, _ = match.Play(engine.Move{Take: take})
		if !beatsRobot(match, engine.MustSolver(mimi.Rules)) {
			t.Errorf("a first take of %d does not get past Mimi", take)
		}
	}
	for _, rules := range slices.DeleteFunc(sizes(doubling(0), 4, 20), isTrap) {
		solver, part := engine.MustSolver(rules), rules.Pile
		for _, trap := range slices.Backward(solver.Traps()) {
			if trap < part && !slices.Contains(solver.Traps(), part) {
				part -= trap
			}
		}
		if !slices.Contains(solver.Winning(engine.State{Left: rules.Pile}), engine.Move{Take: part}) {
			t.Errorf("taking %d, the smallest part of %d, loses", part, rules.Pile)
		}
	}
}

func TestRandomTakesSeldomWinADuel(t *testing.T) {
	const seeds = 12
	for _, island := range slices.DeleteFunc(Islands(), func(island Island) bool { return island.Word == "dice" }) {
		mean := 0.0
		for seed := range seeds {
			all := 1.0
			for _, activity := range freshFor(island.Stops[StopsPerIsland-1], seed) {
				first := winChance(tableOf(t, activity), map[[5]int]float64{})
				activity.Rules.First = engine.Computer
				all *= (first + winChance(tableOf(t, activity), map[[5]int]float64{})) / 2
			}
			mean += all / seeds
		}
		t.Logf("%s: %.6f", island.Word, mean)
		if mean > 0.001 {
			t.Errorf("%s: won %.2f%% of the time", island.Word, 100*mean)
		}
	}
}

func TestAlwaysTakingTheMostWinsNoDuel(t *testing.T) {
	for _, island := range slices.DeleteFunc(Islands(), func(island Island) bool { return island.Word == "dice" }) {
		for seed := range 2 * courseSeeds {
			loses := func(activity Activity) bool {
				activity.Rules.First = engine.Seat(seed % 2)
				match := tableOf(t, activity)
				for _, _ = match.Reply(); !match.State().Over(); _, _ = match.Reply() {
					_, _ = match.Play(slices.MaxFunc(match.Legal(), func(a, b engine.Move) int { return a.Take - b.Take }))
				}
				return match.State().Winners[0] != engine.You
			}
			if !slices.ContainsFunc(freshFor(island.Stops[StopsPerIsland-1], seed/2), loses) {
				t.Errorf("%s falls to it with seed %d", island.Word, seed/2)
			}
		}
	}
}
