package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/engine"
	"lastone/internal/dev/driver"
	"lastone/internal/journey"
	"lastone/internal/progress"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/practice"
)

// practising is a step of a script: "open" and "slips" open the screens, wherever their buttons are; "right" or "wrong"
// answers the position on show; "slip" misses 14 in the classic coins; and a stop's slug
// brings Practice to that stop's idea, at its hardest.
func practising(what string) string { return stepSign + "practice " + what + stepSign }

func (r *rig) practised() *practice.Screen {
	r.t.Helper()
	return r.wantScene("practice").app.shell.Top().(*practice.Screen)
}

func (r *rig) practise(what string) {
	r.t.Helper()
	switch what {
	case "right", "wrong":
		r.do(". " + r.practiceAnswer(what == "right") + " .")
	case "open":
		r.app.shell.Open.Practice()
	case "slips":
		r.app.shell.Open.MySlips()
	case "slip":
		r.app.shell.Slips.Missed(engine.DefaultRules(engine.Coins), engine.State{Left: 14})
	default:
		r.Library.ChangeProgress(func(p *progress.Progress) {
			p.Award(journey.Slug(what), 1)
			for answers := 0; answers < 12 || p.Practice.Next(p.Stars).Idea != journey.Slug(what); answers++ {
				p.Practice.Answer(p.Practice.Next(p.Stars), true, time.Time{})
			}
		})
	}
}

// practiceAnswer is the script of an answer to the position on show.
func (r *rig) practiceAnswer(right bool) string {
	position := r.practised().Position()
	choices, solutions := position.Choices(), position.Solutions()
	move := choices[slices.IndexFunc(choices, func(move engine.Move) bool { return slices.Contains(solutions, move) == right })]
	switch {
	case position.PicksDie():
		return fmt.Sprint("@die-", move.Die)
	case position.HasPiles():
		return fmt.Sprint(strings.Repeat("Down ", move.Pile+1), move.Take)
	}
	return fmt.Sprint(move.Take)
}

func practiceScreens() []screenCase {
	open, slips := practising("open")+".", practising("slips")+"."
	right, wrong := practising("right"), practising("wrong")
	cases := []screenCase{
		{"practice", "practice", "-daily", open},
		{"practice-right", "practice", "-daily", open + right},
		{"practice-wrong", "practice", "-daily", open + wrong},
		{"practice-new-rule", "practice", "-daily", practising("no-copying") + open + strings.Repeat(right+"Enter .", 4)},
		{"slips-none", "practice", "-daily", slips},
		{"slips", "practice", "-daily", practising("slip") + slips},
		{"slips-another-day", "practice", "-daily", practising("slip") + slips + right + "Enter ."},
	}
	for name, stop := range map[string]string{
		"cakes": "habits-duel", "dice": "just-right", "gate": "no-copying", "double": "double-up", "tower": "four-piles",
	} {
		cases = append(cases, screenCase{"practice-" + name, "practice", "-daily", practising(stop) + open},
			screenCase{"practice-" + name + "-wrong", "practice", "-daily", practising(stop) + open + wrong})
	}
	slices.SortFunc(cases, func(a, b screenCase) int { return strings.Compare(a.name, b.name) })
	return cases
}

func (r *rig) wantPractice(want string) *rig {
	r.t.Helper()
	if got := strings.Join(r.Library.Progress().Practice.Lines(), "\n"); !strings.HasPrefix(got, want) || want == "" && got != "" {
		r.t.Fatalf("practice holds %q, want %q", got, want)
	}
	return r
}

func TestAReloadKeepsThePracticePositionAndGivesNoSecondTry(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(". @practice . 9 Enter .").wantPractice("")
	asked, right := r.practised().Position().Code(), r.practiceAnswer(true)
	r = r.reload("-daily").do(practising("wrong")).wantShown("Not this time")
	r = r.reload("-daily").do(". " + right + " .").wantShown("Not this time").wantPractice("practice 1 0 " + asked)
	if next := r.do("Enter .").practised().Position().Code(); next == asked || !r.Library.Progress().HasSlips() {
		t.Errorf("after a miss at %s comes %s", asked, next)
	}
}

func TestMashingAnswersNoSecondPosition(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(". @practice . " + strings.Repeat("1 +0.2 ", 12)).wantPractice("practice 1 ")
	r.do(". " + strings.Repeat("Enter +0.2 ", 12) + ". Enter . Enter .").wantPractice("practice 1 ")
	for _, id := range []input.ID{"take-2", "next"} {
		at := r.do(".").app.frame.Find(id).Rect.Centre().Mul(r.app.frame.Scale)
		for range 8 {
			r.Tick(0, input.Event{Kind: input.Tap, X: at.X, Y: at.Y})
			r.Wait(0.2)
		}
	}
	r.wantPractice("practice 2 ").wantShown("Which take")
}

func TestASecondWindowGivesNoSecondTryInPractice(t *testing.T) {
	t.Parallel()
	first := launch(t, "-daily").do(". @practice .")
	told, untold := first.reload("-daily").do("."), first.reload("-daily").do(".")
	asked := first.practised().Position().Code()
	first.do(practising("wrong")).Library.Flush()
	told.Tick(0, input.Event{Kind: input.StoreChanged})
	if told.do(".").practised().Position().Code() == asked {
		t.Error("the other window still asks the answered position")
	}
	untold.do(practising("right")).restart("").wantPractice("practice 1 0 ")
}

func TestANewRuleIsShownBeforeItsFirstPosition(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(practising("last-pebble") + ". @practice ." + strings.Repeat(practising("right")+"Enter .", 4))
	r.wantShown("A new rule!").do("1 .").wantPractice("practice 16 ").do("Enter .").wantShown("Which take")
}

func TestASlipComesBackOnAnotherDayAndThenRetires(t *testing.T) {
	t.Parallel()
	r := launch(t, "-daily").do(". @slips .").wantShown("Nothing to mend").do(practising("slip") + ".")
	if left := r.practised().Position().Distance(); left == 14 || left <= 8 {
		t.Errorf("a slip at 14 is offered at %d", left)
	}
	r.do(practising("right") + "Enter .").wantShown("Come back another day").Library.Flush()
	r = launchOn(t, r.store, &driver.Host{Reloaded: r.Host.Page.Place, Date: r.Host.Today().AddDate(0, 0, 1)}, "-daily")
	r.do(practising("right")).wantShown("That slip is gone").do("Enter .").wantShown("Nothing to mend")
	r.do("@practice .").wantShown("Which take")
}
