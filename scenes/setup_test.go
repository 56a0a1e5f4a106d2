package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/games"
	"lastone/internal/lang"
	"lastone/internal/platform"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

func setupScreens() []screenCase {
	return []screenCase{
		{"setup-beaten", "setup", "bomb -pile 2", ". 1 . Esc . N"},
		{"challenge", "play", "bomb -pile 6", ". 1 . 1 ."},
		{"help-game", "help", "coins -twist nocopy", ". F1"},
		{"setup-twist", "setup", "", "3 @twist-three"},
		{"setup-numbers", "setup.numbersPage", "", "1 @twist-three @numbers @piles-more"},
		{"setup-pick", "setup", "", "2 @twist-pick"},
		{"setup-dice-numbers", "setup.numbersPage", "", "2 @twist-pick @numbers"},
		{"series", "play", "", "3 @level-human @series @start . 1 ."},
		{"series-result", "play", "", diceForTwo + ">faces 1 @numbers @start-on-enter '2 Enter Esc @series @start . A ."},
	}
}

func TestEachNamedTwistStartsItsGame(t *testing.T) {
	t.Parallel()
	for i, g := range games.All() {
		for n, twist := range g.Form.Twists {
			open := fmt.Sprint(i+1, " ")
			if g.Form.Alone != nil {
				open = diceForTwo
			}
			r := launch(t, "").do(open + "@twist-" + twist.Word + " @start")
			rules := r.match().Rules()
			if classic := strings.HasPrefix(r.match().Record(), "lastone 1"); !twist.Holds(rules) || classic != (n == 0) {
				t.Errorf("%s gave\n%s", twist.Word, r.match().Record())
			}
			r = r.restart("").do(fmt.Sprint(strings.Repeat("Right ", i), "N Enter"))
			if !g.Form.Twists[0].Holds(r.match().Rules()) {
				t.Errorf("after %s, the front door of %s is not the classic", twist.Word, g.Kind)
			}
		}
	}
}

func TestTheNumbersAreBehindMore(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("1").wantHidden("Largest take").
		do("@numbers @piles-more @pileA-less @takes-2 @takes-5 @twist-more")
	r = r.reload("").wantScene("setup.numbersPage").do("@takes-1").wantShown("Takes must").do("@start")
	got := r.match().Rules()
	if fmt.Sprint(got.Piles, got.Takes) != "[20 5] [1 3 5]" || got.Twist != engine.NoCopy {
		t.Errorf("set-up gave %+v", got)
	}
	launch(t, "").do("1 @numbers @piles-more @pileB-enter '50 Enter @start").wantScene("setup.numbersPage").wantShown("60")
}

func TestSomeoneAloneGetsARobot(t *testing.T) {
	t.Parallel()
	got := launch(t, "").do(diceForTwo + "@players-less @computers-more*4 @start").match().Rules()
	if !slices.Equal(got.Names, []string{"You"}) || got.Computers != 4 || got.Level != engine.Normal {
		t.Errorf("set-up gave %+v", got)
	}
}

func TestSetupKeepsWhatTheSolverKnowsForThoseWithHints(t *testing.T) {
	t.Parallel()
	launch(t, "-hints off").do("1 @level-perfect").wantShown("You may bow").wantHidden("beat").wantHidden("instead")
}

func TestFirstToThree(t *testing.T) {
	t.Parallel()
	// Whoever starts with 2 pebbles wins by taking 1.
	r := launch(t, "").do("3 @level-human @series @numbers @pile-enter '2 Enter @start")
	for game, score := range []string{
		"Player 1 leads, 1 to 0", "It is 1 to 1", "Player 1 leads, 2 to 1", "It is 2 to 2",
	} {
		if first := r.match().Rules().First; int(first) != game%2 {
			t.Fatalf("seat %d starts game %d", first, game+1)
		}
		r = r.do(". 1 . 1 .").wantShown(score).do("Enter . 1").restart("bomb").do("U")
	}
	r.do(". 1 . 1 .").wantShown("Player 1 wins the match, 3 to 2!").do("Enter . 2 .").wantShown("Player 1 leads, 1 to 0")

	r = launch(t, "").do(diceForTwo + ">faces 1 @numbers @start-on-enter '2 Enter Esc @series @start . A .").
		wantShown("It is 0 to 0")
	if names := r.do("Enter").match().Rules().Names; names[0] != "Player 2" {
		t.Errorf("the second race has %q", names)
	}
}

func TestBeatingARobotIsMarkedAndTheNextOneChallenges(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 2").do(". 1 .").wantShown("Gobble challenges you").do("@challenge . H 1 . Esc . N")
	for id, want := range map[input.ID]string{
		"level-easy": "Pip. How hard: Easy", "level-normal": "Echo. How hard: Normal. Beaten",
		"level-gobble": "Gobble. How hard: Normal. Beaten with help",
		"level-mimi":   "Mimi. How hard: Normal. Challenges you",
	} {
		if got := r.app.frame.Find(id).Label; got != want {
			t.Errorf("%s reads %q, want %q", id, got, want)
		}
	}
	launch(t, "bomb -pile 2").do(". 2 .").wantHidden("challenges")
	// From 5 coins the Overlord would win if it began.
	got := launch(t, "coins -pile 5 -max 2 -level tricky -first you").do(". 2 . 2 . @challenge").match().Rules()
	other := launch(t, "coins -pile 3 -max 2 -level tick").do(". 2 . @challenge . 2 . @challenge").match().Rules()
	if got.Level != engine.Perfect || got.First != engine.You || other.Level != engine.Perfect ||
		other.First != engine.Computer {
		t.Errorf("the challenges are %+v and %+v", got, other)
	}
}

func TestTheReviewShowsThePatternAndPraisesAFlawlessWin(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -level perfect").do(". 1 ."+strings.Repeat(" 3 .", 5)+" V").
		wantShown("Flawless!", "Winning take")
	for _, trap := range []string{"21", "17", "13"} {
		if !slices.Contains(r.drawn(), trap) {
			t.Errorf("%s is not in %q", trap, r.drawn())
		}
	}
	r.showOn(device{w: 320, h: 480, touch: true})
	r.wantShown("Missed the win")
	launch(t, "bomb -pile 6 -level perfect").do(". H 1 . 3 . V").wantHidden("Flawless")
}

func TestOnAPhoneRulesHasNoKeysAndNoticesCoverNothing(t *testing.T) {
	t.Parallel()
	r := launchOn(t, &memstore.Store{}, &driver.Host{Screen: platform.Display{Touch: true}}, "bomb")
	for _, size := range []device{{w: 390, h: 844}, {w: 320, h: 480}, {w: 844, h: 390}, {w: 1280, h: 720}} {
		size.touch = true
		for _, words := range []int{2, 30} {
			r.showOn(size)
			r.app.shell.Tell(lang.Raw(strings.Repeat("news ", words)))
			r.Tick(0)
			nodes := r.app.frame.Nodes
			for _, n := range nodes[:len(nodes)-1] {
				if n.Role != ui.RoleHeading && !strings.HasPrefix(n.Label, "Take 1 to") &&
					overlap(n.Rect.Intersect(r.app.frame.Seen), nodes[len(nodes)-1].Rect) {
					t.Errorf("%s: a notice of %d words covers %q", size, words, n.Label)
				}
			}
		}
	}
	r.do(". @help").wantShown("Whoever takes the last pebble").wantHidden("Undo")
}

func TestALostLessonDoesNotTaunt(t *testing.T) {
	t.Parallel()
	launch(t, "-lesson 1").do(". 1 .").wantShown("Not this time").wantHidden("overlord")
}
