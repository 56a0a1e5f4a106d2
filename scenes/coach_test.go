package scenes

import (
	"testing"

	"lastone/engine"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/play"
)

func TestHintsComeInThreeSteps(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -max 4 -pile 24").do(".").wantHidden("still win").wantHidden("tricky spot")
	r.do("H").wantShown("You could still win here").wantHidden("groups").do("H").wantShown("groups of 5").
		wantHidden("leaving")
	if !r.app.shell.Top().(*play.Screen).Spotlight.Pattern {
		t.Error("the pebbles were not regrouped")
	}
	r.do("H").wantShown("Take 3, leaving 21.").do("Enter .").wantShown("You took 3")
}

func TestHintsCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	launch(t, "bomb -hints off").do(". H").wantHidden("Hint").wantHidden("still win").wantHidden("tricky spot").
		do("1 .").restart("bomb").
		wantHidden("Hint")
	launch(t, "bomb").do(". 1 .").restart("bomb -hints off").wantMoves(2).wantHidden("Hint")
	launch(t, "bomb").do(". S @hints Esc H").wantHidden("still win").wantHidden("tricky spot")
	launch(t, "bomb -pile 4 -hints off").do(". 1 . 1 . V H").wantShown("turning point").wantHidden("Take 3").
		wantHidden("rule")
}

func TestReviewKeepsTheAnswerUntilAsked(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 8 -level perfect").do(". 1 . 1 . 1 . V")
	r.wantShown("The turning point was move 1: with 8 left, you took 1").wantHidden("leaving").wantHidden("trap")
	r.do("Right").wantShown("Computer took 2, leaving 5. That was a winning take").do("Left H").
		wantShown("Take 3, leaving 5.")
	r.do("@rule").wantShown("leaves a trap (1, 5, 9 and so on)")
	r.do("@retry .").wantMoves(0).do("3 . 1 . 1 .")
	launch(t, "bomb -pile 5 -level perfect").do(". 1 . 1 . V").
		wantShown("You were in a trap from the start")
}

func TestRetryingTheComputersSlipTakesItsSeat(t *testing.T) {
	t.Parallel()
	match := launch(t, "coins -pile 6 -rolls 3").do(". 3 . V Enter").match()
	if rules := match.Rules(); rules.Pile != 6 || rules.First != engine.You || !match.Notes.UsedUndo {
		t.Errorf("the retry is\n%s", match.Record())
	}
}

func TestLiveOddsAndTheirReview(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice -faces 8 -players Mike,Joe,Sam -rolls 7,7,3,5,6,5,1,1,3,6,8,3,3,7,1,8,2,1,6,1,3,7,3,1,7,4,8,7,8,4,4,4,2,6,8,8,6,8,3,6,5,6,8,2,7")
	r.do(".").wantShown("Mike 30.8%", "Sam 30.8%", "Tie 7.6%").do("Enter*50").wantShown("Mike 34%", "Joe 41.4%")
	if r.do("O").shows("%") {
		t.Error("the odds are still shown")
	}
	r.do("A . V .").wantShown("turn #12: Joe rolled 8 (7 + 8 = 15)").do("Enter .").wantShown("Joe rolled 8")
}

func TestTheLastPebbleNeedsNoHunt(t *testing.T) {
	t.Parallel()
	launch(t, "bomb -pile 5 -level perfect").do(". 1 . H").wantShown("It is the last pebble").do("H").
		wantHidden("mistake").wantHidden("groups")
}

func TestHintsThatWereWithheldStayOff(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -hints off").do(". S @hints").wantShown("has switched hints off")
	if r.app.frame.Find("hints").On {
		t.Error("Settings says that hints are on")
	}
	shared := launch(t, "")
	shared.Tick(0, input.Event{Kind: input.Open, Text: r.do("Esc 1 .").match().Code()})
	shared.do(". N . N . H").wantMoves(0).wantHidden("still win").wantHidden("tricky spot")
}
