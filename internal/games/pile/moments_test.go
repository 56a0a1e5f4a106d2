package pile

import (
	"testing"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
)

func TestDemoPlaysByTheRulesAndShowsWhatATwistForbids(t *testing.T) {
	for _, c := range []struct {
		twist engine.Twist
		takes []int
		most  int
		tried int
	}{
		{most: 3}, {most: 9}, {most: 2}, {takes: []int{1, 3, 4}, most: 4, tried: 2},
		{twist: engine.NoCopy, most: 3, tried: 2}, {twist: engine.NoCopy, most: 2, tried: 2},
		{twist: engine.Double, most: 9, tried: 3}, {twist: engine.Double, takes: []int{1, 3, 4}, most: 4, tried: 3},
	} {
		for _, kind := range []engine.Game{engine.Coins, engine.Bomb} {
			rules := engine.DefaultRules(kind)
			rules.Twist, rules.Takes, rules.Max, rules.Pile = c.twist, c.takes, c.most, 0
			turns := demoTurns(rules)
			for _, b := range turns {
				rules.Pile += b.take
			}
			state := engine.State{Left: rules.Pile, Turn: turns[0].seat}
			for _, b := range turns {
				if rules.Check(state, engine.Move{Take: b.take}) != nil ||
					rules.Check(state, engine.Move{Take: b.tried}) == nil {
					t.Fatalf("%+v: %+v breaks the rules", c, b)
				}
				state = rules.After(state, engine.Move{Take: b.take})
			}
			if turns[1].tried != c.tried || !state.Over() || state.Winners[0] != 0 {
				t.Errorf("%+v: %+v ends in %+v", c, turns, state)
			}
		}
	}
}

func TestOnlyACoinThatMustBeTheLastIsJewelled(t *testing.T) {
	for _, c := range []struct {
		state engine.State
		want  int
	}{
		{engine.State{Left: 21}, 0}, {engine.State{Left: 4, Piles: []int{0, 4, 0}}, 1},
		{engine.State{Left: 5, Piles: []int{1, 4, 0}}, -1}, {engine.State{Piles: []int{0, 0}}, -1},
	} {
		if pile, known := lastPile(c.state); known != (c.want >= 0) || known && pile != c.want {
			t.Errorf("%+v: pile %d, %v", c.state, pile, known)
		}
	}
}

func TestNervesFollowTheCountAlone(t *testing.T) {
	b := Bomb().Board(engine.DefaultRules(engine.Bomb))
	for left := 1; left <= 22; left++ {
		for seat := range engine.Seat(2) {
			if got := b.Seat(table.Snapshot{State: engine.State{Left: left}}, seat).Nervous; got != (left <= 6) {
				t.Errorf("with %d left, seat %d is nervous: %v", left, seat, got)
			}
		}
	}
}

func TestAGameBetweenPeopleIsToldInBrief(t *testing.T) {
	rules := engine.DefaultRules(engine.Bomb)
	rules.Level, rules.Names, rules.Pile, rules.Piles = engine.Human, []string{"Mike", "Joe"}, 3, []int{1, 2}
	match, err := engine.NewMatch(rules, "1")
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range []engine.Move{{Pile: 1, Take: 2}, {Take: 1}} {
		if _, err := match.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	judged := Bomb().Coach(rules).Judge(match, 0)
	got := lang.English().Say(lang.Details(judged.Brief, judged.Leaves,
		voice{rules, bombWords()}.Epilogue(match.State())))
	if got != "B2 · 1·0 · BOOM! Joe set the bomb off." {
		t.Errorf("got %q", got)
	}
}
