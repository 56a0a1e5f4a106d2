//go:build !js

package library

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"lastone/engine"
	"lastone/internal/progress"
	"lastone/internal/settings"
	"lastone/internal/store"
)

func open(t *testing.T, folder string) *Library {
	l := Open(store.Files{Dir: folder}, func() {})
	t.Cleanup(l.Flush)
	t.Cleanup(l.Close)
	return l
}

func parse(t *testing.T, lines string) *engine.Match {
	t.Helper()
	match, err := engine.ParseRecord("lastone 1\n" + strings.ReplaceAll(lines, "; ", "\n") + "\nend")
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func (l *Library) fresh() *Index {
	l.Refresh()
	l.Flush()
	return l.Index()
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTwoWindowsKeepBothVersionsOfAGame(t *testing.T) {
	for range 20 {
		folder := t.TempDir()
		first := open(t, folder)
		first.Start(parse(t, "game bomb; level human; player A; player B; take 1"), Origin{})
		first.Flush()
		var both sync.WaitGroup
		for i, window := range []*Library{first, open(t, folder)} {
			game := window.Unfinished(engine.Bomb)
			both.Go(func() {
				_, _ = game.Match.Play(engine.Move{Take: i + 1})
				window.Save(game)
				window.ChangeSettings(func(s *settings.Settings) { *[]*bool{&s.Muted, &s.HighContrast}[i] = true })
				window.Flush()
			})
		}
		both.Wait()
		third := open(t, folder)
		var left []int
		for _, entry := range third.fresh().Entries {
			left = append(left, entry.State.Left)
		}
		slices.Sort(left)
		if !slices.Equal(left, []int{19, 20}) || !third.Settings().Muted ||
			!third.Settings().HighContrast {
			t.Fatalf("the games have %v left, and the settings are %+v", left, third.Settings())
		}
	}
}

func TestUnreadableSettingsAreToldAndKept(t *testing.T) {
	for text, why := range map[string]NoticeKind{
		"": FileUnreadable, "shopping list": FileUnreadable, "lastone-settings 4\nend\n": FileIsNewer,
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "preferences.txt")
		write(t, path, text)
		l := open(t, folder)
		if notice, _ := l.NextNotice(); notice.Kind != why {
			t.Errorf("%q: the notice is %+v", text, notice)
		}
		l.ChangeSettings(func(s *settings.Settings) { s.Volume = 2 })
		l.Flush()
		if kept, _ := os.ReadFile(path); string(kept) != text || open(t, folder).Settings().Volume != 2 {
			t.Errorf("%q became %q, or the change was lost", text, kept)
		}
	}
}

func TestAGameThatChangedUnderfootIsNotOverwritten(t *testing.T) {
	folder := t.TempDir()
	l := open(t, folder)
	game := l.Start(parse(t, "game bomb; take 1"), Origin{})
	l.Flush()
	path := filepath.Join(folder, gameName(progress.FirstPlayer, l.ID(game)))
	write(t, path, "lastone 4\n")
	l.Save(game)
	l.Flush()
	if kept, _ := os.ReadFile(path); string(kept) != "lastone 4\n" || open(t, folder).Unfinished(engine.Bomb) == nil {
		t.Errorf("the newer file holds %q, or the game was lost", kept)
	}
}

func TestAnUnwritableFolderIsToldOnce(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	write(t, blocker, "")
	l := open(t, filepath.Join(blocker, "home"))
	l.Start(parse(t, "game bomb; take 1"), Origin{})
	l.Start(parse(t, "game coins; take 1"), Origin{})
	l.fresh()
	notice, _ := l.NextNotice()
	if second, more := l.NextNotice(); notice.Kind != CannotSave || more || l.Unfinished(engine.Bomb) == nil {
		t.Errorf("the notices are %+v and %+v", notice, second)
	}
}

func TestErasingLeavesOtherFilesAlone(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "pupiltask.txt"), "mine")
	for _, name := range []string{"settings.txt", "settings-spare1.txt", "preferences.txt", "progress-spare1.txt"} {
		write(t, filepath.Join(folder, name), "names")
	}
	games := t.TempDir()
	if err := os.Symlink(games, filepath.Join(folder, "games")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	write(t, filepath.Join(games, "notes.txt"), "mine")
	write(t, filepath.Join(games, "best game.txt"), parse(t, "game coins").Record())
	write(t, filepath.Join(games, "20260101-120000.000-0000.txt123"), "an interrupted write")
	l := open(t, folder)
	l.Start(parse(t, "game bomb; take 1"), Origin{})
	l.EraseAll()
	l.Flush()
	names, err := l.store.Names()
	slices.Sort(names)
	if err != nil ||
		!slices.Equal(names, []string{".lock", "erased.txt", "games/notes.txt", "pupiltask.txt"}) {
		t.Errorf("erasing left %q, %v", names, err)
	}
}

func TestFacesCountEachSeedOnce(t *testing.T) {
	l := open(t, t.TempDir())
	for _, rolls := range []string{"seed a; roll 1 1", "seed A; roll 1 1 3", "seed b; roll 3"} {
		l.Start(parse(t, "game dice; faces 3; player A; player B; "+rolls), Origin{})
	}
	if got := fmt.Sprint(l.fresh().Dice); got != "[{[2 0 2] 4}]" {
		t.Errorf("counted %s", got)
	}
}
