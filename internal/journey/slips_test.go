package journey

import (
	"testing"

	"lastone/engine"
)

func TestEachKindOfDailyPuzzleHasItsIsland(t *testing.T) {
	for day, want := range map[string][DailyCount]string{
		"2026-12-25": {"coins", "bomb", "dice", "odd", "tower"},
		"2028-02-29": {"bomb", "coins", "odd", "laws", "tower"},
		"1969-12-31": {"bomb", "coins", "piles", "odd", "tower"},
	} {
		for place, puzzle := range Daily(day) {
			if got := puzzle.Island().Word; got != want[place] {
				t.Errorf("%s is from %s, want %s", spell(puzzle), got, want[place])
			}
		}
	}
}

func TestASlipFarFromTheEndNeedsItsTrick(t *testing.T) {
	for _, c := range []struct {
		rules engine.Rules
		near  bool
	}{
		{pile(coins, 7, 3), true}, {pile(coins, 10, 3), false}, {pile(bomb, 8, 3), true}, {pile(bomb, 11, 3), false},
		{withPiles(coins, 1, 4), true}, {withPiles(coins, 3, 5, 4), false},
	} {
		match, err := engine.NewMatch(c.rules, "slip")
		for err == nil && !match.State().Over() {
			_, err = match.Play(match.Legal()[0])
			_, _ = match.Reply() // there is none once the game is over
		}
		_, asNewcomer := SlipInGame(match, engine.You, nil)
		state, found := SlipInGame(match, engine.You, map[Slug]int{cardFor(c.rules).Stop: 1})
		if err != nil || asNewcomer != c.near || !found || state.Left != c.rules.Pile {
			t.Errorf("%+v: a newcomer's slip: %t; with the trick: %t at %d; %v", c.rules, asNewcomer, found, state.Left, err)
		}
	}
}
