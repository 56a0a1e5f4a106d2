package library

import (
	"strings"
	"testing"

	"lastone/internal/progress"
)

func TestAChosenPlaceIsFormat3AndTravelsWithItsPlayer(t *testing.T) {
	kept := *open(t, fixture(t, "v3-place")).Progress()
	if kept.Place != "dice" || kept.StarCount() != 2 || !kept.Leftovers.Whole() {
		t.Fatalf("read %+v", kept)
	}
	for version, place := range map[string]string{" 3\n": "tower", " 2\n": ""} {
		kept.Place = place
		if !strings.HasPrefix(kept.Text(), "lastone-progress"+version) {
			t.Errorf("wrote %q", kept.Text())
		}
		file, err := ParsePlayerFile((&PlayerFile{Progress: kept}).Text())
		if err != nil {
			t.Fatal(err)
		}
		var elsewhere progress.Progress
		elsewhere.Merge(file.Progress)
		if elsewhere.Place != place {
			t.Errorf("%q arrived as %q", place, elsewhere.Place)
		}
	}
}
