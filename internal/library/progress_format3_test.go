package library

import (
	"strings"
	"testing"

	"lastone/internal/progress"
)

func TestFormat3ProgressOpens(t *testing.T) {
	kept := open(t, fixture(t, "v3-progress")).Progress()
	if !kept.ReadsAloud || kept.Certified != "2026-12-29" || kept.StarCount() != 2 || !kept.Leftovers.Whole() {
		t.Errorf("read %+v", kept)
	}
}

func TestProgressIsFormat3OnlyWithALineThatNeedsIt(t *testing.T) {
	for _, c := range []struct {
		version string
		kept    progress.Progress
	}{
		{" 2\n", progress.Progress{Language: "de"}},
		{" 3\n", progress.Progress{ReadsAloud: true}},
		{" 3\n", progress.Progress{Certified: "2026-12-29"}},
	} {
		stored, carried := c.kept.Text(), (&PlayerFile{Progress: c.kept}).Text()
		if !strings.HasPrefix(stored, "lastone-progress"+c.version) || !strings.HasPrefix(carried, "lastone-player"+c.version) {
			t.Errorf("wrote %q and %q", stored, carried)
		}
		file, err := ParsePlayerFile(carried)
		if err != nil {
			t.Fatal(err)
		}
		var arrived progress.Progress
		arrived.Merge(file.Progress)
		if arrived.Text() != stored {
			t.Errorf("%q arrived as %q", stored, arrived.Text())
		}
	}
}
