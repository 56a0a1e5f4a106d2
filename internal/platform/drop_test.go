//go:build !js

package platform

import (
	"testing"
	"testing/fstest"

	"lastone/internal/ui/input"
)

func TestEachDroppedFileIsOpenedAndAFolderIsNamed(t *testing.T) {
	events := readDropped(fstest.MapFS{"a.txt": {Data: []byte("A")}, "b.csv": {Data: []byte("B")}, "c/d.txt": {}})
	if len(events) != 3 || events[0].Text != "A" || events[1].Text != "B" || events[1].Kind != input.Open ||
		events[1].File != "b.csv" || events[2].Kind != input.Rejected {
		t.Errorf("the drop gave %+v", events)
	}
}
