package scenes

import (
	"testing"
	"time"

	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/journey"
	"lastone/internal/progress"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/daily"
)

// anyFive gives each of a day's puzzles the answer that has the focus, and goes on to the result.
const anyFive = ". Enter . @next . Enter . @next . Enter . @next . Enter . @next . Enter . @next ."

func pastDayScreens() []screenCase {
	calendar := dailyScript(5) + " Enter . @days ."
	return []screenCase{
		{"days", "daily.Calendar", "-daily", calendar + " @ago-1 " + anyFive + " Esc . @ago-4 . Enter . Esc ."},
		{"days-puzzle", "daily", "-daily", calendar + " @ago-1 ."},
		{"days-result", "daily", "-daily", calendar + " @ago-1 " + anyFive},
	}
}

// launchAfterTestDay opens today's five some time after the test day has ended.
func launchAfterTestDay(t *testing.T, after time.Duration) *rig {
	midnight := time.Date(2026, time.December, 26, 0, 0, 0, 0, time.FixedZone("", -8*60*60))
	return launchOn(t, &memstore.Store{}, &driver.Host{Date: midnight.Add(after)}, "-daily").do(".")
}

func (r *rig) wantLate(want bool) *rig {
	r.t.Helper()
	if got := r.Library.Progress().Late[testDay]; got != want {
		r.t.Fatalf("the day is late: %t, want %t", got, want)
	}
	return r
}

func (r *rig) wantLabel(id input.ID, want string) *rig {
	r.t.Helper()
	if n := r.app.frame.Find(id); n == nil || n.Label != want {
		r.t.Fatalf("%s is %+v, want the label %q", id, n, want)
	}
	return r
}

func TestAPastDayHasItsOwnPuzzlesAndIsMarkedLate(t *testing.T) {
	t.Parallel()
	r := launchAfterTestDay(t, 60*time.Hour).do("@days .").wantLabel("ago-3", "25 Dec 2026. Ready to play")
	r.do("@ago-3 .").wantShown("25 Dec 2026", "Played late").wantLate(false)
	r.do(dailyScript(5)+" Enter . C").wantAnswers("A3 A1 die12 A3 B6").wantLate(true).wantShown("4 of 5", "Played late")
	if want := "Last One, today's five, 25 Dec 2026: 4 of 5 ✅⬜✅✅✅ (played late)"; r.Host.Copied != want {
		t.Errorf("copied %q, want %q", r.Host.Copied, want)
	}
	r.do("Esc .").wantShown("Late").wantLabel("ago-3", "25 Dec 2026. You found 4 of 5. Late")
	r.do("@ago-0 .").wantShown("Puzzle 1", "Today's five").restart("").wantLate(true)
}

func TestJustAfterMidnightIsNotLate(t *testing.T) {
	t.Parallel()
	launchAfterTestDay(t, 59*time.Minute).do("@days . @ago-1 . 3 .").wantAnswers("A3").wantLate(false).wantHidden("late")
	launchAfterTestDay(t, 61*time.Minute).do("@days . @ago-1 . 3 .").wantAnswers("A3").wantLate(true)
	r := launchAfterTestDay(t, -time.Minute).do(dailyScript(4) + " Enter .")
	r.Host.Date = r.Host.Date.Add(10 * time.Minute)
	r.do(". Down 6 . Enter .").wantShown("4 of 5").wantLate(false)
	r.Host.Date = r.Host.Date.Add(9 * time.Hour)
	r.Tick(0, input.Event{Kind: input.NewHour})
	r.do(". @days . @ago-1 .").wantShown("4 of 5").wantHidden("late").wantLate(false)
}

func TestAPastDaySurvivesAReloadAndTheClock(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(". @days . @earlier . @ago-12 . Enter . @next .").reload("-daily").do(".")
	r.wantShown("13 Dec 2026", "Puzzle 2").Host.Date = time.Date(2026, time.December, 27, 9, 0, 0, 0, time.UTC)
	r.Tick(0, input.Event{Kind: input.NewHour})
	r.do(".").wantShown("13 Dec 2026", "Puzzle 2").do("Esc .").wantShown("4 Dec 2026 – 15 Dec 2026")
}

func TestNoDayToComeCanBePlayed(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(". @days .").wantShown("14 Dec 2026 – 25 Dec 2026")
	if !r.app.frame.Find("later").Disabled {
		t.Error("the calendar turns beyond today")
	}
	r = launchAfterTestDay(t, 99*time.Hour).do("@days . @ago-1 .").wantShown("29 Dec 2026")
	r.reload("-daily").do(".").wantHidden("29 Dec").do("3 .").wantAnswers("A3").wantLate(false)
}

func TestAPuzzleFromANewIslandPointsThereAndKeepsItsTry(t *testing.T) {
	t.Parallel()
	const note = "From an island you have not explored yet: "
	r := launch(t, "-daily").do(dailyScript(4) + " Enter .").wantShown(note + "The Tower")
	r.do("@island .").wantScene("journeymap").wantShown("Hidden twins").wantLabel("back", "Back")
	r = r.do("@play . Esc .").reload("-daily").do(". Esc .").wantShown("Puzzle 5").wantAnswers("A3 A1 die12 A3")
	stop, _, _ := journey.Find(50)
	r.Library.ChangeProgress(func(p *progress.Progress) { p.Award(stop.Slug, 1) })
	r.restart("-daily").do(".").wantHidden(note).do("Down 6 .").wantAnswers("A3 A1 die12 A3 B6")
}

func TestASmallPhonePointsToTheIslandAndPicturesAMiss(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(dailyScript(4) + " Enter .")
	r.showOn(device{w: 320, h: 480, touch: true})
	r.wantShown("From a new island: The Tower").do("@more . @more-island .").wantScene("journeymap").do("Esc . 1 .")
	if !r.wantShown("Not this time").app.shell.Top().(*daily.Screen).Snapshot().Pattern {
		t.Error("the miss has no picture")
	}
}

func TestTodaysFiveLeadOnBeforeAndAfterTheyAreDone(t *testing.T) {
	t.Parallel()
	for _, script := range []string{".", dailyScript(5) + " Enter ."} {
		r := launch(t, "-daily").do(script)
		r.do("@practice .").wantScene("practice").do("Esc .").wantScene("daily")
		r.do("@slips .").wantScene("practice").wantShown("My slips").do("Esc .").wantScene("daily")
	}
}
