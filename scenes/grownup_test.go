package scenes

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/internal/classroom"
	"lastone/internal/evidence"
	"lastone/internal/ui/input"
)

const (
	typeCode   = " . 2 5 8 0 . "
	chooseCode = typeCode + typeCode
	keypad     = "grownup.ReportKeypad"
)

func grownUpScreens() []screenCase {
	handIn := "^" + handInOf(trapsTask(), "Анна", 0)
	locked := handIn + chooseCode + "Esc T @report-1"
	return []screenCase{
		{"code-choose", keypad, "", handIn + " . 1 2"},
		{"code-differ", keypad, "", handIn + typeCode + "1 2 3 4"},
		{"code-ask", keypad, "", locked + " . 1"},
		{"code-wait", keypad, "", locked + strings.Repeat(" . 1 2 3 4", 5)},
		{"code-forgot", "screen.Question", "", locked + " . @forgot"},
		{
			"report-four-standings", "report", "", handIn + "," + classroom.HandIn{Task: trapsTask(), Name: "Борис", Stops: make([]evidence.Stop, 6)}.Code() + " . @skip",
		},
		{"code-change", "grownup.Keypad", "", "T @code"},
	}
}

// withLockedReport is a device on which Otter's hand-in lies behind a code, just as the next child finds it.
func withLockedReport(t *testing.T) *rig {
	r := launch(t, "").paste(trapsTask().Code() + " " + handInOf(trapsTask(), "Otter", 0)).wantScene(keypad)
	return r.do(chooseCode).wantScene("report").wantShown("Otter").restart("")
}

func TestAReportNeedsTheCodeHoweverItIsReached(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t)
	r.do("T @report-1").wantScene(keypad).do("Enter . Enter . E P Delete 1 2 3 4").wantShown("not the code")
	r.do("Esc @link-1 @report").wantScene(keypad).wantHidden("Otter")
	if len(r.Host.Files) > 0 || r.Host.Printed != "" {
		t.Errorf("the report left as %v and %q", r.Host.Files, r.Host.Printed)
	}
	open := r.do(typeCode).wantScene("report").Host.Page.Place
	r.reload("").wantScene(keypad).wantHidden("Otter").reload("").do(typeCode).wantShown("Otter")
	r.do("Esc").Tick(0, input.Event{Kind: input.HistoryForward, Text: string(open)})
	r.wantScene(keypad)
}

func TestHandInsAreCollectedWithoutTheCodeAndShowNoOthers(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t).paste(handInOf(trapsTask(), "Heron", 1), handInOf(trapsTask(), "Lynx", 2))
	r.wantScene(keypad).wantShown("from Heron and Lynx").wantHidden("Otter").do("Esc").wantScene("menu")
	r.restart("").do("T @report-1" + typeCode).wantShown("3 handed in")
}

func TestTheCodeIsTypedTwiceAndNeverShownOrStored(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("T @code 2 5 8 1 . 2 5 8 0").wantShown("not the same")
	r.do(". @digit-2 @digit-9 @erase @digit-5 @digit-8 @digit-0 . 2 5 7 Backspace 8 0").wantShown("The code is set")
	if text, _ := r.written().store.Read("lock.txt"); slices.Contains(strings.Fields(text), "2580") || !r.Library.Lock().HasCode() {
		t.Errorf("the lock is %q", text)
	}
	r.do(". @code" + typeCode + "1 3 7 9 . 1 3 7 9 . @code" + typeCode).wantShown("not the code").wantHidden("2580")
}

func TestGuessingWaitsAMinuteThatAReloadDoesNotEnd(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t).do("T @report-1" + strings.Repeat(" . 1 2 3 4", 5)).wantShown("Wait a minute")
	r = r.reload("").do(typeCode).wantShown("Wait a minute")
	r.Host.Date = r.Host.Today().Add(time.Minute)
	r.do(typeCode).wantScene("report")
}

func TestSkippingTheCodeLastsUntilAnyoneElseIsNamed(t *testing.T) {
	t.Parallel()
	for name, join := range map[string]func(*rig) *rig{
		"in the list": func(r *rig) *rig { return r.do("@players @add 'Ann Enter @add 'Bo Enter").restart("").pick("Bo") },
		"in a task": func(r *rig) *rig {
			return r.restart(coinsTaskArgs()).giveName("Bo").do("Esc . @agree .")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := onReport(t).restart("").do("T @report-1").wantScene("report")
			r = join(r.restart("")).do("T @report-1").wantScene(keypad)
			if r.app.frame.Find("skip") != nil {
				t.Error("the code can be skipped on a shared device")
			}
		})
	}
}

func TestTheCodeGuardsErasingAndRemoving(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t).do("S @erase").wantScene("grownup.Keypad").do("Esc Esc " + addFamily)
	r.do("@change").pick("Joe").do("@remove").wantScene("grownup.Keypad").do(typeCode + "@agree").wantShown("Joe is removed")
	r.do("Esc S @erase" + typeCode + "@agree .")
	if names, _ := r.store.Names(); len(names) != 1 {
		t.Errorf("erasing left %q", names)
	}
}

func TestWhoeverForgetsTheCodeCanDeleteTheReportsAndNotReadThem(t *testing.T) {
	t.Parallel()
	r := withLockedReport(t).do("3 Enter . 1 . Esc T @report-1 @forgot . Enter").wantScene(keypad)
	r.do(". @forgot . @agree").wantScene("teachers").wantHidden("Otter").wantHidden("traps")
	r = r.restart("bomb").wantMoves(2).paste(trapsTask().Code() + " " + handInOf(trapsTask(), "Heron", 1))
	r.do(chooseCode).wantShown("1 handed in").wantHidden("Otter")
}

func TestACodeChosenInAnotherTabIsNotReplaced(t *testing.T) {
	t.Parallel()
	first := launch(t, "").paste(handInOf(trapsTask(), "Otter", 0)).wantScene(keypad)
	first.restart("").do("T @code" + chooseCode).written()
	first.do("1 2 3 4 . 1 2 3 4").wantScene(keypad).wantShown("Type the code").do(typeCode).wantScene("report")
}

func TestAReportsCopyOpensAsTheSameReport(t *testing.T) {
	t.Parallel()
	otter := handInOf(trapsTask(), "Otter", 0)
	r := onReport(t).paste(otter, "Newt: "+handInOf(trapsTask(), "Newt", 1)[:50]).do(". @backup .")
	copied := r.Host.Files["lastone-hand-ins-Tuesday-s-traps-2026-12-25.txt"]
	if classroom.Sniff(copied) != classroom.HandInCode {
		t.Fatalf("saved %q", r.Host.Files)
	}
	launch(t, "").paste(copied).do(". @skip .").wantShown("Tuesday's traps", "Otter").do("@remarks").wantShown("Newt")
}
