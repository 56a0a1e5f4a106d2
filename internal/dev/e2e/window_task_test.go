//go:build linux

package e2e

import (
	"testing"

	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/xvfb"
	"lastone/internal/evidence"
)

func TestWindowDoesATaskAndHandsItIn(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, "xclip")
	task := classroom.Task{ID: 7, Title: "Traps", Stops: []int{1}, Check: classroom.Topics()[0]}
	d := newDesktop(t).atInstantSpeed().start("task " + task.Code())
	d.keysAtRest("J", "o", "Return")
	d.keysAtRest("Return", "3", "Return", "Return") // the stop, its stars, and back to the task
	d.keysAtRest("Return")
	finished := func() bool {
		d.awaitRest()
		work, _ := d.library().Work(task.ID)
		return work.LatestTry().Finished
	}
	for !finished() {
		d.keysAtRest("1")
	}
	d.keysAtRest("Return", "1") // the new rule, and its question
	d.keysAtRest("Return", "c")
	var copied []byte
	xvfb.Until(waitLimit, func() bool {
		copied, _ = d.server.Command(t.Context(), "xclip", "-selection", "clipboard", "-out").Output() // it may be empty
		return len(copied) > 0
	})
	work := must.Get(classroom.ParseHandIn(string(copied)))(t)
	if work.Name != "Jo" || !check.IsOver(work.Checks[0]) || work.Stops[0].Grade != evidence.Clean {
		t.Errorf("it handed in %+v", work)
	}
}
