package games

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"lastone/engine"
	"lastone/internal/games/game"
)

// robotWins is the share of games that a robot wins against someone who moves by chance, but for the last few pieces.
func robotWins(t *testing.T, rules engine.Rules) float64 {
	const played, endgame = 600, 4
	random, wins := rand.New(rand.NewPCG(1, 2)), 0
	solver, _ := engine.NewSolver(rules)
	for i := range played {
		if solver != nil {
			rules.Pile, rules.First = 15+i%8, engine.Seat(i/8%2)
			solver = engine.MustSolver(rules)
		}
		match, err := engine.NewMatch(rules, strconv.Itoa(i))
		for err == nil && !match.State().Over() {
			state, moves := match.State(), match.Legal()
			if rules.IsComputer(state.Turn) {
				_, err = match.Reply()
				continue
			}
			if solver != nil && state.Left <= endgame && len(solver.Winning(state)) > 0 {
				moves = solver.Winning(state)
			}
			_, err = match.Play(moves[random.IntN(len(moves))])
		}
		if err != nil {
			t.Fatal(err)
		}
		if match.State().Winners[0] == engine.Computer {
			wins++
		}
	}
	return float64(wins) / played
}

func TestARobotWithMorePipsWinsMore(t *testing.T) {
	t.Parallel()
	for _, g := range All() {
		rules := engine.DefaultRules(g.Kind)
		if g.Form.IsAllLuck(rules) {
			g.Form.Alone(&rules)
			g.Form.Twists[1].Apply(&rules)
		}
		shares := map[engine.Level]float64{}
		for _, level := range g.Form.Levels {
			if rules.Level = level; level != engine.Human {
				shares[level] = robotWins(t, rules)
			}
		}
		t.Log(g.Kind, shares)
		for weak := range shares {
			for strong := range shares {
				if game.StrengthOf(weak) < game.StrengthOf(strong) && shares[weak] >= shares[strong] {
					t.Errorf("%s: %s wins %.2f, and %s only %.2f", g.Kind, weak, shares[weak], strong, shares[strong])
				}
			}
		}
	}
}
