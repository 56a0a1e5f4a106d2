package scenes

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/dev/driver"
)

const identityQuestion = "pupiltask.identityQuestion"

func TestTheNextChildIsOfferedNoNameAndEnterOpensNoWork(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).giveName("Sam").do("@stop-1 . 1 . Esc .")
	sams := r.work().Code()
	r = r.restart(coinsTaskArgs()).wantHidden("Sam,").do(". Enter . Enter .").wantShown("What is your name?")
	r.giveName("sam ").wantScene(identityQuestion).do("Enter . Enter . Enter .").wantHidden("left to do")
	r.wantScene("pupiltask").giveName("Sam B").wantShown("Sam B, you have 3")
	if r.work().Size() > 0 {
		t.Error("the second Sam has the first one's answers")
	}
	if r.do("@another").giveName("SAM").do("@me .").wantShown("Begun").work().Code() != sams {
		t.Error("the first Sam's work has changed")
	}
}

func TestNextPupilIsOnTheCardAndLeavesNobodyPlaying(t *testing.T) {
	t.Parallel()
	r := launch(t, coinsTaskArgs()).giveName("Ann").do("@another").giveName("Bo").do("@hand-in . @another .")
	r.wantScene("pupiltask").wantShown("What is your name?").reload("").wantShown("What is your name?").wantHidden("Bo")
	r.do("Esc . @agree .").wantScene("players")
}

func TestAPupilGetsTheUnnamedOwnersThingsOnlyBySayingSo(t *testing.T) {
	t.Parallel()
	for answer, moves := range map[string]int{"Enter": 0, "@me": 2} {
		r := launch(t, "bomb").do(". 1 .").restart(coinsTaskArgs()).giveName("Joe").wantShown("0 stars and 1 game")
		r.do(answer + " .").wantShown("Joe, you have").wantPlayer("Joe").do("Esc . @agree . 3")
		if kept := r.Library.Totals().Games; kept != moves/2 || len(r.Library.Players()) != 2-moves/2 {
			t.Errorf("after %s, Joe has %d games among %v", answer, kept, r.Library.Players())
		}
	}
}

func TestTryingATaskLeavesNoTrace(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("T @set-task @make Esc").written()
	before, _ := r.store.Names()
	r.do("@try").giveName("Test").do("@stop-1 .").solve().do("+1 Enter .")
	r = r.reload("").wantShown("Test, you have 6").do("Esc .").wantScene("teachers.Link").wantPlayer("")
	if after, _ := r.store.Names(); len(after) != len(before) || r.Library.Progress().StarCount() > 0 {
		t.Errorf("the store went from %q to %q", before, after)
	}
}

func TestALanguageChosenBeforeTheNameIsThatPupilsAlone(t *testing.T) {
	t.Parallel()
	task := coinsTask()
	task.Language = "fr"
	for args, usual := range map[string]string{coinsTaskArgs(): "en", "task " + task.Code(): "fr"} {
		r := launch(t, args).do("@language @language-uk .").reload(args).giveName("Оля").wantLanguage("uk")
		r.do("@another .")
		if string(r.Host.Info.Tag) != usual || string(r.restart(args).Host.Info.Tag) != usual {
			t.Errorf("the next pupil is asked in %s", r.Host.Info.Tag)
		}
		r.giveName("Joe")
		if r.Library.Progress().Language != "" || string(r.Host.Info.Tag) != usual {
			t.Errorf("Joe has %s", r.Host.Info.Tag)
		}
		r.restart(args).giveName("Оля").do("@me .").wantLanguage("uk")
	}
}

func TestTheChildWhoIsAddedIsTheOneWhoPlays(t *testing.T) {
	t.Parallel()
	launch(t, "").do(addFamily).wantFocus("Sam, playing now").do("Esc").wantPlayer("Sam")
}

func TestTheGoldAnswerGivesALoneChildHerOwnFile(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins").do(". 1 .").drop(mikesFile(t)).wantFocus("Player 1").do("Enter . @agree .")
	r.wantPlayer("Mike")
	if len(r.Library.Players()) != 1 || r.Library.Totals().Games != 2 {
		t.Errorf("the players are %v, with %+v", r.Library.Players(), r.Library.Totals())
	}
}

func TestAnEmptiedListOfPlayersLosesNobody(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". 1 . Esc " + addFamily).written()
	whole, _ := r.store.Read("players.txt")
	if err := r.store.Swap("players.txt", whole, "\n"); err != nil {
		t.Fatal(err)
	}
	r.restart("bomb").wantShown("Mike", "Joe", "Sam").pick("Mike").wantMoves(2)
}

func TestAnOldFileErrorGoesWithTheNextFile(t *testing.T) {
	t.Parallel()
	file := mikesFile(t)
	r := launch(t, "").drop(file[:len(file)/2]).do("+3").wantShown("cut off").drop(file)
	r.wantShown("Mike has all the stars")
	if r.shows("cut off") {
		t.Error("the old error is still up")
	}
	launch(t, "").paste(file[:len(file)/2], file).wantShown("cut off") // one of two files in one drop
}

func TestHandInsThatCannotBeStoredAreOfferedAsAFile(t *testing.T) {
	t.Parallel()
	r := launchOn(t, fullStore(), &driver.Host{}, "").paste(chatOf(trapsTask(), 3))
	r.wantShown("3 hand-ins could not be saved: the storage is full").wantHidden("Added").do(". @save")
	found, _ := classroom.Find(r.Host.Files["lastone-hand-ins-Tuesday-s-traps-2026-12-25.txt"])
	if len(found) != 3 || found[2].Err != nil {
		t.Errorf("saved %q", r.Host.Files)
	}
	r.do("Esc . @skip .").wantShown("3 handed in", "Not saved here")
}

func TestWorkThatCannotBeStoredIsShownAsACodeAndSurvivesAReload(t *testing.T) {
	t.Parallel()
	r := launchOn(t, fullStore(), &driver.Host{}, coinsTaskArgs()).giveName("Joe").wantShown("Your work cannot be saved")
	r.tryBothStops().do("@check").answerTheCheck(false).wantScene("pupiltask.Card")
	before := r.wantHidden("Games").work().Code()
	if after := r.reload(coinsTaskArgs()).do(".").wantScene("pupiltask.Card").work().Code(); after != before {
		t.Errorf("the work went from %s to %s", before, after)
	}
}

func TestAReportListsNamesAsItsLanguageSorts(t *testing.T) {
	t.Parallel()
	var codes []string
	for _, name := range []string{"Zoé", "Émile", "Pupil 10", "Pupil 2"} {
		codes = append(codes, handInOf(trapsTask(), name, 0))
	}
	page := fmt.Sprint(onReport(t).paste(codes...).page())
	if !regexp.MustCompile(`Émile\..*Pupil 2\..*Pupil 10\..*Zoé\.`).MatchString(page) {
		t.Errorf("the report is %s", page)
	}
}

func TestAClassIsListedAsItsLanguageSorts(t *testing.T) {
	t.Parallel()
	r := launch(t, "-lang uk").do("@players")
	for _, name := range []string{"Яна", "Іван", "Zoé", "Émile", "P10", "P2", "Ada"} {
		r.do("@add '" + name + " @accept")
	}
	if page := fmt.Sprint(r.page()); !strings.Contains(page, "Émile P2 P10 Zoé") || !strings.Contains(page, "Іван Яна") {
		t.Errorf("the list is %s", page)
	}
}
