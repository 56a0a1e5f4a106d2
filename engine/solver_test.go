package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// rulesOf reads a game and its parameters, as in "coins pile=3,4 twist=double".
func rulesOf(t fataler, text string) Rules {
	t.Helper()
	words := strings.Fields(text)
	game, _ := ParseGame(words[0])
	rules := DefaultRules(game)
	var given []string
	for _, setting := range words[1:] {
		word, value, _ := strings.Cut(setting, "=")
		i := slices.IndexFunc(game.Parameters(), func(p Parameter) bool { return p.Word == word })
		if err := game.Parameters()[i].Parse(&rules, value); err != nil {
			t.Fatal(err)
		}
		given = append(given, word)
	}
	rules, err := rules.Settled(given)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestKnownTraps(t *testing.T) {
	for text, want := range map[string]string{
		"coins pile=13 takes=1,2,4":        "3,6,9,12",
		"coins pile=11 takes=1,3,5":        "2,4,6,8,10",
		"coins pile=21 takes=1,3,4":        "2,7,9,14,16,21",
		"bomb pile=17 takes=1,3,4":         "1,3,8,10,15,17",
		"coins pile=16 twist=nocopy":       "5,10,15",
		"coins pile=33 twist=nocopy max=5": "7,13,20,26,33",
		"coins pile=20 twist=double":       "2,3,5,8,13",
		"coins pile=3,4":                   "",
	} {
		if got := listText(MustSolver(rulesOf(t, text)).Traps()); got != want {
			t.Errorf("%s: traps are %s, want %s", text, got, want)
		}
	}
}

func TestOddTakesLeaveNoChoiceThatMatters(t *testing.T) {
	rules := rulesOf(t, "coins pile=60 takes=1,3,5")
	solver := MustSolver(rules)
	for left := 1; left <= MaxPile; left += 2 {
		if state := (State{Left: left}); !slices.Equal(solver.Winning(state), takeAway{}.legal(rules, state)) {
			t.Errorf("some take from %d loses", left)
		}
	}
}

func TestBoutonsRule(t *testing.T) {
	for _, game := range []string{"coins", "bomb"} {
		solver := MustSolver(rulesOf(t, game+" pile=9,9,9,9 max=9"))
		for n := 1; n < 10_000; n++ {
			piles := []int{n / 1000, n / 100 % 10, n / 10 % 10, n % 10}
			trap := piles[0]^piles[1]^piles[2]^piles[3] == 0
			if game == "bomb" && slices.Max(piles) == 1 {
				trap = !trap
			}
			if winning := solver.Winning(State{Left: sum(piles), Piles: piles}); (len(winning) == 0) != trap {
				t.Fatalf("%s %v is won by %v", game, piles, winning)
			}
		}
	}
}

// plainMoves spells the rules out again, and shares no code with the engine.
func plainMoves(rules Rules, piles []int, last int) []Move {
	var fitting, allowed []Move
	for pile, size := range piles {
		for take := 1; take <= min(size, rules.Max); take++ {
			if rules.Takes != nil && !slices.Contains(rules.Takes, take) {
				continue
			}
			fitting = append(fitting, Move{Pile: pile, Take: take})
			copied := rules.Twist == NoCopy && take == last
			greedy := rules.Twist == Double && (last == 0 && take == sum(piles) || last > 0 && take > 2*last)
			if !copied && !greedy {
				allowed = append(allowed, Move{Pile: pile, Take: take})
			}
		}
	}
	if allowed == nil {
		return fitting
	}
	return allowed
}

func plainWinning(rules Rules, piles []int, last int, known map[[maxPiles + 1]int][]Move) []Move {
	key := [maxPiles + 1]int{last}
	copy(key[1:], piles)
	winning, ok := known[key]
	if ok {
		return winning
	}
	for _, move := range plainMoves(rules, piles, last) {
		after := slices.Clone(piles)
		after[move.Pile] -= move.Take
		if over := sum(after) == 0; over && rules.Game == Coins ||
			!over && plainWinning(rules, after, move.Take, known) == nil {
			winning = append(winning, move)
		}
	}
	known[key] = winning
	return winning
}

func drawPileRules(t *rapid.T) Rules {
	return drawRules(t, rapid.SampledFrom([]Game{Coins, Bomb}).Draw(t, "game"))
}

func TestSolverAndVerdictsMatchPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawPileRules(t)
		rules.Level = Human
		match, known := start(t, rules, ""), map[[maxPiles + 1]int][]Move{}
		rules = match.Rules()
		solver := MustSolver(rules)
		for state := match.State(); !state.Over(); state = match.State() {
			legal, winning := plainMoves(rules, state.piles(), state.Last),
				plainWinning(rules, state.piles(), state.Last, known)
			if got := solver.Winning(state); !slices.Equal(got, winning) {
				t.Fatalf("%+v is won by %v, not %v", state, winning, got)
			}
			if rules.Twisted() && !slices.Equal(match.Legal(), legal) {
				t.Fatalf("%+v allows %v, not %v", state, legal, match.Legal())
			}
			move, want := rapid.SampledFrom(legal).Draw(t, "move"), NoWin
			if slices.Contains(winning, move) {
				want = KeptWin
			} else if winning != nil {
				want = GaveAway
			}
			step, err := match.Play(move)
			if err != nil || solver.Judge(step) != want {
				t.Fatalf("%+v in %+v: %v, want verdict %d", move, state, err, want)
			}
		}
	})
}

func TestSolverAnswersBeyondItsOwnPiles(t *testing.T) {
	solver := MustSolver(rulesOf(t, "coins pile=1,2 max=9"))
	if got := solver.Winning(State{Left: 15, Piles: []int{3, 5, 7}}); !slices.Equal(got,
		[]Move{{Take: 1}, {Pile: 1, Take: 1}, {Pile: 2, Take: 1}}) {
		t.Errorf("3, 5, 7 is won by %v", got)
	}
	for _, state := range []State{{}, {Left: -1}, {Left: 1000}, {Left: 5, Piles: []int{1, 1, 1, 1, 1}}} {
		if got := solver.Winning(state); got != nil {
			t.Errorf("%+v is won by %v", state, got)
		}
	}
	if take, ok := MustSolver(rulesOf(t, "coins takes=1,3,4")).WinningTake(13); take != 4 || !ok {
		t.Errorf("13 is won by %d, %t", take, ok)
	}
}

// BenchmarkSolver has the largest table, and uneven piles, which have the most positions once sorted.
func BenchmarkSolver(b *testing.B) {
	for _, piles := range []string{"15,15,15,15", "7,12,17,24"} {
		rules := rulesOf(b, "bomb max=9 twist=nocopy pile="+piles)
		b.Run(fmt.Sprint("solve-", piles), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				MustSolver(rules)
			}
		})
		b.Run(fmt.Sprint("look-up-", piles), func(b *testing.B) {
			solver := MustSolver(rules)
			for b.Loop() {
				solver.Winning(rules.opening())
			}
		})
	}
}

func TestSolversRefuseAGameThatTheyDoNotKnow(t *testing.T) {
	coins, dice, unknown := DefaultRules(Coins), rulesOf(t, "dice dice=4,6"), DefaultRules(Game(len(Games())))
	_, takesInDice := NewSolver(dice)
	_, takesInUnknown := NewSolver(unknown)
	_, diceInCoins := NewPicker(coins.Dice)
	_, oddsInCoins := coins.OddsTable()
	_, bestInUnknown := Solve(unknown)
	for i, err := range []error{takesInDice, takesInUnknown, diceInCoins, oddsInCoins, bestInUnknown} {
		if !errors.Is(err, ErrNoSolver) {
			t.Errorf("question %d is answered with %v", i, err)
		}
	}
	_, err := NewPicker([]int{6, MaxFaces + 1})
	if _, ok := errors.AsType[*RuleError](err); !ok {
		t.Errorf("a die that no game has gives %v", err)
	}
}
