package scenes

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/ui/input"
)

// testDay is the driver's own. Its answers are 3, 2, the d12, 3, and 6 from B.
const testDay progress.Day = "2026-12-25"

// dailyScript answers the first puzzles of the test day, the second of them wrongly, and stays on the last reason.
func dailyScript(answers int) string {
	steps := []string{". 3 .", ". 1 .", ". @die-12 @roll .", ". 3 .", ". Down 6 ."}
	return strings.Join(steps[:answers], " Enter ")
}

func dailyScreens() []screenCase {
	return []screenCase{
		{"daily", "daily", "-daily", "."},
		{"daily-right", "daily", "-daily", dailyScript(1)},
		{"daily-wrong", "daily", "-daily", dailyScript(2)},
		{"daily-dice", "daily", "-daily", dailyScript(2) + " Enter ."},
		{"daily-dice-reason", "daily", "-daily", dailyScript(3)},
		{"daily-piles", "daily", "-daily", dailyScript(4) + " Enter . K Enter"},
		{"daily-piles-reason", "daily", "-daily", dailyScript(5)},
		{"daily-result", "daily", "-daily", dailyScript(5) + " Enter ."},
		{"marks", "play", "coins -rolls 3", ". K Left*2 Enter Left*4 Enter Left"},
		{"marks-result", "play", "bomb -pile 5", ". K Enter 3 . 1 ."},
		{"marks-dice", "play", "dice -dice 4,6,8 -start 20 -computers 1 -seed 1", ". K Left Enter Up"},
	}
}

func (r *rig) wantAnswers(want string) *rig {
	r.t.Helper()
	if got := r.Library.Progress().Days[testDay]; got != want {
		r.t.Fatalf("the answers are %q, want %q", got, want)
	}
	return r
}

func TestTodaysFiveGiveReasonsAndAResultThatSpoilsNothing(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(". H").wantHidden("leaving").wantHidden("Hint").do("9 0").wantAnswers("")
	r.do(dailyScript(2)).wantShown("Not this time", "Take 2, leaving 26")
	r = launch(t, "-daily").do(dailyScript(5) + " Enter . C").wantAnswers("A3 A1 die12 A3 B6").wantShown("4 of 5")
	if want := "Last One, today's five, 25 Dec 2026: 4 of 5 ✅⬜✅✅✅"; r.Host.Copied != want {
		t.Errorf("copied %q, want %q", r.Host.Copied, want)
	}
	r.do("2 . 2").wantShown("You chose to take 1").do("Enter .").wantShown("4 of 5")
}

func TestAPuzzleHasOneTry(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(". 1").wantAnswers("A1")
	r.reload("-daily").do(". 3").wantShown("Puzzle 1", "Not this time").wantAnswers("A1")
	r.restart("-daily").wantShown("Puzzle 2")
	launch(t, "-daily").do(". 1 +0.1 1 +0.1 Enter .").wantShown("Puzzle 1").wantAnswers("A1")
}

func TestASecondTabGivesNoSecondTry(t *testing.T) {
	t.Parallel()
	first := launch(t, "-daily").do(".")
	told, untold := first.restart("-daily").do("."), first.restart("-daily").do(".")
	first.do("1 .")
	told.Tick(0, input.Event{Kind: input.StoreChanged})
	told.do(".").wantShown("Not this time")
	untold.do("3 . Enter . 2 .").restart("").wantAnswers("A1 A2")
}

func TestMidnightLosesNoPuzzle(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(dailyScript(4) + " Enter .")
	tomorrow := time.Date(2026, time.December, 26, 0, 1, 0, 0, time.FixedZone("", 13*60*60))
	r.Library.Flush()
	r = launchOn(t, r.store, &driver.Host{Reloaded: r.Host.Page.Place, Date: tomorrow}, "-daily")
	r.do(". Down 6 . Enter .").wantShown("4 of 5").do("@today . 1 .").wantAnswers("A3 A1 die12 A3 B6")
	if got := r.Library.Progress().Days["2026-12-26"]; got != "A1" {
		t.Errorf("the new day has the answers %q", got)
	}
}

func TestAScreenLeftOvernightShowsTodaysFive(t *testing.T) {
	t.Parallel()
	wake := func(r *rig, hour int) *rig {
		r.Host.Date = time.Date(2026, time.December, 26, hour, 0, 0, 0, time.UTC)
		r.Tick(0, input.Event{Kind: input.NewHour})
		return r
	}
	r := wake(launch(t, "-daily").do(dailyScript(2)+" Enter ."), 0).wantShown("Puzzle 3")
	wake(r, 1).wantShown("Puzzle 1").do(". 1 .").wantAnswers("A3 A1")
	if got := r.Library.Progress().Days["2026-12-26"]; got != "A1" {
		t.Errorf("the new day has the answers %q", got)
	}
	wake(launch(t, "-daily").do(dailyScript(5)+" Enter ."), 8).wantShown("Puzzle 1")
	wake(launch(t, "-daily").do(dailyScript(2)+" Enter . F1 ."), 8).do("Esc .").wantShown("Puzzle 1")

	r = launch(t, "-daily").do(dailyScript(2) + " Esc .").wantShown("2 of 5")
	wake(r, 0).wantShown(r.say(lang.T("menu.daily-line")))
}

func TestOddStoredAnswersAreOnlyWrong(t *testing.T) {
	t.Parallel()
	if got := journey.DailyScore(string(testDay), "A3 ? A3 A3 B6 A1"); !slices.Equal(got,
		[]bool{true, false, false, true, true}) {
		t.Errorf("scored %v", got)
	}
	r := launch(t, "")
	r.Library.ChangeProgress(func(p *progress.Progress) { p.Answer(testDay, "? ? ? ? ? ?") })
	r.restart("-daily").do(".").wantShown("0 of 5").do("3 .").wantShown("could not be read")
}

// Any eight days hold every kind of puzzle.
func TestEveryKindOfPuzzleFitsWithItsReason(t *testing.T) {
	t.Parallel()
	for day := 1; day <= 8; day++ {
		host := &driver.Host{Date: time.Date(2027, time.March, day, 9, 0, 0, 0, time.UTC)}
		r := launchOn(t, &memstore.Store{}, host, "-daily")
		for place := range journey.DailyCount {
			for _, script := range []string{".", "Enter ."} {
				r.do(script)
				for _, device := range devices()[:min(12, len(devices()))] {
					r.showOn(device)
					for _, fault := range layoutFaults(&r.app.frame) {
						t.Errorf("day %d, puzzle %d, %s: %s", day, place+1, device, fault)
					}
				}
			}
			r.do(". @next")
		}
		r.do(".").wantShown("You found")
	}
}

func (r *rig) wantMarked(want ...input.ID) *rig {
	r.t.Helper()
	var got []input.ID
	for _, n := range r.Host.Page.Nodes {
		if n.On && strings.HasPrefix(string(n.ID), "strip-") {
			got = append(got, n.ID)
		}
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("the marks are %v, want %v", got, want)
	}
	return r
}

func TestMarksOutlastUndoAnotherGameAndAReload(t *testing.T) {
	t.Parallel()
	const link = "bomb -pile 9"
	r := launch(t, link).do(". K Enter Left*4 Enter Home Enter @strip-2 @strip-2").wantMoves(0)
	marked := []input.ID{"strip-1", "strip-5", "strip-9"}
	r.do("1 .").wantMoves(2).do("U .").wantMarked(marked...).do("N .").wantMarked(marked...)
	r = r.reload(link).do(".").wantMarked(marked...).do("K").wantMarked().do("K").wantMarked(marked...)
	if r.do("Down Enter .").wantMoves(2).match().Notes.UsedHints {
		t.Error("marks count as a hint")
	}
	launch(t, "-daily").do(". K Enter").reload("-daily").do(".").wantMarked("strip-11").wantAnswers("")
	launch(t, "-lesson 5").do(". K Left Enter").wantMarked("strip-20")
}

func TestAFingerReachesEveryNumberAndLeavesTheTakeAlone(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". Right")
	r.showOn(device{w: 320, h: 480, touch: true})
	r.do("@more . @more-marks . @strip-22 @lower-marks*5 @strip-1").wantMarked("strip-1").wantMoves(0)
	r.do("@higher-marks*5").wantMarked("strip-22")
	if r.chosenTake() != 2 {
		t.Errorf("the chosen take became %d", r.chosenTake())
	}
}

func TestOnlyAMissedPuzzleSpellsOutItsPattern(t *testing.T) {
	t.Parallel()
	const pattern = "It is a trap when"
	launch(t, "-daily").do(dailyScript(5)).wantShown("Yes, you found it!", "That leaves").wantHidden(pattern)
	launch(t, "-daily").do(dailyScript(4)+" Enter . Down 1 .").wantShown("Not this time", pattern, "That leaves")
}
