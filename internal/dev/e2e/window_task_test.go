//go:build linux

package e2e

import (
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/xvfb"
)

func TestWindowDoesATaskAndHandsItIn(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, "xclip")
	task := classroom.Task{ID: 7, Title: "Traps", Stops: []int{1}, Check: classroom.Topics()[0]}
	d := newDesktop(t).atInstantSpeed().start("task " + task.Code())
	d.keysAtRest("J", "o", "Return")
	d.keysAtRest("Return", "3", "Return", "Return") // the stop, its stars, and back to the task
	d.keysAtRest("Return")
	for range classroom.CheckLength {
		d.keysAtRest("1")
	}
	d.keysAtRest("Return", "c")
	var copied []byte
	xvfb.Until(waitLimit, func() bool {
		copied, _ = d.server.Command(t.Context(), "xclip", "-selection", "clipboard", "-out").Output() // it may be empty
		return len(copied) > 0
	})
	work := must.Get(classroom.ParseWork(string(copied)))(t)
	if work.Name != "Jo" || len(work.Check) != classroom.CheckLength || !work.Run(0).Finished() {
		t.Errorf("it handed in %+v", work)
	}
}
