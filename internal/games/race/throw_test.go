package race

import (
	"testing"

	"lastone/internal/table"
	"lastone/internal/ui"
)

func TestTheDieIsAtHomeBeforeTheFirstRoll(t *testing.T) {
	if r, _ := latest(table.Snapshot{}); r.away(&ui.Frame{}) {
		t.Error("it is away")
	}
}
