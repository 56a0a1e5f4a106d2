package scenes

import (
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

const (
	pickingGame = "dice -dice 4,6,8,12,20 "
	// From 7 a person's d20 throws them back to 16, and their d12 then reaches 4, and their d4 wins.
	slowGame, slowPlay = pickingGame + "-players Mike -start 7 -computers 1 -level perfect -rolls 9,1,12,1,3,1",
		". 5 Space . 4 Space . 1 Space ."
)

func raceScreens() []screenCase {
	wide := strings.Repeat("W", 23)
	crowd := "dice -dice 2,10,12,20,30,100 -seed 1 -computers 3 -players " + wide + "A," + wide + "B"
	return []screenCase{
		{"race", "play", pickingGame + "-players Mike -computers 1 -rolls 20,20,19,7,4,5", ". 5 Space . Space . Space . 3"},
		{"race-classic", "play", "dice -faces 6 -players Mike,Joe,Sam -rolls 6,6,4,4,5", ". Enter*9"},
		{"race-start", "play", pickingGame + "-players Mike -computers 4", ""},
		{"race-hint", "play", pickingGame + "-players Mike -computers 1 -start 9", ". H H"},
		{"pick-faces", "play", "dice -dice 4,6,12 -players Mike -computers 1 -start 12 -rolls 4,2", ". 1 Space . H H H"},
		{"pick-answer", "review.Moves", slowGame, slowPlay + " V H"},
		{"race-crowd", "play", crowd, ". 5 Space . 6"},
		{"race-crowd-hint", "play", crowd, ". 6 Space . H H"},
		{"race-result", "play", slowGame, slowPlay},
		{"race-review", "review.Moves", slowGame, slowPlay + " V"},
		{"race-replay", "replay", slowGame, slowPlay + " P 5"},
		{
			"race-review-d100", "review.Moves", "dice -dice 4,100 -start 5 -players A,B -rolls 4,4",
			". 2 Space . 1 Space . V",
		},
		{"race-help", "help", crowd, ". F1"},
	}
}

func (r *rig) wantPicks(want ...int) *rig {
	r.t.Helper()
	var got []int
	for i := range r.match().Len() {
		got = append(got, r.match().Step(i).Faces)
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("the dice picked were %v, want %v", got, want)
	}
	return r
}

func (r *rig) wantTold(line string) *rig {
	r.t.Helper()
	if !slices.Contains(r.Host.Said, line) {
		r.t.Fatalf("%q is not among %q", line, r.Host.Said)
	}
	return r
}

func TestTheSumIsAskedBeforeItIsAnswered(t *testing.T) {
	t.Parallel()
	launch(t, "dice -faces 6 -start 23 -players A,B -rolls 5").do(". Space +0.8").wantShown("23 − 5 = ?").
		wantHidden("= 18").do("+0.35").wantShown("23 − 5 = 18")
}

func TestAPickedRollAsksItsSumOnTheBoardAndLeavesItOnTheSeat(t *testing.T) {
	t.Parallel()
	launch(t, pickingGame+"-start 23 -players A,B -rolls 5").do(". 3 Space +0.8").wantShown("23 − 5 = ?").
		wantHidden("= 18").do(".").wantShown("23 − 5 = 18").wantHidden("to win or tie")
}

func TestTheOddsAreReadOutOnTheSmallestScreen(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice -faces 8 -players Mike,Joe,Sam").do(".")
	r.showOn(device{w: 320, h: 480})
	const want = "Who will win? Mike 30.8%, Joe 30.8%, Sam 30.8%, Tie 7.6%"
	if !slices.ContainsFunc(r.app.frame.Nodes, func(n ui.Node) bool { return n.Label == want }) {
		t.Errorf("nothing reads %q", want)
	}
}

func TestEchoTellsTheSwingThatIsShown(t *testing.T) {
	t.Parallel()
	var echo strings.Builder
	r := prepare(t, &memstore.Store{}, &driver.Host{}, "dice -faces 6 -start 9 -players A,B -rolls 6,1,2,1", &echo)
	r.do(". A . V .").wantShown("Before the finish")
	const want = "\nBefore the finish, the biggest swing came in turn #1: B rolled 1 (9 − 1 = 8), and went from "
	if !strings.Contains(echo.String(), want) {
		t.Errorf("it printed %q", echo.String())
	}
}

func TestKeysChooseADieAndSpaceRollsIt(t *testing.T) {
	t.Parallel()
	r := launch(t, pickingGame+"-players A,B").do(". 3").wantPicks().wantShown("Roll the d8 for A")
	r.do("Right Right Right Left Space .").wantPicks(12).wantTold("Picks the d12").wantShown("Roll the d12 for B")
	r.do("1 Left 6 A . Enter .").wantPicks(12, 4).wantHidden("Auto")
}

func TestATapChoosesADieAndTellsItsReach(t *testing.T) {
	t.Parallel()
	r := launch(t, pickingGame+"-start 7 -players A,B")
	r.Host.Screen.Touch = true
	r.do(".").pointer(input.Tap, "die-8").do(".").pointer(input.Tap, "die-8").do(".").wantPicks()
	for id, want := range map[input.ID]string{
		"die-4": "d4: can land on 3 to 6", "die-8": "d8: can land on 1 to 6, or throw you back to 14 to 15",
	} {
		if n := r.app.frame.Find(id); n.Label != want || n.On != (id == "die-8") {
			t.Errorf("%s is %q, chosen: %v", id, n.Label, n.On)
		}
	}
	r.pointer(input.Point, "die-20").pointer(input.Tap, "roll").wantPicks(8)
}

func TestABurstNeverPicksForAnotherPerson(t *testing.T) {
	t.Parallel()
	launch(t, pickingGame+"-players A,B").do(". 5 " + strings.Repeat("Space +0.2 ", 20)).wantPicks(20)
}

func TestRobotsPickAndRollByThemselves(t *testing.T) {
	t.Parallel()
	r := launch(t, slowGame).do(". 5 Space +1.7").wantHidden("Picks the d6").do(".").wantTold("Picks the d6").
		wantShown("7 − 1 = 6")
	r.wantPicks(20, 6).do("U").wantPicks().do("5 Space .").wantPicks(20, 6)
	r.restart("dice").wantPicks(20, 6).do(". 4 Space .").wantPicks(20, 6, 12, 6)
}

func TestAutoRollPlaysWithRobots(t *testing.T) {
	t.Parallel()
	if r := launch(t, "dice -faces 6 -computers 2 -seed 1").do(". A ."); !r.match().State().Over() {
		t.Errorf("auto-roll stopped after %d rolls", r.match().Len())
	} else {
		r.do("V .").wantScene("review.Story").wantShown("biggest swing")
	}
}

func TestAPickingGameIsReplayedFromItsCode(t *testing.T) {
	t.Parallel()
	code, r := launch(t, slowGame).do(slowPlay).match().Code(), launch(t, "")
	r.Tick(0, input.Event{Kind: input.Open, Text: code})
	r.do("Home Right .").wantTold("Picks the d20").wantShown("7 + 9 = 16").do("End .").wantShown("Winner")
}

func TestDiceHintsLeadToTheFastest(t *testing.T) {
	t.Parallel()
	r := launch(t, pickingGame+"-start 10 -computers 1").do(". H").wantShown("Which die").wantHidden("5.79")
	r.do("H").wantShown("d8:\u00a05.79").wantHidden("is fastest").do("H").wantShown("the d8 is fastest").wantHidden("best")
	if step := r.do("Space").match().Step(0); step.Faces != 8 {
		t.Errorf("the hint chose the d%d", step.Faces)
	}
	launch(t, "dice -faces 6 -computers 1").do(". H").wantHidden("Hint")
}

func TestTheReviewFindsASlowPickToRetry(t *testing.T) {
	t.Parallel()
	r := launch(t, slowGame).do(slowPlay+" V").wantShown("The slowest pick was in turn #1", "picked the d20")
	r.do("H").wantShown("the d6 is fastest").do("@rule").wantShown("always picks the fastest")
	r.do("@retry .").wantPicks().do("2 Space .").wantMoves(2)
}
