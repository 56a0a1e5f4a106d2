package scenes

import (
	"fmt"
	"strings"
	"testing"

	"lastone/scenes/internal/front"
)

func TestAFollowUpsLinkAsksBeforeItShowsHiddenNames(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"@follow-all", "@ideas . @follow-1"} {
		r := onTerm(t).do("H . " + way + " . @report .").wantScene("screen.Question").wantHidden("Lynx")
		r.do("@agree .").wantScene("report").wantShown("Lynx")
	}
}

func TestARefusedFileIsNotNamedWhileNamesAreHidden(t *testing.T) {
	t.Parallel()
	onTerm(t).do("H .").dropFile("Gecko.txt", handInOf(trapsTask(), "Gecko", 1)[:14]).wantShown("damaged").wantHidden("Gecko")
}

func TestAHandInAtTheFrontIsKeptAndNamesNobody(t *testing.T) {
	t.Parallel()
	r := onReport(t).showFront(front.FirstChoice()).paste(handInOf(trapsTask(), "Otter", 0)).wantScene("front")
	if told := fmt.Sprint(r.drawn(), r.Host.Said); strings.Contains(told, "Otter") || len(r.Library.HandIns(trapsTask().ID)) != 1 {
		t.Errorf("it has %d hand-ins, and tells %s", len(r.Library.HandIns(trapsTask().ID)), told)
	}
}
