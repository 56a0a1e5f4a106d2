package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/ui/input"
)

func setupStops() []stop {
	return []stop{
		{"setup-twist", "setup", "", "3 @twist-three"},
		{"setup-numbers", "setup.more", "", "1 @twist-three @numbers @piles-more"},
		{"setup-pick", "setup", "", "2 @twist-pick @players-less"},
		{"setup-dice-numbers", "setup.more", "", "2 @twist-pick @numbers"},
		{"series", "play", "", "3 @level-less*2 @series @start . 1 ."},
		{"series-result", "play", "", "2 1 @numbers @start-on-enter '2 Enter Esc @series @start . A ."},
	}
}

func TestEachNamedTwistStartsItsGame(t *testing.T) {
	for i, g := range games.All() {
		for n, twist := range g.Form.Twists {
			r := launch(t, "").do(fmt.Sprint(i+1, " @twist-", twist.Word, " @start"))
			rules := r.match().Rules()
			if classic := strings.HasPrefix(r.match().Record(), "lastone 1"); !twist.Holds(rules) || classic != (n == 0) {
				t.Errorf("%s gave\n%s", twist.Word, r.match().Record())
			}
			if !r.restart("").do(fmt.Sprint(strings.Repeat("Right ", i), "N")).app.frame.Find(input.ID("twist-" +
				twist.Word)).On {
				t.Errorf("%s of %s is not remembered", twist.Word, g.Kind)
			}
		}
	}
}

func TestTheNumbersAreBehindMore(t *testing.T) {
	r := launch(t, "").do("1").wantHidden("Largest take").
		do("@numbers @piles-more @pileA-less @takes-2 @takes-5 @twist-more")
	r = r.reload("").wantScene("setup.more").do("@takes-1").wantShown("Takes must").do("@start")
	got := r.match().Rules()
	if fmt.Sprint(got.Piles, got.Takes) != "[20 5] [1 3 5]" || got.Twist != engine.NoCopy {
		t.Errorf("set-up gave %+v", got)
	}
	launch(t, "").do("1 @numbers @piles-more @pileB-enter '50 Enter @start").wantScene("setup.more").wantShown("60")
}

func TestSomeoneAloneGetsARobot(t *testing.T) {
	got := launch(t, "").do("2 @players-less @computers-more*4 @start").match().Rules()
	if !slices.Equal(got.Names, []string{"You"}) || got.Computers != 4 || got.Level != engine.Normal {
		t.Errorf("set-up gave %+v", got)
	}
}

func TestSetupKeepsWhatTheSolverKnowsForThoseWithHints(t *testing.T) {
	launch(t, "-hints off").do("1 Right Right").wantShown("Perfect never slips.").wantHidden("beat").wantHidden("instead")
}

func TestFirstToThree(t *testing.T) {
	// Whoever starts with 2 pebbles wins by taking 1.
	r := launch(t, "").do("3 @level-less*2 @series @numbers @pile-enter '2 Enter @start")
	for game, score := range []string{
		"Player 1 leads, 1 to 0", "It is 1 to 1", "Player 1 leads, 2 to 1", "It is 2 to 2",
	} {
		if first := r.match().Rules().First; int(first) != game%2 {
			t.Fatalf("seat %d starts game %d", first, game+1)
		}
		r = r.do(". 1 . 1 .").wantShown(score).do("Enter . 1").restart("bomb").do("U")
	}
	r.do(". 1 . 1 .").wantShown("Player 1 wins the match, 3 to 2!").do("Enter . 2 .").wantShown("Player 1 leads, 1 to 0")

	r = launch(t, "").do("2 1 @numbers @start-on-enter '2 Enter Esc @series @start . A .").wantShown("It is 0 to 0")
	if names := r.do("Enter").match().Rules().Names; names[0] != "Player 2" {
		t.Errorf("the second race has %q", names)
	}
}
