package race

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
)

func TestSharesAreRoundedTrulyAndTreatEqualsAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		solved, err := engine.NewOddsTable(engine.Die{Faces: 2 + random.IntN(20)})
		if err != nil {
			t.Fatal(err)
		}
		state, spread := engine.State{Round: 1}, 1+random.IntN(30)
		for range 2 + random.IntN(engine.MaxPlayers-1) {
			state.Players = append(state.Players, engine.Player{Points: 31 - random.IntN(spread)})
		}
		odds, err := solved.Odds(state)
		if err != nil {
			t.Fatal(err)
		}
		shares, total := newShares(odds), 0
		whole := !slices.ContainsFunc(shares, func(s share) bool { return s.tenths%10 != 0 })
		for _, s := range shares {
			total += s.tenths
			if off := math.Abs(s.chance*1000 - float64(s.tenths)); off > 5.001 || !whole && off > 0.501 {
				t.Fatalf("a figure is not the nearest in %+v", shares)
			}
			for _, other := range shares {
				if !s.tie && !other.tie && math.Abs(s.chance-other.chance) < 1e-12 && s.tenths != other.tenths {
					t.Fatalf("equal chances differ in %+v", shares)
				}
			}
		}
		if off := max(total-1000, 1000-total); off > len(shares)/2 {
			t.Fatalf("%+v add up to %d tenths", shares, total)
		}
	}
}

func TestFiguresClaimNoFalseCertainty(t *testing.T) {
	for want, odds := range map[string]engine.Odds{
		">99%, <1%, 0%":      {Alone: []float64{0.998, 0.002}},
		"100%, 0%, 0%":       {Alone: []float64{1, 0}},
		"47.4%, 47.4%, 5.2%": {Alone: []float64{0.474, 0.474}, Tie: 0.052},
		"18.5%, 18.5%, 18.5%, 18.5%, 18.5%, 7.5%": {Alone: []float64{0.185, 0.185, 0.185, 0.185, 0.185}, Tie: 0.075},
	} {
		if got := lang.English().Say(lang.Series(lang.Each(newShares(odds), share.figure)...)); got != want {
			t.Errorf("the figures are %q, want %q", got, want)
		}
	}
}

func TestThreePlayersOpeningOdds(t *testing.T) {
	rules := pickingRules(50)
	rules.Names = []string{"Ann", "Bo", "Cy"}
	match, err := engine.NewMatch(rules, "any")
	if err != nil {
		t.Fatal(err)
	}
	figures := lang.Each(newShares(newForecast(match).all(0)), share.figure)
	if got := lang.English().Say(lang.Series(figures...)); got != "28.5%, 28.5%, 28.5%, 14.6%" {
		t.Errorf("the figures are %q", got)
	}
}

func TestOnlyOneWhoIsBehindARivalInReachIsNervous(t *testing.T) {
	for points, want := range map[[2]int]bool{{30, 21}: true, {30, 22}: false, {5, 9}: false, {9, 1}: true} {
		state := engine.State{Players: []engine.Player{{Points: points[0]}, {Points: points[1]}}}
		if got := nervous(pickingRules(50), state, 0); got != want {
			t.Errorf("on %v, nervous is %v", points, got)
		}
	}
}

func TestTheDemoKeepsTheRules(t *testing.T) {
	points := demoStart
	for _, r := range demoRolls(pickingRules(50), game.DemoTime) {
		want := points - r.Number
		if want < 1 {
			want = points + r.Number
		}
		if r.From != points || r.To != want || r.Number > r.Faces || r.now < r.arrived+crownTime {
			t.Errorf("from %d it shows %+v", points, r)
		}
		points = r.To
	}
	if points != 1 {
		t.Errorf("it ends on %d", points)
	}
}
