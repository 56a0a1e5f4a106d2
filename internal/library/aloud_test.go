package library

import (
	"strings"
	"testing"
)

func TestReadingAloudIsFormat3OnlyWhileItIsOn(t *testing.T) {
	kept := *open(t, fixture(t, "v3-aloud")).Progress()
	if !kept.ReadsAloud || kept.StarCount() != 2 || !kept.Leftovers.Whole() {
		t.Fatalf("read %+v", kept)
	}
	for version, on := range map[string]bool{" 3\n": true, " 2\n": false} {
		kept.ReadsAloud = on
		carried := (&PlayerFile{Progress: kept}).Text()
		if !strings.HasPrefix(kept.Text(), "lastone-progress"+version) || !strings.HasPrefix(carried, "lastone-player"+version) {
			t.Errorf("wrote %q and %q", kept.Text(), carried)
		}
		if file, err := ParsePlayerFile(carried); err != nil || file.Progress.ReadsAloud != on {
			t.Errorf("%q came back as %+v: %v", carried, file, err)
		}
	}
}
