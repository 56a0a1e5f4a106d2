package scenes

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lastone/internal/journey"
	"lastone/internal/progress"
	"lastone/internal/ui/input"
)

const toNotebook = "L . @notebook . "

// withStars is the start of a script that gives the only player a name, and two stars at the Journey's first stops.
func withStars(name string, stops int) string {
	file := "lastone-player 2\nname " + name + "\n"
	for _, stop := range journey.Stops()[:stops] {
		file += fmt.Sprintln("stars", stop.Slug, 2)
	}
	return dropping(file+"end\n") + ". Esc . "
}

func notebookScreens() []screenCase {
	all := withStars(strings.Repeat("W", 24), journey.StopCount) + toNotebook
	cases := []screenCase{
		{"notebook-empty", "notebook", "", toNotebook},
		{"notebook-some", "notebook", "", withStars("Sam", 16) + toNotebook},
		{"notebook-all", "notebook", "", all + "Right*7"},
		{"notebook-end", "notebook", "", all + "Right*13"},
		{"certificate", "notebook.certificate", "", withStars("Sam", journey.StopCount) + toNotebook + "End Enter"},
		{"certificate-wide", "notebook.certificate", "", all + "End Enter"},
	}
	for i, card := range journey.Cards() {
		script := all + strings.Repeat("Right ", i) + "Enter +7"
		cases = append(cases, screenCase{"trick-" + string(card.Stop), "notebook.openCard", "", script})
	}
	return cases
}

func TestACardFollowsFromItsStarAndABlankSaysWhereToLook(t *testing.T) {
	t.Parallel()
	r := launch(t, "").award(3, 1).do(toNotebook).wantShown("My tricks", "1 of 14 found", "Traps", "Find it at Coins 5")
	r.wantHidden("Make 4").do("Right Enter .").wantScene("notebook")
	r.do("Left Enter").wantScene("notebook.openCard").wantShown("they are trapped", "Skip")
	r.do("+0.6 Enter").wantShown("Replay").reload("").wantScene("notebook.openCard")
	r.do(". Esc .").wantScene("notebook").do("Esc .").wantScene("journeymap")
}

func TestPagesTurnByKeyAndByTouchAndSurviveAReload(t *testing.T) {
	t.Parallel()
	r := launch(t, "").award(journey.StopCount, 1).do(toNotebook + "Right*8").wantShown("The mirror")
	r = r.reload("").wantShown("The mirror")
	r.do(".").pointer(input.Tap, "previous").wantShown("Make 4")
}

func TestTheNotebookPrintsItsFoundCardsAndACardPrintsItself(t *testing.T) {
	t.Parallel()
	r := launch(t, "").award(5, 1).do(toNotebook).wantPrinted("they are trapped", "add up to 4")
	if count := strings.Count(r.Host.Printed, `<img src="data:image/png;base64,iVBOR`); count != 2 {
		t.Errorf("two cards have %d pictures", count)
	}
	r.do("@card-2").wantPrinted("Make 4", "add up to 4", "<img")
	if strings.Contains(r.Host.Printed, "they are trapped") {
		t.Error("a card printed another with it")
	}
}

func TestTheCertificateIsEarnedAndKeepsItsDate(t *testing.T) {
	t.Parallel()
	r := launch(t, "").award(journey.StopCount-1, 3).do(toNotebook + "Right*14 Enter .").wantScene("notebook")
	r.Host.Date = time.Date(2027, 3, 4, 23, 0, 0, 0, time.UTC)
	r.award(journey.StopCount, 1).do(". Enter .").wantShown("166 of 168 stars", "4 Mar 2027")
	r.wantPrinted(`<p class="winner" dir="auto"></p>`, "beat the Overlord", "166 of 168 stars", "4 Mar 2027", "<img")
	r.Library.RenamePlayer(progress.FirstPlayer, "<b>Ann")
	r.wantPrinted("&lt;b&gt;Ann").reload("").wantScene("notebook.certificate")
	r.restart("").do(toNotebook+"Right*14 Enter .").wantShown("<b>Ann", "4 Mar 2027")
}
