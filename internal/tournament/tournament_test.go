package tournament

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func checkDraw(t *testing.T, entrants, count int) {
	t.Helper()
	rounds := Pair(entrants, count)
	met, lead, rests := map[Game]bool{}, make([]int, entrants), make([]int, entrants)
	for _, round := range rounds {
		placed := make([]int, entrants)
		if round.Resting != Nobody {
			placed[round.Resting]++
			rests[round.Resting]++
		}
		for _, game := range round.Games {
			met[Game{min(game.Starter, game.Second), max(game.Starter, game.Second)}] = true
			placed[game.Starter]++
			placed[game.Second]++
			lead[game.Starter]++
			lead[game.Second]--
		}
		if slices.Min(placed) != 1 || slices.Max(placed) != 1 {
			t.Fatalf("%d entrants: not everyone is once in %v", entrants, round)
		}
	}
	switch {
	case len(rounds) != count || len(met) != count*(entrants/2):
		t.Errorf("%d entrants, %d rounds: %d rounds with %d different games", entrants, count, len(rounds), len(met))
	case count == AllMeet(entrants) && len(met) != entrants*(entrants-1)/2:
		t.Errorf("%d entrants do not all meet", entrants)
	case slices.Max(rests) > 1:
		t.Errorf("%d entrants, %d rounds: the rests are %v", entrants, count, rests)
	case slices.Min(lead) < -1 || slices.Max(lead) > 1:
		t.Errorf("%d entrants, %d rounds: starts less replies are %v", entrants, count, lead)
	}
}

func TestEveryDrawThatCanBeAskedForIsFair(t *testing.T) {
	for entrants := FewestEntrants; entrants <= MostEntrants; entrants++ {
		checkDraw(t, entrants, UsualRounds(entrants))
		for rounds := 1; rounds <= MostRounds(entrants); rounds++ {
			checkDraw(t, entrants, rounds)
		}
	}
}

func TestLargerDrawsAreFair(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	for range 100 {
		entrants := FewestEntrants + random.IntN(100)
		checkDraw(t, entrants, 1+random.IntN(AllMeet(entrants)))
		checkDraw(t, entrants, AllMeet(entrants))
	}
}
