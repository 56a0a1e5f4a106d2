package scenes

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/settings"
)

// In a trio, "3" puts Ann out. Bo then starts with 8 against Cy, and trioEnd has Bo slip and go out.
const (
	trio    = "bomb -players Ann,Bo,Cy -pile 3 -rolls 8"
	trioEnd = ". 3 . 1 . 2 . 3 . 1 . 1 ."

	annAndRobots = "bomb -players Ann -computers 3 -pile 3 -seed 1"
)

func partyScreens() []screenCase {
	wide := strings.Repeat("W", 23)
	five := "bomb -players " + wide + "A," + wide + "B," + wide + "C,Wolfeschlegelsteinhausen,Анна-Мария-Владимировна1"
	const toTwo = ". 3 . 3 . 3 . 2 . 3 . 3 . 2 ."
	quick := five + " -pile 3 -rolls 8,8,8"
	return []screenCase{
		{"party", "play", "bomb -players Mike,Joe -computers 2 -pile 5 -seed 2 -rolls 14", ". 3 . 1 . 2 ."},
		{"party-five", "play", five, ". 3 . 2 ."},
		{"party-robots", "play", "bomb -players " + wide + "A -computers 4 -pile 14 -seed 1", ". 1 ."},
		{"party-largest", "play", five + " -pile 60 -max 9", ". 9 . H"},
		{"party-piles", "play", "bomb -players Mike,Joe,Sam -pile 1,2 -twist nocopy -rolls 15", ". 1 . 2 ."},
		{"party-hint", "play", quick, toTwo + " H H"},
		{"party-result", "play", quick, toTwo + " 3 . 3 . 2 ."},
		{"party-review", "review.Moves", quick, toTwo + " 3 . 3 . 2 . V"},
		{"party-replay", "replay", "bomb -players Mike -computers 3 -pile 3 -seed 1", ". 3 . P 5"},
		{"party-help", "help", trio, "F1"},
	}
}

func TestAPartyIsPlayedUndoneAndResumed(t *testing.T) {
	t.Parallel()
	r := launch(t, trio).do(".").wantShown("Round 1. The last player left wins.", "Your turn", "Next", "Still in")
	r.do("1 .").wantShown("Took 1").do("U . 3 .").wantShown("Round 2", "BOOM! Ann is out", "Out")
	r.do("U .").wantShown("Round 1").wantMoves(0).do("@redo .").wantShown("Round 2")
	r = r.do("Esc .").restart("").wantShown("Continue: round 2, 2 still in").do("3 .").wantShown("Round 2", "Out")
	r.do("3 . 3 . 2 .").wantShown("Cy wins!", "The game was won by Cy").do("Enter .").wantMoves(0).wantShown("Round 1", "Ann")
}

func TestAPartyIsEchoedInOrder(t *testing.T) {
	t.Parallel()
	var echo strings.Builder
	r := prepare(t, &memstore.Store{}, &driver.Host{}, trio, &echo)
	r.Tick(0)
	r.do(trioEnd)
	for _, want := range []string{
		"Ann took 3\nBOOM! Ann is out\nThe box is refilled\nThere are 8 pebbles in the box\nIt is Bo's turn\n",
		"Bo took 1\nBOOM! Bo is out\nThe game was won by Cy\n",
	} {
		if !strings.Contains(echo.String(), want) {
			t.Errorf("%q is not in %q", want, echo.String())
		}
	}
}

func TestAPartyHasHintsOnlyForItsLastTwo(t *testing.T) {
	t.Parallel()
	r := launch(t, trio).do(". H").wantShown("no counting is sure to win")
	if r.match().Notes.UsedHints {
		t.Error("a refused hint counts as help")
	}
	r.do("3 . H H H").wantShown("Take 3, leaving 5.").do("U . H").wantShown("no counting is sure to win")
}

func TestAPartysReviewKeepsToItsLastRound(t *testing.T) {
	t.Parallel()
	r := launch(t, trio).do(trioEnd+" V .").wantShown("The last round.", "move 2: with 8 left, Bo took 1")
	r.do("Right").wantShown("Move 3: Cy took 2, leaving 5.").do("Left*5").wantShown("move 2: with 8 left, Bo took 1")
	r.do("@retry .").wantMoves(1).wantShown("Round 2")
}

func TestOnlyOneSeatHasAHandicapsHints(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -level human -players Ann,Bo").do(".")
	r.match().Notes.HintsFor = engine.OnlySeat(1)
	r.do("H").wantShown("Only Bo has hints")
	if r.match().Notes.UsedHints {
		t.Error("Ann had a hint")
	}
	r.do("2 . H").wantShown("You could still win")
	if !r.match().Notes.UsedHints {
		t.Error("Bo had no hint")
	}
	for _, n := range r.app.frame.Nodes {
		if n.Label == "Only Bo has hints in this game." {
			return
		}
	}
	t.Error("a screen reader is not told who has hints")
}

func TestAPressSkipsOneExplosionAndSkipTheRest(t *testing.T) {
	t.Parallel()
	r := launch(t, annAndRobots).do(". 3 +1 1 +0.1")
	if shown := r.table().Shown(); shown != 1 {
		t.Fatalf("a press skipped to move %d", shown)
	}
	r.wantShown("Skip to the end").do("+1 @skip +0.1").wantShown("wins!")
}

func TestRobotsPleadAndCheerByName(t *testing.T) {
	t.Parallel()
	heard := map[robots.Occasion]bool{}
	for seed := range 3 {
		r := launch(t, fmt.Sprint("bomb -players Ann -computers 4 -pile 14 -seed ", seed)).do(".")
		for !r.table().State().Over() {
			for _, robot := range robots.All() {
				for _, occasion := range []robots.Occasion{robots.Plea, robots.Cheer} {
					heard[occasion] = heard[occasion] || slices.ContainsFunc(robot.Lines(occasion), func(line lang.Text) bool {
						return r.say(line.Raw("name", "Ann")) == r.say(r.table().Speech())
					})
				}
			}
			r.do("1 .")
		}
	}
	if !heard[robots.Plea] || !heard[robots.Cheer] {
		t.Errorf("of pleas and cheers, Ann heard %v", heard)
	}
}

// explosions are one for each of the bomb's stunts, which follow the length of the first round.
func explosions() []screenCase {
	return []screenCase{
		{"party-fizzle", "play", annAndRobots, ". 3"},
		{"party-soar", "play", "bomb -players Ann,Bo -computers 2 -pile 4 -seed 1", ". 1 . 3"},
		{"party-feint", "play", "bomb -players Ann,Bo,Cy -computers 2 -pile 5 -seed 1", ". 1 . 1 . 3"},
		{"party-hop", "play", "bomb -players Ann,Bo,Cy -computers 1 -pile 4 -seed 1", ". 1 . 1 . 1 +1"},
	}
}

func TestAnExplosionFlashesOnceAndNeverWithReducedMotion(t *testing.T) {
	t.Parallel()
	for _, c := range explosions() {
		for motion, want := range map[settings.Motion]int{settings.FullMotion: 1, settings.ReducedMotion: 0} {
			r, flashes, lit := launch(t, c.args), 0, false
			r.app.shell.ChangeSettings(func(s *settings.Settings) { s.Motion = motion })
			r.do(c.script)
			for range 130 {
				r.Tick(0.05)
				if f := &r.app.frame; want == 0 && f.Shake.Len() > 0 {
					t.Fatalf("%s shakes", c.name)
				} else if f.Flash > 0 && !lit {
					flashes++
				}
				lit = r.app.frame.Flash > 0
			}
			if flashes != want {
				t.Errorf("%s, motion %d: %d flashes", c.name, motion, flashes)
			}
		}
	}
}

// TestExplosionsLeaveNoTrace also saves their frames, with -pictures.
func TestExplosionsLeaveNoTrace(t *testing.T) {
	if os.Getenv(ownDisplayVariable) == "" {
		rerunOnOwnDisplay(t)
		return
	}
	folder, sizes := flag.Lookup("pictures").Value.String(), regexp.MustCompile(flag.Lookup("sizes").Value.String())
	for i, c := range explosions() {
		d := []device{{w: 1280, h: 720}, {w: 390, h: 844, touch: true}, {w: 320, h: 480}, {w: 844, h: 390, touch: true}}[i]
		if !sizes.MatchString(d.String()) {
			continue
		}
		r := launch(t, c.args)
		r.showOn(d)
		r.do(c.script + " +0.6")
		for frame := range 20 {
			r.Wait(0.29)
			patched := r.Picture()
			if folder != "" {
				savePicture(t, folder, fmt.Sprintf("%s-%02d", c.name, frame), patched)
			}
			if frame%10 == 9 {
				r.Forget()
				if stale := differing(patched, r.Picture()); stale > 0 {
					t.Errorf("%s: frame %d has %d stale values", c.name, frame, stale)
				}
			}
		}
	}
}

func TestAReviewOffersNoPlaceThatCannotBeTaken(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -players Mike -computers 2 -pile 3 -seed 1").do(". 3 . . V .").wantScene("review.Moves")
	if r.app.frame.Find("retry") != nil {
		t.Error("a round between two robots can be retried")
	}
	r = launch(t, slowGame).do(slowPlay + " V . Right")
	if retry := r.app.frame.Find("retry"); !retry.Disabled || retry.Label == r.say(lang.T("review.swap")) {
		t.Errorf("a robot's roll offers %q", retry.Label)
	}
}
