package engine

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const offeredDice = "dice dice=4,6,8,12,20"

func TestKnownFastestDiceAndOdds(t *testing.T) {
	rules := rulesOf(t, offeredDice)
	picker := MustPicker(rules.Dice)
	for points := 2; points <= MaxStart; points++ {
		place, _ := slices.BinarySearch([]int{5, 7, 10, 17}, points)
		if got := picker.Fastest(points); got != rules.Dice[place] {
			t.Errorf("on %d the fastest is d%d, want d%d", points, got, rules.Dice[place])
		}
	}
	table, err := rules.OddsTable()
	if err != nil {
		t.Fatal(err)
	}
	odds, err := table.Odds(position(0, 7, 18))
	got := fmt.Sprintf("%.3f %.3f %.2f %.4f %.4f", picker.Rolls(50, 20), MustPicker([]int{6}).Rolls(50, 6),
		picker.Rolls(10, 8), odds.Alone, odds.Tie)
	if want := "9.365 20.711 5.79 [0.6020 0.3138] 0.0841"; err != nil || got != want {
		t.Errorf("got %s, %v, want %s", got, err, want)
	}
}

func TestOneDieHasAnAverageToo(t *testing.T) {
	if steady, slow := MustPicker([]int{1}).Rolls(50, 1), MustPicker([]int{1000}).Rolls(50, 1000); steady != 49 ||
		slow < 1000 || slow > 2000 {
		t.Errorf("a d1 takes %g rolls and a d1000 %g", steady, slow)
	}
}

// Only the true averages are each 1 more than the best mean over the next roll.
func TestNoDieIsFasterThanTheFastest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice := rapid.SliceOfNDistinct(rapid.IntRange(2, 100), 2, maxDice, rapid.ID).Draw(t, "dice")
		picker := MustPicker(dice)
		for points := 2; points < len(picker.rolls); points++ {
			fastest := picker.Fastest(points)
			for _, faces := range dice {
				extra := picker.Rolls(points, faces) - picker.rolls[points]
				if extra < -1e-6 || faces == fastest && extra > 1e-6 || faces < fastest && extra < 1e-10 {
					t.Fatalf("on %d, d%d takes %g more than d%d", points, faces, extra, fastest)
				}
			}
		}
	})
}

func TestPickedOddsMatchSimulation(t *testing.T) {
	const games = 5000
	rules := rulesOf(t, offeredDice+" start=25 computers=2 level=perfect players=Ann")
	picker := MustPicker(rules.Dice)
	var tie, alone, rounds float64
	for seed := range games {
		match := start(t, rules, fmt.Sprint(seed))
		match.picker = picker
		for state := match.State(); !state.Over(); state = match.State() {
			advance(t, match, 1+slices.Index(rules.Dice, picker.Fastest(state.Players[0].Points)))
		}
		end := match.State()
		rounds += float64(end.Round) / games
		if len(end.Winners) > 1 {
			tie += 1.0 / games
		} else if end.Winners[0] == 0 {
			alone += 1.0 / games
		}
	}
	odds, err := picker.table.Odds(position(0, 25, 25, 25))
	if err != nil || math.Abs(odds.Tie-tie) > 0.02 || math.Abs(odds.Alone[0]-alone) > 0.02 ||
		math.Abs(odds.Rounds-rounds) > 0.1 {
		t.Errorf("computed %+v, %v; played %.3f ties, %.3f alone, %.2f rounds", odds, err, tie, alone, rounds)
	}
}

func TestHowRobotsPick(t *testing.T) {
	for rules, want := range map[string]int{
		"start=12": 8, "start=13": 12, "start=3": 4, "start=12 level=perfect": 12, "start=18 level=perfect": 20,
	} {
		match := start(t, rulesOf(t, offeredDice+" computers=1 players=jinx "+rules), "")
		advance(t, match, 1)
		name := "Pip" // since a person has taken Jinx
		if match.Rules().Level == Perfect {
			name = "Overlord"
		}
		if step := advance(t, match, 0); step.Faces != want || match.State().Players[1].Name != name {
			t.Errorf("%s: %s picked d%d, want d%d", rules, match.State().Players[1].Name, step.Faces, want)
		}
	}
}

func TestARollDependsOnlyOnTheSeedItsPlaceAndTheDie(t *testing.T) {
	picked := map[int]bool{}
	for seed := range 20 {
		match := playOut(t, start(t, rulesOf(t, offeredDice+" computers=2 level=easy players=Ann"), fmt.Sprint(seed)))
		for i, step := range match.steps {
			picked[step.Faces] = true
			if step.Number != match.chance.seeded(i, step.Faces) {
				t.Fatalf("roll %d is not the seed's:\n%s", i, match.Record())
			}
		}
	}
	if len(picked) != 5 {
		t.Errorf("easy robots picked only %v", picked)
	}
}

func TestGivenRollsWithSeveralDice(t *testing.T) {
	match := start(t, rulesOf(t, offeredDice), "", 7)
	for _, c := range [][2]int{{8, 7}, {4, 4}, {20, 7}} {
		if step, err := match.Play(Move{Die: c[0]}); err != nil || step.Number != c[1] {
			t.Errorf("d%d gave %d, %v", c[0], step.Number, err)
		}
		match.Undo()
	}
}

func BenchmarkPicker(b *testing.B) {
	for _, dice := range [][]int{{4, 6, 8, 12, 20}, {95, 96, 97, 98, 99, 100}} {
		b.Run(listText(dice), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				MustPicker(dice)
			}
		})
	}
}
