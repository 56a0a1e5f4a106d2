package journey

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lastone/engine"
)

const courseSeeds = 60

func courseStops() (stops []Stop) {
	for _, island := range Islands() {
		stops = append(stops, island.Stops...)
	}
	return stops
}

func freshFor(stop Stop, seed int) []Activity {
	return stop.Fresh(rand.New(rand.NewPCG(uint64(seed), uint64(stop.Number))))
}

// eachCourseActivity visits every stop's own activities, and its fresh ones for many seeds.
func eachCourseActivity(t *testing.T, check func(t *testing.T, activity Activity)) {
	for _, stop := range courseStops() {
		t.Run(string(stop.Slug), func(t *testing.T) {
			activities := slices.Clone(stop.Activities)
			for seed := range courseSeeds {
				activities = append(activities, freshFor(stop, seed)...)
			}
			for _, activity := range activities {
				check(t, activity)
				if t.Failed() {
					t.Fatalf("in kind %d of %+v", activity.Kind, activity.Rules)
				}
			}
		})
	}
}

func tableOf(t *testing.T, activity Activity) *engine.Match {
	t.Helper()
	for i := range activity.Cast {
		activity.Rules.Names = append(activity.Rules.Names, fmt.Sprint("runner ", i))
	}
	match, err := engine.NewMatch(activity.Rules, "course", activity.Rolls...)
	if err != nil {
		t.Fatal(err)
	}
	for range activity.Rolls {
		if _, err := match.Roll(); err != nil {
			t.Fatal(err)
		}
	}
	return match
}

// beatsRobot searches for a win against the robot's real replies, trying the solver's takes first.
func beatsRobot(match *engine.Match, solver *engine.Solver) bool {
	if state := match.State(); !state.Over() && state.Turn == engine.Computer {
		_, _ = match.Reply()
	}
	if state := match.State(); state.Over() {
		return state.Winners[0] == engine.You
	}
	moves := solver.Winning(match.State())
	if match.Rules().Level != engine.Perfect {
		moves = append(moves, match.Legal()...)
	}
	return slices.ContainsFunc(moves, func(move engine.Move) bool {
		next := match.Fork(match.Len())
		_, err := next.Play(move)
		return err == nil && beatsRobot(next, solver)
	})
}

func takesOf(rules engine.Rules) []int {
	takes := slices.Clone(rules.Takes)
	for take := 1; len(rules.Takes) == 0 && take <= rules.Max; take++ {
		takes = append(takes, take)
	}
	return takes
}

// answersFor lists the answers to a take that lead from every trap to another, or to the last coin.
func answersFor(rules engine.Rules, take int) []int {
	traps := engine.MustSolver(rules).Traps()
	return slices.DeleteFunc(takesOf(rules), func(answer int) bool {
		return rules.Twist == engine.NoCopy && answer == take || slices.ContainsFunc(traps, func(trap int) bool {
			left := trap - take - answer
			return trap > take && !slices.Contains(traps, left) && (left != 0 || rules.Game == bomb)
		})
	})
}

func chancesOf(t *testing.T, activity Activity) []float64 {
	table, _ := activity.Rules.OddsTable()
	odds, err := table.Odds(tableOf(t, activity).State())
	if err != nil {
		t.Fatal(err)
	}
	return odds.Win
}

func checkClearAnswer(t *testing.T, activity Activity) {
	switch rules := activity.Rules; activity.Kind {
	default:
		if chances := slices.Sorted(slices.Values(chancesOf(t, activity))); chances[len(chances)-1] <
			chances[len(chances)-2]+0.02 {
			t.Errorf("no clear leader in %.3f", chances)
		}
	case Pick:
		if margin := pickMargin(engine.MustPicker(rules.Dice), rules); margin < clearPick {
			t.Errorf("the fastest die saves only %.3f rolls", margin)
		}
	}
}

func checkMarks(t *testing.T, activity Activity) {
	traps := activity.Traps()
	if len(traps) == 0 || activity.Rules.Pile > 22 {
		t.Errorf("the traps are %v", traps)
	}
}

func solveCourseActivity(t *testing.T, activity Activity) {
	rules, match := activity.Rules, tableOf(t, activity)
	if rules.Game != engine.Dice && (rules.Level == engine.Tricky || rules.Level == engine.Normal &&
		rules.Game == coins) {
		t.Error("the robot takes by chance")
	}
	switch activity.Kind {
	case Win, Start:
		if activity.Kind == Start && isTrap(rules) {
			activity.Rules.First = engine.Computer
		}
		if !beatsRobot(tableOf(t, activity), engine.MustSolver(rules)) {
			t.Error("it cannot be won")
		}
		if activity.Kind == Win && rules.Level > engine.Human && winnable(rules) {
			t.Error("the habit is not needed")
		}
	case Mark:
		checkMarks(t, activity)
	case Teach:
		for _, take := range takesOf(rules) {
			if winnable(rules) || len(answersFor(rules, take)) == 0 {
				t.Errorf("no answer to %d always wins", take)
			}
		}
	case Predict:
		if activity.Needed < 3 || rules.Pile < 2*rules.Max*(activity.Needed+1) {
			t.Errorf("no room for %d guesses", activity.Needed)
		}
	case Guess, Crowd, Pick:
		checkClearAnswer(t, activity)
	case Watch, Race:
		if len(match.Legal()) < 2 {
			t.Error("there is nothing to choose")
		}
	}
}

func TestEveryActivityOfTheCourseCanBeSolved(t *testing.T) {
	eachCourseActivity(t, solveCourseActivity)
}

func TestStopsKeepTheirNumbersAndSlugs(t *testing.T) {
	want := []int{1, 2, 3, 4, 5, 6, 13, 7, 8, 9, 10, 11, 14, 15, 12}
	for number := 16; number <= StopCount; number++ {
		want = append(want, number)
	}
	var numbers []int
	slugs := map[Slug]int{}
	for i, stop := range courseStops() {
		numbers, slugs[stop.Slug] = append(numbers, stop.Number), stop.Number
		if stop.IsDuel() != (i%StopsPerIsland == StopsPerIsland-1) {
			t.Errorf("%s: a duel is the last stop of its island, and no other is", stop.Slug)
		}
	}
	if !slices.Equal(numbers, want) || len(slugs) != StopCount {
		t.Errorf("%d slugs, and the numbers %v", len(slugs), numbers)
	}
	for i, slug := range []Slug{"last-coin", "five-to-seven", "next-trap", "coin-traps", "beat-perfect", "take-four",
		"last-pebble", "six-to-eight", "bomb-traps", "defuse-perfect", "catch-the-flaw", "who-leads"} {
		if slugs[slug] != i+1 {
			t.Errorf("%s is stop %d", slug, slugs[slug])
		}
	}
}

func TestFreshTasksVaryWithLuckAlone(t *testing.T) {
	for _, stop := range courseStops() {
		first, varies := freshFor(stop, 0), false
		if !slices.EqualFunc(first, freshFor(stop, 0), Activity.samePosition) {
			t.Errorf("%s: equal luck gave other activities", stop.Slug)
		}
		for seed := range courseSeeds {
			activities := freshFor(stop, seed)
			varies = varies || !slices.EqualFunc(first, activities, Activity.samePosition)
			if len(activities) == 0 || len(activities) != len(first) {
				t.Fatalf("%s: %d activities, and then %d", stop.Slug, len(first), len(activities))
			}
		}
		if !varies {
			t.Errorf("%s: always the same activities", stop.Slug)
		}
	}
}

func TestDuelsMixTrapsWithOtherStarts(t *testing.T) {
	for _, island := range Islands() {
		for seed := range courseSeeds {
			kinds, traps := map[Kind]int{}, 0
			activities := freshFor(island.Stops[StopsPerIsland-1], seed)
			for _, activity := range activities {
				kinds[activity.Kind]++
				if activity.Kind == Start && isTrap(activity.Rules) {
					traps++
				}
			}
			if island.Word == "dice" && kinds[Race] != 3 || island.Word != "dice" && (kinds[Start] != 3 || traps%3 == 0) {
				t.Fatalf("%s: kinds %v, with %d traps", island.Word, kinds, traps)
			}
			if last := activities[2]; island.Word == "tower" && (!slices.Equal(last.Rules.Piles, []int{1, 3, 5, 7}) ||
				last.Rules.Game != bomb || last.Rules.Level != engine.Perfect) {
				t.Fatalf("the Journey ends with %+v", last.Rules)
			}
		}
	}
}
