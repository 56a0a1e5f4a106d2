package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/answerkey"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/journeystop"
)

func (r *rig) stopScreen() *journeystop.Screen {
	r.t.Helper()
	return r.wantScene("journeystop").app.shell.Top().(*journeystop.Screen)
}

// tabTo moves the focus to a control with the keys alone.
func (r *rig) tabTo(id input.ID) {
	r.t.Helper()
	for range r.app.frame.Nodes {
		if r.app.shell.State().Focus == id {
			return
		}
		r.do("Tab")
	}
	r.t.Fatalf("Tab does not reach %s, at %q", id, r.drawn())
}

// keysFor gives the keys that make an answer, once the focus is where they need it.
func (r *rig) keysFor(activity journey.Activity, answer journey.Answer) string {
	r.t.Helper()
	switch rules, kind := activity.Rules, activity.Kind; {
	case answer.Kind == journey.Play && rules.Dice != nil:
		return fmt.Sprint(slices.Index(rules.Dice, answer.Move.Die) + 1)
	case answer.Kind == journey.Play:
		for _, n := range r.app.frame.Nodes {
			if shelf := ui.IDSeries("shelf-").Number(n.ID); shelf > 0 && shelf/100 == answer.Move.Pile {
				r.tabTo(n.ID)
				break
			}
		}
		return fmt.Sprint(answer.Move.Take)
	case answer.Kind != journey.Choose:
		return "Enter"
	case kind == journey.Mark || kind == journey.Handle:
		r.tabTo(ui.IDSeries("number-").ID(answer.Number))
		return "Enter"
	case kind == journey.Predict || kind == journey.Teach:
		return fmt.Sprint(answer.Number)
	default:
		return fmt.Sprint(answer.Number + 1)
	}
}

// answer gives one answer with the keys alone.
func (r *rig) answer(answer journey.Answer) {
	r.t.Helper()
	r.beginAnswer(answer).do(".")
}

// beginAnswer gives an answer, and does not wait for it to be shown.
func (r *rig) beginAnswer(answer journey.Answer) *rig {
	r.t.Helper()
	l := r.do(".").stopScreen()
	given := len(l.Run.Answers)
	r.do(r.keysFor(l.Activity(), answer))
	if !slices.Equal(l.Run.Answers[given:], []journey.Answer{answer}) {
		r.t.Fatalf("the keys for %v gave %v, at %q", answer, l.Run.Answers[given:], r.drawn())
	}
	return r
}

// solveActivity stops at the rule.
func (r *rig) solveActivity() *rig {
	r.t.Helper()
	run := r.do(".").stopScreen().Run
	for {
		if faults := layoutFaults(&r.app.frame); len(faults) > 0 {
			r.t.Errorf("after %v: %q", run.Answers, faults)
		}
		if run.Attempt.Outcome == journey.Solved {
			return r
		}
		r.answer(answerkey.Answer(run))
		if run.Attempt.Outcome == journey.Failed || len(run.Answers) > 500 {
			r.t.Fatalf("activity %d was not solved by %v", run.Index+1, run.Answers)
		}
	}
}

// solve finishes the activities in hand, and goes on to the stars, past any scene that ends a duel.
func (r *rig) solve() *rig {
	r.t.Helper()
	for run, last := r.stopScreen().Run, false; !last; {
		r.solveActivity().wantShown(r.say(run.Attempt.Activity.Moral))
		last = run.Finished()
		r.do("Enter .")
	}
	return r.pastCelebration()
}

// openStop shows a stop with a known seed.
func openStop(t *testing.T, stop journey.Stop, edit func(*journeystop.Services)) *rig {
	r := launch(t, "")
	shell := r.app.shell
	services := journeystop.OnJourney(shell, r.Library)
	edit(&services)
	shell.Push(journeystop.Open(shell, services, journey.NewRun(stop, 1)))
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
		launch(t, "-lesson 5").do(slip).reload("-lesson 5").solve().wantShown("You won 1 star!", "taking a move back")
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
		{journey.Activity{Kind: journey.Predict, Rules: greedy, Needed: 2}, "1 . 2 .", "You said 2, but it was 3."},
		{journey.Activity{Kind: journey.Teach, Rules: coins}, "3 . 2 . 2 . Enter .", "That game beat your rule."},
		{journey.Activity{Kind: journey.Teach, Rules: coins}, "3 . 1 . U . 2 . 1 . Enter .", "all 9 ways to play"},
		{journey.Activity{Kind: journey.Pick, Rules: pick}, "2 .", "the d2 is a better pick than the d6"},
		{journey.Activity{Kind: journey.Crowd, Rules: race, Rolls: []int{4, 1}}, "1 .", "has the best chance"},
	} {
		openStop(t, journey.Stop{Activities: []journey.Activity{c.activity}}, func(*journeystop.Services) {}).do(c.script).wantShown(c.want)
	}
}

// openActivity shows a stop that has only some activities.
func openActivity(t *testing.T, activities ...journey.Activity) *rig {
	return openStop(t, journey.Stop{Activities: activities}, func(*journeystop.Services) {})
}

func coinsFrom(pile int) engine.Rules {
	return engine.Rules{Game: engine.Coins, Level: engine.Perfect, Pile: pile, Max: 3, First: engine.You}
}

func TestAWrongMarkIsRefuted(t *testing.T) {
	t.Parallel()
	r := openActivity(t, journey.Activity{Kind: journey.Mark, Rules: coinsFrom(13)}).do("@number-6 .").
		wantShown("Leave me 6, and I can win. So 6 is not a trap.")
	if r.app.frame.Find("number-6").On {
		t.Error("6 is marked")
	}
}

func TestTrapsCanBeTyped(t *testing.T) {
	t.Parallel()
	openActivity(t, journey.Activity{Kind: journey.Mark, Rules: coinsFrom(13)}).do("4 Enter 1 2 Enter").
		wantShown("Yes, 12 is a trap! Find 1 more.").do("F1").wantShown("There are 13 coins")
}

func TestAStopHelpsAStuckChild(t *testing.T) {
	t.Parallel()
	r := openActivity(t, journey.Activity{Rules: coinsFrom(5)}).do("2 +2").wantShown("This move changed the game").
		do(".").wantShown("Not this time").do("Enter . 1 .").wantShown("I took 1. Your turn!")
	if left := r.do("U").stopScreen().State().Left; left != 5 {
		t.Errorf("undo left %d", left)
	}
	r.do("H H H").wantShown("Take 1")
}

func TestTheRuleIsNamedOnlyAfterItsPicture(t *testing.T) {
	t.Parallel()
	const rule = "The rule."
	won := func() *rig {
		activity := journey.Activity{Rules: coinsFrom(3), Trick: trick.Rounds, Moral: lang.Raw(rule)}
		return openActivity(t, activity, activity)
	}
	r := won().do("3 +3").wantHidden(rule).wantShown("Skip").do(".").wantShown(rule)
	r.do("P +1").wantShown("Skip").do("Enter").wantShown(rule)
	for _, script := range []string{"Enter +0.2 Enter .", "@skip +0.2 @next ."} {
		won().do("3 +3 " + script).wantShown(rule)
	}
	r = won()
	r.Library.ChangeSettings(func(s *settings.Settings) { s.Motion = settings.ReducedMotion })
	r.do("3 +0.7").wantShown(rule).wantHidden("won")
}

func TestOnlyTakesThatFitAreOffered(t *testing.T) {
	t.Parallel()
	r := openActivity(t, journey.Activity{Rules: coinsFrom(2)}).do("3").wantShown("You cannot take that now.")
	if r.app.frame.Find("take-2").Reach != ui.ByArrows || r.app.frame.Find("take-3").Reach != ui.ByKey ||
		len(r.stopScreen().Run.Answers) > 0 {
		t.Errorf("it offers %v", r.Host.Page.Nodes)
	}
}

func TestAMapOfTrapsStaysWhileTheRulesDo(t *testing.T) {
	t.Parallel()
	wider := coinsFrom(9)
	wider.Max = 4
	r := openActivity(t, journey.Activity{Kind: journey.Mark, Rules: coinsFrom(9)},
		journey.Activity{Rules: coinsFrom(10)}, journey.Activity{Rules: wider})
	wantTraps := func(when string, want ...int) {
		if got := r.stopScreen().Traps(); !slices.Equal(got[:min(len(got), 2)], want) {
			t.Errorf("%s the map has %v", when, got)
		}
	}
	r.do(solveActivity + "Enter .")
	wantTraps("in the next activity", 4, 8)
	r.do(solveActivity + "Enter .")
	wantTraps("under other rules")

	r = launch(t, "-lesson 5")
	wantTraps("before it is made")
	r = launch(t, "-lesson 4").solve().restart("-lesson 5")
	wantTraps("at the next stop", 4, 8)
	r.solve().do("Enter .")
	wantTraps("for the third star")
	r = r.restart("-lesson 13")
	wantTraps("in the duel")
}

func TestTheHostIsReadAloudIfThatIsLeftOn(t *testing.T) {
	t.Parallel()
	host := &driver.Host{Screen: platform.Display{CanSpeak: true}}
	r := launchOn(t, &memstore.Store{}, host, "-lesson 1").do(". @aloud-always .").solveActivity()
	activity := r.stopScreen().Activity()
	if len(host.Read) != 3 || host.Read[0] != r.say(activity.Ask) || host.Read[2] != r.say(activity.Moral) {
		t.Errorf("it read %q", host.Read)
	}
}

// stopCase goes to the Journey's first activity of some sort, and on by a script.
func stopCase(name string, wanted func(journey.Activity) bool, script string) screenCase {
	for _, stop := range journey.Stops() {
		if i := slices.IndexFunc(stop.Activities, wanted); i >= 0 {
			way := strings.Repeat(solveActivity+" Enter . ", i)
			return screenCase{name, "journeystop", fmt.Sprint("-lesson ", stop.Number), ". " + way + script}
		}
	}
	panic("no activity is of the sort that " + name + " needs")
}

func lessonScreens() []screenCase {
	const scene = "journeystop"
	of := func(kind journey.Kind) func(journey.Activity) bool {
		return func(a journey.Activity) bool { return a.Kind == kind }
	}
	handling := func(h trick.Handling) func(journey.Activity) bool {
		return func(a journey.Activity) bool { return a.Handling == h }
	}
	played := func(kind trick.Kind, aided bool) func(journey.Activity) bool {
		return func(a journey.Activity) bool { return a.Kind == journey.Win && a.Trick == kind && a.Aided == aided }
	}
	long := func(a journey.Activity) bool { return a.Kind == journey.Win && a.Rules.Pile >= 9 }
	piles := func(a journey.Activity) bool { return a.Kind == journey.Win && len(a.Rules.Piles) > 2 }
	doubles := func(a journey.Activity) bool { return a.Kind == journey.Win && a.Rules.Twist == engine.Double }
	return []screenCase{
		{"stop-one-star", scene, "-lesson 1", ". H " + solveActivity + " Enter"},
		{"stop-stars", scene, "-lesson 1", solveActivity + " Enter"},
		{"stop-duel", scene, "-lesson 42", "1"},
		stopCase("stop-play", long, rightAnswer),
		stopCase("stop-hint", long, "H H H"),
		stopCase("stop-notes", long, "K"),
		stopCase("stop-aided", played(trick.Rounds, true), rightAnswer),
		stopCase("stop-explained", long, solveActivity),
		stopCase("stop-turned", long, strings.Repeat("3 . 1 . ", 4)),
		stopCase("stop-doubling", doubles, ""),
		stopCase("stop-piles", piles, ""),
		stopCase("stop-piles-explained", piles, solveActivity),
		stopCase("stop-marks", of(journey.Mark), rightAnswer+" @number-3"),
		stopCase("stop-marked", of(journey.Mark), solveActivity),
		stopCase("stop-step-back", handling(trick.StepBack), strings.Repeat(rightAnswer, 5)),
		stopCase("stop-misstep", handling(trick.StepBack), strings.Repeat(rightAnswer, 3)+" @number-0"),
		stopCase("stop-bundling", handling(trick.MakeBundles), rightAnswer+rightAnswer),
		stopCase("stop-errand", journey.Activity.HasErrand, rightAnswer),
		stopCase("stop-faces", handling(trick.SortFaces), rightAnswer+rightAnswer),
		stopCase("stop-teach", of(journey.Teach), rightAnswer),
		stopCase("stop-taught", of(journey.Teach), solveActivity),
		stopCase("stop-beaten", of(journey.Teach), "1 . 1 . 1 . Enter"),
		stopCase("stop-start", of(journey.Start), ""),
		stopCase("stop-predict", of(journey.Predict), "1"),
		stopCase("stop-mispredicted", of(journey.Predict), "1 . 1"),
		stopCase("stop-pick", of(journey.Pick), ""),
		stopCase("stop-slow-die", of(journey.Pick), "1"),
		stopCase("stop-race", of(journey.Race), ""),
		stopCase("stop-guess", of(journey.Crowd), ""),
		stopCase("stop-crowd", of(journey.Crowd), "1"),
	}
}
