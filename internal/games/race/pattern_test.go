package race

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// drawnBoard is the frame of a match's board at rest.
func drawnBoard(match *engine.Match, area geom.Rect, pattern bool) *ui.Frame {
	f := &ui.Frame{}
	s := table.Snapshot{
		History: match, Rules: match.Rules(), State: match.State(), Shown: match.Len(),
		Dealing: math.Inf(1), Rested: 9, Spotlight: table.Spotlight{Pattern: pattern},
	}
	at := &table.Places{Board: area}
	for i := range at.Purses {
		at.Purses[i] = geom.Rect{X: float64(i) * 80, W: 70, H: 30}
	}
	coveredFigures(f, func() { newBoard(s.Rules).Draw(f, s, at, nil) })
	return f
}

func TestAHintShowsTheFacesOnlyWhereTheyCanBeRead(t *testing.T) {
	roomy, low := geom.Rect{Y: 50, W: 700, H: 500}, geom.Rect{Y: 50, W: 300, H: 90}
	for _, c := range []struct {
		rules engine.Rules
		area  geom.Rect
		want  bool
	}{
		{raceOf(9, 4, 6, 8, 12, 20), roomy, true},
		{raceOf(9, 4, 6), low, true},
		{raceOf(9, 4, 6, 8, 12, 20), low, false},
		{raceOf(9, 4, 100), low, false},
		{raceOf(9, 6), roomy, false},
	} {
		match := matchAfter(t, c.rules)
		plain := drawnBoard(match, c.area, false)
		hinted := drawnBoard(match, c.area, true)
		if got := !slices.Equal(plain.Texts, hinted.Texts); got != c.want {
			t.Errorf("dice %v in %v: pictured is %v", c.rules.Dice, c.area, got)
		}
		same := func(a, b ui.Description) bool { return a.Label == b.Label && a.Role == b.Role && a.Rect == b.Rect }
		if !slices.EqualFunc(plain.Describe(nil), hinted.Describe(nil), same) {
			t.Errorf("dice %v: a screen reader finds %v", c.rules.Dice, hinted.Describe(nil))
		}
	}
	for i, hint := range newCoach(pickingRules(9)).Hints(matchAfter(t, raceOf(9, 4, 6)).State()) {
		if hint.Pattern != (i > 0) {
			t.Errorf("hint %d: pattern is %v", i+1, hint.Pattern)
		}
	}
}

func TestTheFacesStayOnASmallBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 150 {
		dice := [][]int{{2, 3}, {4, 20}, {4, 6, 8, 12, 20}, {6, 40}, {2, 10, 12, 20, 30, 100}}[random.IntN(5)]
		rules := raceOf(engine.MinStart+random.IntN(60), dice...)
		match := matchAfter(t, rules, 1+random.IntN(rules.Faces))
		area := geom.Rect{X: 100, Y: 100, W: 300, H: 70 + random.Float64()*230}
		s := table.Snapshot{History: match, State: match.State(), Shown: 1, Spotlight: table.Spotlight{Pattern: true}}
		f := &ui.Frame{}
		faults := coveredFigures(f, func() { (&board{rules: rules}).drawPattern(f, s, area, rules.Faces) })
		for _, box := range f.Texts {
			if r := box.Rect; r.X < area.X || r.Right() > area.Right() || r.Y < area.Y || r.Bottom() > area.Bottom() {
				faults = append(faults, box.Text+" is outside")
			}
		}
		if len(faults) > 0 {
			t.Errorf("dice %v, %v in %.0f: %v", dice, s.State.Players, area, faults)
		}
	}
}

func TestUnusualDiceKeepTheTraysColours(t *testing.T) {
	rules := raceOf(9, 2, 3, 7)
	p := picture{kind: trick.Faces, rules: rules, atTable: true}
	race := p.layOutAided(geom.Rect{W: 600, H: 400}, game.View{History: matchAfter(t, rules)})
	for i, die := range solids(rules) {
		if race.strips[i].die.body != die.body {
			t.Errorf("the d%d has another colour than in the tray", die.faces)
		}
	}
}

func TestAReviewLaysOutTheFacesFromARobotsPoints(t *testing.T) {
	rules := pickingRules(9)
	rules.Names, rules.Computers = []string{"Fox"}, 1
	p := picture{kind: trick.Faces, rules: rules, atTable: true}
	race := p.layOutAided(geom.Rect{W: 600, H: 400}, game.View{History: matchAfter(t, rules, 3), Shown: 1})
	if race.strips[0].points != 9 {
		t.Errorf("the faces start from %d", race.strips[0].points)
	}
}
