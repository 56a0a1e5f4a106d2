package journey

import (
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func TestEveryCardIsFoundAtAStopInOrderAndItsModelIsWon(t *testing.T) {
	stops, last := Stops(), -1
	for _, card := range Cards() {
		place := slices.IndexFunc(stops, func(stop Stop) bool { return stop.Slug == card.Stop })
		if place <= last {
			t.Errorf("%s is no stop, or is out of order", card.Stop)
		}
		last = place
		end := card.Model().State()
		if won := end.Over() && slices.Equal(end.Winners, []engine.Seat{engine.You}); won == (card.Trick == trick.Crowd) {
			t.Errorf("the game of %s ends as %+v", card.Stop, end)
		}
	}
	if stops[len(stops)-1].Slug != FinalDuel {
		t.Errorf("the Journey does not end at %s", FinalDuel)
	}
}

func TestTheFiguresOnCardsAreTheSolvers(t *testing.T) {
	for slug, c := range map[Slug]struct {
		rule  string
		traps []int
	}{
		"next-trap":      {"Taking up to 3, leave them 4 or 8, and they are trapped.", []int{4, 8}},
		"beat-perfect":   {"Taking up to 3, leave a trap, then make each round add up to 4.", []int{4, 8, 12}},
		"take-four":      {"Taking up to 4, leave a trap, then make each round add up to 5.", []int{5, 10, 15}},
		"defuse-perfect": {"Make the same rounds, but leave the last pebble for them.", []int{1, 5, 9, 13}},
		"no-skill":       {"If every take is odd, whoever starts on an odd pile wins.", []int{2, 4, 6, 8}},
		"long-beat":      {"With takes of 1, 3 or 4, the traps repeat every 7.", []int{2, 7, 9, 14, 16}},
		"growing-gaps":   {"Two traps add up to the next: 2, 3, 5, 8, 13.", []int{2, 3, 5, 8, 13}},
	} {
		card := Cards()[slices.IndexFunc(Cards(), func(card Card) bool { return card.Stop == slug })]
		if rule, traps := lang.English().Say(card.Rule), card.model.Traps(); rule != c.rule || !slices.Equal(traps, c.traps) {
			t.Errorf("%s says %q, and its traps are %v", slug, rule, traps)
		}
	}
}

func TestTheDieThatJustFitsIsTheFastest(t *testing.T) {
	dice := allDice(7).Dice
	picker := engine.MustPicker(dice)
	for _, faces := range dice {
		if fastest := picker.Fastest(faces + 1); fastest != faces {
			t.Errorf("needing %d, the fastest is the d%d", faces, fastest)
		}
	}
}

func TestAStopIsNamedByItsIslandAndPlace(t *testing.T) {
	for number, want := range map[int]string{1: "Coins 1", 13: "Coins 7", 12: "Dice 1", 16: "Dice 2", 56: "The Tower 7"} {
		if got := lang.English().Say(StopName(number)); got != want {
			t.Errorf("stop %d is called %q, want %q", number, got, want)
		}
	}
}
