package pile

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func randomRules(chance *rand.Rand) engine.Rules {
	rules := engine.DefaultRules([]engine.Game{engine.Coins, engine.Bomb}[chance.IntN(2)])
	rules.Pile, rules.Max, rules.First = 2+chance.IntN(30), 2+chance.IntN(8), engine.You
	rules.Level, rules.Names = engine.Human, []string{"Ann", "Bo"}
	if chance.IntN(3) > 0 {
		rules.Pile = 0
		for range 2 + chance.IntN(3) {
			count := 1 + chance.IntN(12)
			rules.Piles, rules.Pile = append(rules.Piles, count), rules.Pile+count
		}
	}
	if chance.IntN(4) == 0 {
		rules.Max = 5 + chance.IntN(4)
		rules.Takes = []int{1, 2 + chance.IntN(3), rules.Max}
	}
	if chance.IntN(3) == 0 || !rules.Twisted() {
		rules.Twist = []engine.Twist{engine.NoCopy, engine.Double}[chance.IntN(2)]
	}
	return rules
}

// checkSplits holds each picture of several piles to the solver, and counts those that show an idea.
func checkSplits(t *testing.T, rules engine.Rules, state engine.State, isTrap bool) (shown int) {
	for _, kind := range []trick.Kind{trick.Mirror, trick.Bundles} {
		s := splitFor(kind, rules, state.Piles)
		for pile, count := range state.Piles {
			if len(s.slots(pile)) != count {
				t.Fatalf("%+v, %+v: the parts are %+v", rules, state, s.parts)
			}
		}
		if s.holds && s.isTrap() != isTrap {
			t.Fatalf("%+v, %+v: a trap is %v, but the parts are %+v", rules, state, isTrap, s.parts)
		}
		if s.holds {
			shown++
		}
	}
	return shown
}

// checkTraps tries every take that leaves a named trap.
func checkTraps(t *testing.T, rules engine.Rules, solver *engine.Solver, state engine.State, traps []int) {
	for pile := range countsOf(state) {
		for _, take := range openTakes(rules, state, pile) {
			move, left := engine.Move{Pile: pile, Take: take}, state.Left-take
			wins, named := slices.Contains(solver.Winning(state), move), slices.Contains(traps, left)
			swept := rules.Game == engine.Coins && rules.Twist == engine.Double && left <= 2*take
			if named && !wins && !swept {
				t.Fatalf("%+v, %+v: %d is no trap", rules, state, left)
			}
		}
	}
}

func TestTheCoachAgreesWithTheSolver(t *testing.T) {
	chance, english := rand.New(rand.NewPCG(12, 1)), lang.English()
	var patterns, traps, looks int
	for range 600 {
		rules := randomRules(chance)
		match, err := engine.NewMatch(rules, "1")
		if err != nil {
			t.Fatal(rules, err)
		}
		solver, coach := engine.MustSolver(rules), newCoach(rules, coinWords())
		for state := match.State(); !state.Over(); state = match.State() {
			winning, seen, hints := solver.Winning(state), insightInto(rules, solver, state), coach.Hints(state)
			answer, said := hints[len(hints)-1].Move, english.Say(seen.text)
			if rules.Check(state, answer) != nil || len(winning) > 0 && !slices.Contains(winning, answer) {
				t.Fatalf("%+v, %+v: the answer is %+v", rules, state, answer)
			}
			if state.Piles != nil {
				patterns += checkSplits(t, rules, state, len(winning) == 0)
			}
			for _, pile := range seen.piles {
				if !slices.ContainsFunc(winning, func(move engine.Move) bool { return move.Pile == pile }) {
					t.Fatalf("%+v, %+v: %q", rules, state, said)
				}
			}
			checkTraps(t, rules, solver, state, seen.traps)
			traps, looks = traps+len(seen.traps), looks+len(seen.piles)

			legal := match.Legal()
			if _, err := match.Play(legal[chance.IntN(len(legal))]); err != nil {
				t.Fatal(err)
			}
			if last := match.Len() - 1; coach.Judge(match, last).Verdict != engine.MustSolver(rules).Judge(match.Step(last)) {
				t.Fatalf("move %d is misjudged in\n%s", last, match.Record())
			}
		}
	}
	if min(patterns, traps, looks) < 50 {
		t.Errorf("too few were checked: %d splits, %d traps and %d piles", patterns, traps, looks)
	}
}

func TestAHintSpeaksOfBlockingOnlyWhereThatWins(t *testing.T) {
	rules := engine.Rules{Game: engine.Bomb, Level: engine.Perfect, Pile: 20, Max: 3, Twist: engine.NoCopy}
	for left, blocks := range map[int]bool{3: true, 10: false} {
		said := lang.English().Say(insightInto(rules, engine.MustSolver(rules), engine.State{Left: left}).text)
		if strings.Contains(said, "Blocking") != blocks {
			t.Errorf("on %d, the hint is %q", left, said)
		}
	}
}
