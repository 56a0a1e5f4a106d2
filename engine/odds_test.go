package engine

import (
	"fmt"
	"math"
	"testing"
)

func oddsIn(t fataler, faces int, state State) Odds {
	t.Helper()
	table, err := NewOddsTable(Die{faces})
	if err != nil {
		t.Fatal(err)
	}
	odds, err := table.Odds(state)
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func position(turn Seat, points ...int) State {
	state := State{Turn: turn}
	for _, p := range points {
		state.Players = append(state.Players, Player{Points: p})
	}
	return state
}

func TestKnownOdds(t *testing.T) {
	for _, c := range []struct {
		faces int
		state State
		want  string
	}{
		{8, position(0, 50, 50, 50), "[0.3594 0.3594 0.3594] 0.0760 13.12"},
		{1, position(0, 50, 50), "[1.0000 1.0000] 1.0000 49.00"},
		{1, position(1, 49, 51), "[1.0000 0.0000] 0.0000 49.00"},
		{6, position(1, 1, 4), "[1.0000 0.1667] 0.1667 1.00"},
		{6, position(2, 1, 4, 8), "[1.0000 0.0000 0.0000] 0.0000 1.00"},
	} {
		odds := oddsIn(t, c.faces, c.state)
		if got := fmt.Sprintf("%.4f %.4f %.2f", odds.Win, odds.Tie, odds.Rounds); got != c.want {
			t.Errorf("d%d %+v: got %s, want %s", c.faces, c.state, got, c.want)
		}
	}
}

func TestOddsMatchSimulation(t *testing.T) {
	if testing.Short() {
		t.Skip("it simulates 45,000 games")
	}
	for _, c := range []struct {
		rules Rules
		rolls []int
		games int
	}{
		{diceRules(6, 12, "A", "B", "C"), []int{6, 1, 3, 2}, 20000},
		{diceRules(2, 9, "A", "B"), []int{2}, 20000},
		{diceRules(20, 50, "A", "B", "C", "D", "E"), []int{20, 20, 1}, 5000},
		{diceRules(1000, 100, "A", "B", "C", "D", "E"), []int{999, 5}, 400},
	} {
		var exact Odds
		wins := make([]float64, len(c.rules.Names))
		var ties, rounds, squares float64
		for game := range c.games {
			match := start(t, c.rules, fmt.Sprint(game), c.rolls...)
			for range c.rolls {
				advance(t, match, 0)
			}
			from := match.State()
			if game == 0 {
				exact = oddsIn(t, c.rules.Faces, from)
			}
			end := playOut(t, match).State()
			for _, seat := range end.Winners {
				wins[seat]++
			}
			length := float64(end.Round - from.Round + 1)
			ties, rounds, squares = ties+min(float64(len(end.Winners)-1), 1), rounds+length, squares+length*length
		}
		n := float64(c.games)
		near := func(what string, sum, want, variance float64) {
			if math.Abs(sum/n-want) > 4*math.Sqrt(variance/n) {
				t.Errorf("d%d %s: simulated %.4f, exact %.4f", c.rules.Faces, what, sum/n, want)
			}
		}
		for seat, want := range exact.Win {
			near("win", wins[seat], want, want*(1-want))
		}
		near("tie", ties, exact.Tie, exact.Tie*(1-exact.Tie))
		near("rounds", rounds, exact.Rounds, squares/n-rounds*rounds/n/n)
	}
}

// The odds before a roll must be the mean of the odds after it. This holds the
// closed-form tail to far more digits than a simulation can.
func TestOddsAreTheMeanOverTheNextRoll(t *testing.T) {
	for _, faces := range []int{1, 2, 3, 4, 7, 12, 49, 50, 51, 100, 333, 1000} {
		table, err := NewOddsTable(Die{faces})
		if err != nil {
			t.Fatal(err)
		}
		before, _ := table.Odds(position(1, 100, 3, 37))
		mean := 0.0
		for roll := 1; roll <= faces; roll++ {
			after, err := table.Odds(position(2, 100, Die{faces}.move(3, roll), 37))
			if err != nil {
				t.Fatal(err)
			}
			mean += after.Win[1] / float64(faces)
		}
		if math.Abs(mean-before.Win[1]) > 1e-8 || len(table.unfinished) > 500 {
			t.Errorf("d%d: %.10f before, %.10f after, from %d rows", faces, before.Win[1], mean, len(table.unfinished))
		}
	}
}

// BenchmarkOdds includes solving the die, which a game does only once.
func BenchmarkOdds(b *testing.B) {
	for _, faces := range []int{6, 20, 1000} {
		b.Run(fmt.Sprint("d", faces), func(b *testing.B) {
			for b.Loop() {
				oddsIn(b, faces, position(2, 50, 43, 12, 7, 30))
			}
		})
	}
}
