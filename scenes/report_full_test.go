package scenes

import (
	"strings"
	"testing"
)

func TestAFullReportKeepsNoOtherFromItsHandIns(t *testing.T) {
	t.Parallel()
	r, other := withLockedReport(t), trapsTask()
	other.ID, other.Title = 7, "Friday's bomb"
	r.Library.KeepTask(other)
	for size := 4 << 20; size > 8; size /= 2 {
		r.Library.AddHandIns(trapsTask().ID, []string{strings.Repeat(".", size)})
	}
	r.paste(handInOf(trapsTask(), "Heron", 1) + " " + handInOf(other, "Wren", 2)).wantShown("Tuesday's traps: This report has no room")
	if got := len(r.Library.HandIns(other.ID)); got != 1 {
		t.Errorf("the other report has %d hand-ins", got)
	}
}
