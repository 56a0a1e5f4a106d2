package race

import (
	"math"
	"testing"

	"lastone/engine"
	"lastone/internal/trick"
)

func matchAfter(t *testing.T, rules engine.Rules, rolls ...int) *engine.Match {
	t.Helper()
	match, err := engine.NewMatch(rules, "picture", rolls...)
	if err != nil {
		t.Fatal(err)
	}
	for range rolls {
		_, err = match.Play(engine.Move{Die: match.Legal()[len(match.Legal())-1].Die})
		if err != nil {
			t.Fatal(err)
		}
	}
	return match
}

func raceOf(start int, dice ...int) engine.Rules {
	rules := engine.Rules{Game: engine.Dice, Start: start, Faces: dice[len(dice)-1], Names: []string{"Fox", "Owl"}}
	if len(dice) > 1 {
		rules.Dice = dice
	}
	return rules
}

func TestFacesLeadWhereTheEngineMovesThem(t *testing.T) {
	for points := engine.MinStart; points <= 15; points++ {
		back := 0
		for face := 1; face <= 12; face++ {
			step, fate := matchAfter(t, raceOf(points, 12), face).Step(0), trick.Fate(points, face)
			if landing(points, face) != step.To || step.Added() != (fate == trick.Back) || (step.To == 1) != (fate == trick.Home) {
				t.Errorf("%d on %d leads to %d, with the fate %d", face, points, landing(points, face), fate)
			}
			if step.Added() {
				back++
			}
		}
		if past := (strip{die: usualSolid(12), points: points}).past(); past != back {
			t.Errorf("on %d, %d faces stick out and %d throw back", points, past, back)
		}
	}
}

func TestACrowdOfSeatsWinsAsTheExactOddsSay(t *testing.T) {
	for _, match := range []*engine.Match{
		matchAfter(t, raceOf(13, 6), 6, 1), matchAfter(t, raceOf(7, 6), 6), matchAfter(t, raceOf(50, 1)),
		matchAfter(t, raceOf(100, 20), 3),
	} {
		c, odds := newCrowd(crowdStartOf(match)), newForecast(match).all(match.Len())
		total := c.ties
		for seat, team := range c.teams {
			total += team.wins()
			if math.Abs(float64(team.wins())-crowdSize*odds.Alone[seat]) >= 1 {
				t.Errorf("seat %d wins %d, with a chance of %.3f", seat, team.wins(), odds.Alone[seat])
			}
		}
		if total != crowdSize {
			t.Errorf("%d races", total)
		}
	}
}

func TestThoseWhoChangeDiceGetHomeMost(t *testing.T) {
	c := newCrowd(crowdStartOf(matchAfter(t, raceOf(30, 4, 20))))
	if small, large, both := c.teams[0].wins(), c.teams[1].wins(), c.teams[2].wins(); both < small+15 || small <= large {
		t.Errorf("%d, %d and %d get home", small, large, both)
	}
}

func TestNearTiesAreBothTicked(t *testing.T) {
	rules := raceOf(10, 4, 6, 8, 12, 20)
	for _, s := range stripsOf(matchAfter(t, rules, 1), diceOf(rules).picker()) {
		if s.fast != (s.die.faces == 8 || s.die.faces == 12) {
			t.Errorf("the d%d: fast is %v", s.die.faces, s.fast)
		}
	}
}
