package scenes

import (
	"testing"

	"lastone/engine"
	"lastone/scenes/internal/play"
)

// beginMatch starts a match of Bomb Box with 2 pebbles, in which "1 . 1" wins for whoever starts and "2" loses.
func beginMatch(t *testing.T) *rig {
	return launch(t, "").do("3 @level-human @series @numbers @pile-enter '2 Enter @start .")
}

func TestAMatchGoesOnFromBetweenTwoGames(t *testing.T) {
	t.Parallel()
	r := beginMatch(t).do("1 . 1 . Esc .").wantShown("Continue: match at 1 to 0").do("3 .").wantShown("Player 1 leads")
	r = r.restart("").wantShown("Continue: match at 1 to 0").do("3 . Enter . Esc .").wantShown("match at 1 to 0")
	r = r.restart("").do("3 .").wantMoves(0).do("2 .").wantShown("Player 1 leads, 2 to 0")
	r = r.restart("bomb").do(".").wantShown("Player 1 leads, 2 to 0").do("Enter . 1 . 1 .").wantShown("3 to 0!")
	r.restart("").wantHidden("Continue").do("3").wantScene("setup")
}

func TestAMatchThatGaveWayIsResumedFromRecords(t *testing.T) {
	t.Parallel()
	r := beginMatch(t).do("1 . 1 . Enter . 2 .").restart("bomb -level easy").do(". 1 . Esc R . Down Down Down Enter")
	if r.wantShown("Saved game").shows("Resume") {
		t.Error("the match can be taken back to its first game")
	}
	r.do("Esc Up Enter @resume .").wantShown("Player 1 leads, 2 to 0")
}

func TestASecondTryChangesNoScore(t *testing.T) {
	t.Parallel()
	lost := func() *rig { return beginMatch(t).do("2 .").wantShown("Player 2 leads, 1 to 0") }
	retried := func() *rig { return lost().do("V . @retry .").wantShown("This try leaves the score as it is.") }
	retried().restart("").wantShown("match at 1 to 0").do("3 . 1 . 1 .").wantShown("Player 2 leads, 1 to 0")
	for name, r := range map[string]*rig{
		"a retry that is won": retried().do("1 . 1 . Enter"), "a retry that is left": retried().do("N"),
		"playing on from the replay": lost().do("P . Home N . 1 . 1 . Enter"), "undo and a new game": lost().do("U . N"),
	} {
		if first := r.match().Rules().First; first != 1 {
			t.Errorf("after %s, seat %d starts", name, first)
		}
		r.do(". 1 . 1 .").wantShown("Player 2 leads, 2 to 0")
	}
	decided := lost().do("Enter . 1 . 1 . Enter . 2 .").wantShown("3 to 0!").do("V . @retry . 1 . 1 .")
	if decided.shows("First to three") || decided.shows("wins the match") {
		t.Errorf("a decided match goes on: %q", decided.drawn())
	}
}

func TestEachPersonKeepsTheirColourThroughAMatch(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(diceForTwo + ">faces 1 @numbers @start-on-enter '2 Enter Esc @series @start .")
	for game := range 3 {
		tokens := r.app.shell.Top().(*play.Screen).Tokens
		for seat, name := range r.match().Rules().Names {
			if got := tokens.Of(engine.Seat(seat)); (got == 0) != (name == "Player 1") {
				t.Errorf("in game %d, %s has token %d", game+1, name, got)
			}
		}
		r = r.do("A . Enter .").restart("").do("2 .")
	}
}

func TestAStaleWindowSaysThatItTookContinue(t *testing.T) {
	t.Parallel()
	const notice = "Another window played on"
	for _, elsewhere := range []string{"1 .", "N . 1 ."} {
		first := launch(t, "bomb").do(". 1 . 1 .").written().wantHidden(notice)
		first.restart("bomb").do(elsewhere).written()
		first.do("2").written().do(".").wantShown(notice)
		first.Host.Said = nil
		first.do("+30 1").written().do(".").wantHidden(notice)
	}
}
