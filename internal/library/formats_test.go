//go:build !js

package library

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/settings"
)

// fixture copies a folder as a release left it. Those in testdata are never edited.
func fixture(t *testing.T, version string) string {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/"+version)); err != nil {
		t.Fatal(err)
	}
	return folder
}

func wantFixture(t *testing.T, l *Library, size settings.TextSize, shortcuts bool) {
	t.Helper()
	s, game := l.Settings(), l.Unfinished(engine.Dice)
	notice, troubled := l.NextNotice()
	if troubled || game == nil || game.Match.Len() != 4 || l.fresh().Entries[0].Started.Year() != 2026 {
		t.Fatalf("the saved game did not open: %+v", notice)
	}
	got := fmt.Sprint(s.Volume, s.Muted, s.Speed, s.Motion, s.HighContrast, s.FullScreen, s.Hints, s.Odds,
		slices.Sorted(maps.Keys(l.Progress().Stars)), s.Setup[engine.Dice].Names, s.Keys.Command("J").Word())
	if got != "3 true 2 2 true true false false [coin-traps last-coin] [Mike Joe Sam]hint" {
		t.Errorf("the settings are %s", got)
	}
	if s.TextSize != size || s.Shortcuts != shortcuts {
		t.Errorf("the text size is %v, and shortcuts are %v", s.TextSize, s.Shortcuts)
	}
}

func TestAFormat1FolderOpensAndMigrates(t *testing.T) {
	folder := fixture(t, "v1")
	l := open(t, folder)
	wantFixture(t, l, settings.LargeText, true)
	l.learn("last-coin")
	l.Flush()
	wantFixture(t, open(t, folder), settings.LargeText, true)
	l.ChangeSettings(func(s *settings.Settings) { s.Shortcuts = false })
	l.Flush()

	released, _ := os.ReadFile("testdata/v1/settings.txt")
	if kept, _ := l.store.Read("settings.txt"); kept != string(released) {
		t.Errorf("an older copy would now find\n%s", kept)
	}
	if err := l.store.Remove("settings.txt"); err != nil {
		t.Fatal(err)
	}
	wantFixture(t, open(t, folder), settings.LargeText, false)
}

func TestAFormat2FolderOpens(t *testing.T) {
	l := open(t, fixture(t, "v2"))
	wantFixture(t, l, settings.LargestText, false)
	index := l.fresh()
	if got := index.Tallies[0]; got != (Tally{TallyKey: got.TallyKey, Won: 1, Helped: 1, Best: 1}) {
		t.Errorf("counted %+v", got)
	}
	if got := fmt.Sprint(index.Dice); got != "[{[0 0 0 0 0 0 1 0] 1}]" {
		t.Errorf("charted %s", got)
	}
}

func TestLessonsThatFormat1SetAsideComeBack(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "settings.txt"), "lastone-settings 1\nmotion auto\nvolume 2\nlearned a\nend\n")
	l := open(t, folder)
	notice, _ := l.NextNotice()
	want := Notice{Kind: LinesSkipped, File: "settings.txt", Line: 2, Count: 1}
	if notice != want || l.Settings().Volume != 2 || l.Progress().Stars["a"] == 0 {
		t.Errorf("told %+v, with %+v", notice, l.Progress())
	}
	write(t, filepath.Join(folder, "settings-spare1.txt"), "lastone-settings 1\nvolume 4\nlearned b\nend\n")
	l = open(t, folder)
	if l.Settings().Volume != 4 ||
		fmt.Sprint(slices.Sorted(maps.Keys(l.Progress().Stars))) != "[a b]" {
		t.Errorf("the volume is %d, with %+v", l.Settings().Volume, l.Progress())
	}
}

func TestASlipInOneFileCostsNothingElse(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "preferences.txt"), "lastone-settings 9\nend\n")
	write(t, filepath.Join(folder, "progress.txt"), "lastone-progress 2\ncurrent coins ../x\n# Ann's\nlearned a\n")
	l := open(t, folder)
	l.learn("b")
	l.Flush()
	text, _ := l.store.Read("progress.txt")
	want := "lastone-progress 2; stars a 1; stars b 1; # Ann's; # not understood: current coins ../x; end; "
	if strings.ReplaceAll(text, "\n", "; ") != want {
		t.Errorf("the progress is\n%s", text)
	}
}
