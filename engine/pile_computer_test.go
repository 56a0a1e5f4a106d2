package engine

import "testing"

// everyGame visits each finished game that the person's choices can lead to.
func everyGame(t *testing.T, match *Match, visit func(*Match)) {
	t.Helper()
	switch state := match.State(); {
	case state.Over():
		visit(match)
	case state.Turn == Computer:
		advance(t, match, 0)
		everyGame(t, match, visit)
	default:
		for take := 1; take <= min(match.rules.Max, state.Left); take++ {
			fork := match.Fork(match.Len())
			advance(t, fork, take)
			everyGame(t, fork, visit)
		}
	}
}

func eachHouseRule(game Game, level Level, visit func(Rules)) {
	for most := MinMax; most <= MaxMax; most++ {
		for pile := MinPile; pile <= MaxPile; pile++ {
			visit(Rules{Game: game, Level: level, Pile: pile, Max: most, First: Computer})
		}
	}
}

func TestNormalBombHas324GamesAndLoses81(t *testing.T) {
	games, wins := 0, 0
	everyGame(t, start(t, DefaultRules(Bomb), ""), func(match *Match) {
		games++
		if match.State().Winners[0] == You {
			wins++
		}
	})
	if games != 324 || wins != 81 {
		t.Errorf("the person wins %d of %d games, want 81 of 324", wins, games)
	}
}

// fewestMoves searches for the shortest game in which the computer takes the
// last pebble. It gives the length by pebbles left, for the person to move and
// for the computer to move, when the computer picks among choices(left).
func fewestMoves(most int, choices func(left int) (low, high int)) (computer [MaxPile + 1]int) {
	const never = 1000
	var person [MaxPile + 1]int
	computer[0] = never
	for left := 1; left <= MaxPile; left++ {
		person[left], computer[left] = never, never
		low, high := choices(left)
		for take := 1; take <= min(most, left); take++ {
			person[left] = min(person[left], 1+computer[left-take])
			if take >= low && take <= high {
				computer[left] = min(computer[left], 1+person[left-take])
			}
		}
	}
	return computer
}

func TestEasyBombLosesFastestAndNeverLeavesOne(t *testing.T) {
	for most := MinMax; most <= MaxMax; most++ {
		best := fewestMoves(most, func(int) (int, int) { return 1, most })
		easy := fewestMoves(most, func(left int) (int, int) {
			return easyBombTake(left, most), easyBombTake(left, most)
		})
		if easy != best {
			t.Errorf("max %d: easy needs %v moves, the fastest %v", most, easy, best)
		}
	}
	eachHouseRule(Bomb, Easy, func(rules Rules) {
		if step := advance(t, start(t, rules, ""), 0); step.To == 1 {
			t.Errorf("%+v: easy left 1", rules)
		}
	})
}

func TestComputerTakes(t *testing.T) {
	for _, c := range []struct {
		game  Game
		level Level
		takes map[int]int // by pieces left, with a largest take of 3
	}{
		{Coins, Easy, map[int]int{2: 1, 3: 2, 4: 3, 21: 3}},
		{Bomb, Easy, map[int]int{2: 2, 3: 3, 4: 1, 5: 1, 6: 2, 7: 3, 22: 3}},
		{Bomb, Normal, map[int]int{2: 1, 4: 3, 5: 1, 22: 1}},
		{Coins, Perfect, map[int]int{3: 3, 20: 1, 23: 3}},
		{Coins, Tricky, map[int]int{11: 3, 12: 1, 13: 2}}, // 13 is above 12, so it draws the scripted 2
		{Bomb, Tricky, map[int]int{12: 3, 14: 2}},
	} {
		for left, want := range c.takes {
			rules := Rules{Game: c.game, Level: c.level, Pile: left, Max: 3, First: Computer}
			if got := advance(t, start(t, rules, "", 2), 0).Taken(); got != want {
				t.Errorf("%s %s with %d left takes %d, want %d", c.level, c.game, left, got, want)
			}
		}
	}
}

func TestSolverMatchesClosedForm(t *testing.T) {
	for game, spare := range map[Game]int{Coins: 0, Bomb: 1} {
		eachHouseRule(game, Perfect, func(rules Rules) {
			solver := MustSolver(rules)
			for left := 1; left <= rules.Pile; left++ {
				want := (left - spare) % (rules.Max + 1)
				if take, ok := solver.WinningTake(left); take != want || ok != (want > 0) {
					t.Fatalf("%+v with %d left: take %d, %v; want %d", rules, left, take, ok, want)
				}
			}
		})
	}
}

func TestPerfectWinsWheneverItCan(t *testing.T) {
	for _, game := range []Game{Coins, Bomb} {
		eachHouseRule(game, Perfect, func(rules Rules) {
			solver := MustSolver(rules)
			if _, ok := solver.WinningTake(rules.Pile); !ok || rules.Pile > 4*(rules.Max+1) {
				return
			}
			everyGame(t, start(t, rules, ""), func(match *Match) {
				if _, turned := solver.TurningPoint(match); turned || match.State().Winners[0] != Computer {
					t.Fatalf("perfect slipped:\n%s", match.Record())
				}
			})
		})
	}
}

func TestReview(t *testing.T) {
	match, err := ParseRecord("lastone 1\ngame coins\ntake 3 3 3 3 3 2 1 1 2\nend")
	if err != nil {
		t.Fatal(err)
	}
	solver := MustSolver(match.Rules())
	want := []Verdict{GaveAway, GaveAway, KeptWin, NoWin, GaveAway, KeptWin, NoWin, GaveAway, KeptWin}
	for i, verdict := range want {
		if got := solver.Judge(match.Step(i)); got != verdict {
			t.Errorf("move %d is judged %d, want %d", i, got, verdict)
		}
	}
	if move, ok := solver.TurningPoint(match); !ok || move != 7 {
		t.Errorf("turning point %d, %v; want 7", move, ok)
	}
}
