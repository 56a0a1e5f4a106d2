package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/answerkey"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/scenes/internal/journeystop"
)

func (r *rig) stopScreen() *journeystop.Screen {
	r.t.Helper()
	return r.wantScene("journeystop").app.shell.Top().(*journeystop.Screen)
}

// keysFor gives the keys that make an answer.
func keysFor(l *journeystop.Screen, focus int, answer journey.Answer) string {
	switch rules, kind := l.Activity().Rules, l.Activity().Kind; {
	case answer.Kind == journey.Play && rules.Dice != nil:
		return fmt.Sprint(slices.Index(rules.Dice, answer.Move.Die)+1, " Enter")
	case answer.Kind == journey.Play:
		return fmt.Sprint(answer.Move.Take)
	case answer.Kind != journey.Choose:
		return "Enter"
	case kind == journey.Mark:
		return strings.Repeat("Right ", answer.Number-focus) + "Enter"
	case kind == journey.Predict || kind == journey.Teach:
		return fmt.Sprint(answer.Number)
	default:
		return fmt.Sprint(answer.Number + 1)
	}
}

// answer gives one answer with the keys alone.
func (r *rig) answer(answer journey.Answer) {
	r.t.Helper()
	l := r.do(".").stopScreen()
	focus := func(series ui.IDSeries) int { return series.Number(r.app.shell.State().Focus) }
	for range l.Activity().Rules.Piles {
		if answer.Kind == journey.Play && focus("take-")/100 != answer.Move.Pile {
			r.do("Down")
		}
	}
	if faults := layoutFaults(&r.app.frame); len(faults) > 0 {
		r.t.Errorf("after %v: %q", l.Run.Answers, faults)
	}
	given := len(l.Run.Answers)
	r.do(keysFor(l, focus("number-"), answer) + " .")
	if !slices.Equal(l.Run.Answers[given:], []journey.Answer{answer}) {
		r.t.Fatalf("the keys for %v gave %v, at %q", answer, l.Run.Answers[given:], r.drawn())
	}
}

// solve finishes the activities in hand, and goes on to the stars.
func (r *rig) solve() *rig {
	r.t.Helper()
	for run := r.stopScreen().Run; !run.Finished(); {
		r.answer(answerkey.Answer(run))
		if run.Attempt.Outcome == journey.Solved {
			r.wantShown(r.say(run.Attempt.Activity.Moral))
		} else if run.Attempt.Outcome == journey.Failed || len(run.Answers) > 500 {
			r.t.Fatalf("activity %d was not solved by %v", run.Index+1, run.Answers)
		}
	}
	return r.do("Enter .").pastCelebration()
}

// openStop shows a stop with a known seed.
func openStop(t *testing.T, stop journey.Stop, edit func(*journeystop.Services)) *rig {
	r := launch(t, "")
	shell := r.app.shell
	services := journeystop.OnJourney(shell, r.Library)
	edit(&services)
	shell.Push(journeystop.Open(shell, services, journey.NewRun(stop, 1), robots.Jinx))
	r.Tick(0)
	return r.do(".")
}

func TestEveryStopCanBeSolvedWithTheKeysAlone(t *testing.T) {
	t.Parallel()
	for _, island := range journey.Islands() {
		for _, stop := range sampled(island.Stops) {
			t.Run(string(stop.Slug), func(t *testing.T) {
				r := openStop(t, stop, func(*journeystop.Services) {})
				r.W, r.H = 320, 480
				// The other tests here watch the animations.
				r.Library.ChangeSettings(func(s *settings.Settings) { s.Speed = settings.Instant })
				r.solve().wantShown("You won 2 stars!").do("Enter").solve().wantShown("You won 3 stars!")
				if got := r.restart("").Library.Progress().Stars[stop.Slug]; got != journey.MostStars {
					t.Errorf("%d stars were kept", got)
				}
			})
		}
	}
}

func TestASlipOutlastsTryAgainAndAReload(t *testing.T) {
	t.Parallel()
	for slip, advice := range map[string]string{
		". 1 . Enter": "right first time", ". H": "without a hint",
	} {
		r := launch(t, "-lesson 1").do(slip).reload("-lesson 1").solve().wantShown("You won 1 star!", advice)
		r.do("N").solve().wantShown("You won 2 stars!")
	}
	for _, slip := range []string{". 1 . U", ". 1 . N"} {
		launch(t, "-lesson 3").do(slip).reload("-lesson 3").solve().wantShown("You won 1 star!", "taking a move back")
	}
}

func TestStarsAreNeverTakenAway(t *testing.T) {
	t.Parallel()
	r := launch(t, "-lesson 1").solve().restart("-lesson 1").do(". H").solve().wantShown("2 stars from before are safe")
	if stars := r.Library.Progress().Stars["last-coin"]; stars != 2 {
		t.Errorf("it has %d stars", stars)
	}
}

func TestTheOpenerDecidesHintsStarsAndWhatComesNext(t *testing.T) {
	t.Parallel()
	stop, _, _ := journey.Find(1)
	stop.Fresh = nil
	awarded, left := 0, false
	r := openStop(t, stop, func(s *journeystop.Services) {
		s.HintsOff, s.Award = true, func(_ journey.Slug, stars int) { awarded = stars }
		s.Next = func(journey.Stop) (lang.Text, func()) { return lang.Raw("Hand in"), func() { left = true } }
	})
	r.do("H").wantHidden("Hint").solve().wantShown("Hand in").do("Enter")
	if awarded != 2 || !left || len(r.Library.Progress().Stars) > 0 {
		t.Errorf("awarded %d, left %v, kept %v", awarded, left, r.Library.Progress().Stars)
	}
}

func TestWrongGuessesArePlayedOut(t *testing.T) {
	t.Parallel()
	coins := engine.Rules{Game: engine.Coins, Level: engine.Perfect, Pile: 8, Max: 3}
	greedy := engine.Rules{Game: engine.Coins, Level: engine.Gobble, Pile: 20, Max: 3}
	pick := engine.Rules{Game: engine.Dice, Dice: []int{2, 6}, Faces: 6, Start: 2, Names: []string{"A", "B"}}
	race := engine.Rules{Game: engine.Dice, Faces: 6, Start: 8, Names: []string{"A", "B"}}
	for _, c := range []struct {
		activity     journey.Activity
		script, want string
	}{
		{journey.Activity{Kind: journey.Start, Rules: coins}, "1 . 1 . 1 .", "better to go second"},
		{journey.Activity{Kind: journey.Predict, Rules: greedy, Needed: 2}, "1 . 2 .", "You said 2, but it took 3."},
		{journey.Activity{Kind: journey.Teach, Rules: coins}, "3 . 2 . 2 . Enter .", "That game beat your rule."},
		{journey.Activity{Kind: journey.Teach, Rules: coins}, "3 . 1 . U . 2 . 1 . Enter .", "all 9 ways to play"},
		{journey.Activity{Kind: journey.Pick, Rules: pick}, "2 Enter .", "needs only"},
		{journey.Activity{Kind: journey.Crowd, Rules: race, Rolls: []int{4, 1}}, "1 .", "Exact"},
	} {
		openStop(t, journey.Stop{Activities: []journey.Activity{c.activity}}, func(*journeystop.Services) {}).do(c.script).wantShown(c.want)
	}
}

func TestAWrongMarkIsPlayedOut(t *testing.T) {
	t.Parallel()
	r := launch(t, "-lesson 4").do("@number-6 .").
		wantShown("You left 6, and the computer found a way to win. So 6 is not a trap.")
	if !slices.Contains(r.Host.Said, "Computer takes 2 coins") || r.app.frame.Find("number-6").On {
		t.Errorf("said %q", r.Host.Said)
	}
}

func TestTrapsCanBeTyped(t *testing.T) {
	t.Parallel()
	launch(t, "-lesson 4").do(".").wantShown("13 coins left", "Pick a number").do("4 Enter 1 2 Enter").
		wantShown("Yes, 12 is a trap! Find 1 more.").do("F1").wantShown("There are 13 coins")
}

func TestALessonHelpsAStuckChild(t *testing.T) {
	t.Parallel()
	r := launch(t, "-lesson 2").do(". 2 .").wantShown("Not this time").do("Enter . Enter .").wantShown("You take 1 coin")
	r.do("U").wantShown("5 coins left").do("H H H").wantShown("Take 1, leaving 4.")
}

func lessonScreens() []screenCase {
	const scene = "journeystop"
	return []screenCase{
		{"stop-stars", scene, "-lesson 1", ". 3 . Enter"},
		{"stop-one-star", scene, "-lesson 1", ". 1 . Enter . 3 . Enter"},
		{"stop-marks", scene, "-lesson 34", "3 Enter . Left Enter Right Right"},
		{"stop-teach", scene, "-lesson 38", "4 . 3"},
		{"stop-taught", scene, "-lesson 14", "3 . 2 . 1 . Enter"},
		{"stop-beaten", scene, "-lesson 31", "1 . 1 . 1 . Enter"},
		{"stop-start", scene, "-lesson 53", ""},
		{"stop-predict", scene, "-lesson 22", ". 1"},
		{"stop-mispredicted", scene, "-lesson 22", ". 1 . 1"},
		{"stop-pick", scene, "-lesson 18", ""},
		{"stop-slow-die", scene, "-lesson 18", ". 1 Enter"},
		{"stop-crowd", scene, "-lesson 16", "1"},
	}
}
