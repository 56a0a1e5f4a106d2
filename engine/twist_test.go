package engine

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lastone/internal/codes"

	"pgregory.net/rapid"
)

// recordOf takes a record's lines from the game's name on, with semicolons between.
func recordOf(t fataler, lines string) *Match {
	t.Helper()
	match, err := ParseRecord("lastone 2\ngame " + strings.ReplaceAll(lines, ";", "\n") + "\nend")
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestAForbiddenTakeSaysWhy(t *testing.T) {
	for _, c := range []struct {
		game string
		move Move
		want error
	}{
		{"coins;takes 1,3,4", Move{Take: 2}, ErrNotAllowed},
		{"coins;takes 1,3,4;pile 2", Move{Take: 3}, ErrNotEnough},
		{"coins;takes 1,2,3;pile 2", Move{Take: 3}, nil},
		{"coins;twist nocopy;take 2", Move{Take: 2}, ErrCopied},
		{"coins;twist nocopy;pile 2;take 1", Move{Take: 1}, nil},
		{"coins;twist nocopy;pile 2,2;take A1", Move{Take: 1}, ErrCopied},
		{"coins;twist double;take 2", Move{Take: 5}, ErrOverDouble},
		{"coins;twist double;take 5", Move{Take: 10}, ErrTooMany},
		{"bomb;twist double;pile 9", Move{Take: 9}, ErrClearsTable},
		{"bomb;twist double;pile 9,1", Move{Take: 9}, nil},
		{"bomb;pile 3,4", Move{Pile: 2, Take: 1}, ErrNoSuchPile},
		{"dice;dice 4,6;computers 1", Move{Die: 8}, ErrNoSuchDie},
		{"dice;dice 4,6;computers 1", Move{}, ErrNoSuchDie},
	} {
		match := recordOf(t, c.game)
		if got := match.Rules().Check(match.State(), c.move); !errors.Is(got, c.want) {
			t.Errorf("%s: %+v gave %v, want %v", c.game, c.move, got, c.want)
		}
	}
}

func TestHabits(t *testing.T) {
	for game, want := range map[string]string{
		"coins;level gobble;pile 3,7,7;max 5":                     "B5",
		"coins;level gobble;pile 2":                               "2",
		"coins;level gobble;twist double;first you;take 2":        "4",
		"bomb;level gobble;pile 4;take 1":                         "2",
		"bomb;level gobble;pile 4;takes 1,3;take 1":               "1",
		"bomb;level gobble;pile 2;take 1":                         "1",
		"bomb;level mimi;pile 2,3;take A1":                        "B3",
		"coins;level mimi":                                        "1",
		"coins;level mimi;pile 3":                                 "3",
		"bomb;level mimi;take 3":                                  "3",
		"bomb;level mimi;twist nocopy;take 2":                     "1",
		"bomb;level mimi;twist nocopy;takes 1,3,4;take 3":         "4",
		"bomb;level tick;takes 1,3,4;take 4":                      "1",
		"bomb;level tick;takes 1,3,4;take 1 1 1":                  "3",
		"coins;level tick;takes 1,3,4;take 1 1 3 1":               "4",
		"coins;level tick;takes 1,3,4;take 1 1 3 1 4 1":           "1",
		"bomb;level normal;takes 1,3,4;take 1":                    "4",
		"bomb;level normal;twist nocopy;take 2":                   "1",
		"bomb;level easy;twist nocopy;pile 4;take 1":              "3",
		"coins;level easy;takes 1,3,4;pile 4":                     "3",
		"coins;level tricky;takes 1,3,4;first you;take 4 4 4 1 3": "3",
		"coins;level perfect;takes 1,3,4":                         "1",
	} {
		match := recordOf(t, game)
		step, err := match.Reply()
		if got := match.game.spell(match.rules, step); err != nil || got != want {
			t.Errorf("%s: took %s, %v, want %s", game, got, err, want)
		}
	}
}

func TestOverlordNeverSlipsAndPipSlipsWheneverItCan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := drawPileRules(t)
		rules.Level = rapid.SampledFrom([]Level{Easy, Perfect}).Draw(t, "robot")
		solver := MustSolver(rules)
		for match := start(t, rules, ""); !match.State().Over(); {
			canSlip := len(solver.Winning(match.State())) < len(match.Legal())
			if step := advance(t, match, drawChoice(t, rules)); step.Seat == You {
				continue
			}
			verdict := solver.Judge(match.Step(match.Len() - 1))
			if rules.Level == Perfect && verdict == GaveAway ||
				rules.Level == Easy && rules.Twisted() && canSlip && verdict == KeptWin {
				t.Fatalf("out of character:\n%s", match.Record())
			}
		}
	})
}

func TestJinxDrawsEveryLegalTakeEvenly(t *testing.T) {
	rules, bySize, moves := rulesOf(t, "coins pile=2,4,5 takes=1,3,4"), map[int]int{}, map[Move]bool{}
	for seed := range 3000 {
		step := advance(t, start(t, rules, listText([]int{seed})), 0)
		bySize[step.Number]++
		moves[step.Move()] = true
	}
	for _, take := range rules.Takes {
		if bySize[take] < 900 || bySize[take] > 1100 || len(moves) != 7 {
			t.Errorf("drew %v, as %v", bySize, moves)
		}
	}
	if step := advance(t, start(t, rules, "", 2), 0); step.Number != 1 {
		t.Errorf("a given 2 became %d, not the nearest legal take", step.Number)
	}
}

func TestSwappedChangesOnlyTheSeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		match := playOut(t, start(t, drawPileRules(t), "swap"))
		n, record := rapid.IntRange(0, match.Len()).Draw(t, "moves"), match.Record()
		swapped, before := match.Swapped(n), match.StateAt(n)
		if after := swapped.State(); swapped.Len() != n || after.Turn == before.Turn || after.Last != before.Last ||
			!slices.Equal(after.piles(), before.piles()) || after.Players[0].Points != before.Players[1].Points {
			t.Fatalf("%+v became %+v", before, after)
		}
		checkRoundTrips(t, swapped)
		if match.Record() != record {
			t.Fatal("the first match changed")
		}
	})
}

func TestParametersReadUntidyLists(t *testing.T) {
	for _, c := range [][4]string{
		{"coins", "takes", " 4， １ 3,", "1,3,4"},
		{"coins", "takes", "3,2,1", ""},
		{"coins", "takes", "", ""},
		{"coins", "pile", "5、3, 4", "5,3,4"},
		{"dice", "dice", "D20 d4,6", "4,6,20"},
		{"dice", "level", "Perfect", "perfect"},
		{"dice", "players", "Ann, Bo", "Ann,Bo"},
	} {
		rules := rulesOf(t, c[0])
		for _, p := range rules.Game.Parameters() {
			if p.Word != c[1] {
				continue
			}
			if err := p.Parse(&rules, c[2]); err != nil || p.Text(rules) != c[3] {
				t.Errorf("%v: got %q, %v", c, p.Text(rules), err)
			}
			if before := rules.clone(); p.Parse(&rules, "0") == nil || !reflect.DeepEqual(before, rules) {
				t.Errorf("%v: 0 gave %+v", c, rules)
			}
		}
	}
}

func TestOnlyWhatIsNewNeedsFormat2(t *testing.T) {
	for text, want := range map[string]byte{
		"coins takes=1,2,3,4": 1, "coins twist=none": 1, "dice computers=0": 1, "bomb level=human players=A,B": 1,
		"coins takes=1,3": 2, "bomb twist=double": 2, "bomb pile=1,1": 2, "coins level=gobble": 2,
		"dice dice=4,6": 2, "dice computers=1": 2,
	} {
		match := start(t, rulesOf(t, text), "")
		code, _ := codes.Decode(match.Code())
		if match.Record()[len("lastone ")] != '0'+want || code[0] != want {
			t.Errorf("%s has a code in format %d, and:\n%s", text, code[0], match.Record())
		}
	}
}

func TestATitleMayBeginWithALaterFormatsWord(t *testing.T) {
	if _, err := ParseRecord("Twist time\nDice 2\n" + fixture(t, "v1/dice.txt")); err != nil {
		t.Error(err)
	}
	if _, err := ParseRecord("twist nocopy\nlastone 2\ngame coins\nend"); err == nil {
		t.Error("a rule above the version was passed over")
	}
}
