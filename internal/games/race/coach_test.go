package race

import (
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/table"
)

func pickingRules(start int) engine.Rules {
	return engine.Rules{
		Game: engine.Dice, Dice: []int{4, 6, 8, 12, 20}, Faces: 20, Start: start, Names: []string{"A", "B"},
	}
}

// oneStep is a history of one roll.
type oneStep struct {
	table.History
	step engine.Step
}

func (h oneStep) Step(int) engine.Step { return h.step }

func TestTheCoachAgreesWithThePicker(t *testing.T) {
	rules := pickingRules(50)
	c, picker := newCoach(rules), engine.MustPicker(rules.Dice)
	for points := 2; points <= rules.Start; points++ {
		hints, fastest := c.Hints(engine.State{Players: []engine.Player{{Points: points}}}), picker.Fastest(points)
		if answer := hints[len(hints)-1]; answer.Move.Die != fastest || hints[0].Lit || hints[1].Lit {
			t.Errorf("on %d the hints are %+v, want the d%d last", points, hints, fastest)
		}
		for _, faces := range rules.Dice {
			step := engine.Step{Faces: faces, Number: 1, From: points, To: points - 1}
			slow := picker.Rolls(points, faces) > picker.Rolls(points, fastest)+1e-6
			if got := c.Judge(oneStep{step: step}, 0).Verdict; (got == engine.GaveAway) != slow {
				t.Errorf("the d%d on %d is judged %v", faces, points, got)
			}
		}
	}
}

func TestBadLuckIsNoSlowPick(t *testing.T) {
	for words, test := range map[string]struct {
		step engine.Step
		want engine.Verdict
	}{
		"the fastest die. 50 − 19": {engine.Step{Faces: 20, Number: 19, From: 50, To: 31}, engine.KeptWin},
		"bad luck. 50 − 1":         {engine.Step{Faces: 20, Number: 1, From: 50, To: 49}, engine.NoWin},
		"bad luck. 3 + 4":          {engine.Step{Faces: 4, Number: 4, From: 3, To: 7}, engine.NoWin},
		"a slow pick":              {engine.Step{Faces: 20, Number: 2, From: 3, To: 1}, engine.GaveAway},
	} {
		got := newCoach(pickingRules(50)).Judge(oneStep{step: test.step}, 0)
		if said := lang.English().Say(got.Text); got.Verdict != test.want || !strings.Contains(said, words) {
			t.Errorf("%+v is judged %v: %s", test.step, got.Verdict, said)
		}
	}
}

func TestAGameOfFastestPicksIsLuckAndHasAStory(t *testing.T) {
	rules := pickingRules(30)
	rules.Computers, rules.Level = 2, engine.Easy
	match, err := engine.NewMatch(rules, "luck")
	picker := engine.MustPicker(rules.Dice)
	for err == nil && !match.State().Over() {
		if state := match.State(); rules.IsComputer(state.Turn) {
			_, err = match.Reply()
		} else {
			_, err = match.Play(engine.Move{Die: picker.Fastest(state.Players[state.Turn].Points)})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, found, text := newCoach(rules).TurningPoint(match); found ||
		!strings.Contains(lang.English().Say(text), "luck") {
		t.Errorf("the turning point is %q", lang.English().Say(text))
	}
	tale := newStory(match)
	if done := tale.Advance(); !done {
		t.Fatal("a short game took more than one slice")
	}
	if _, text := tale.Climax(); !strings.Contains(lang.English().Say(text), "biggest swing") {
		t.Errorf("the climax is %q", lang.English().Say(text))
	}
}

func TestAReachHoldsJustWhereRollsLead(t *testing.T) {
	for points := 2; points <= 30; points++ {
		for faces := 2; faces <= 20; faces++ {
			lit := newReach(engine.State{Players: []engine.Player{{Points: points}}}, faces)
			var got, want []int
			for square := 1; square <= 60; square++ {
				if lit.ahead.has(square) || lit.back.has(square) {
					got = append(got, square)
				}
				if down, up := points-square, square-points; down >= 1 && down <= faces || up >= points && up <= faces {
					want = append(want, square)
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("a d%d on %d lights %v, want %v", faces, points, got, want)
			}
		}
	}
}
