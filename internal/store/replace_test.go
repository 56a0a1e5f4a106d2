//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAHeldFileIsWaitedForButNotForEver(t *testing.T) {
	for _, c := range []struct {
		err, want       error
		failures, tries int
	}{
		{sharingViolation, nil, 3, 4},
		{accessDenied, accessDenied, 100, 10},
		{fs.ErrNotExist, fs.ErrNotExist, 100, 1},
	} {
		tries := 0
		err := retryWhileHeld(func() error {
			tries++
			if tries > c.failures {
				return nil
			}
			return &os.LinkError{Op: "replace", Err: c.err}
		}, func(time.Duration) {})
		if !errors.Is(err, c.want) || tries != c.tries {
			t.Errorf("%+v gave %v after %d tries", c, err, tries)
		}
	}
}

func TestLeftoversOfKillsAreRemovedAndNothingElse(t *testing.T) {
	leftover := "games/" + strings.Replace(temporaryPattern("1-a.txt"), "*", "7", 1)
	kept := []string{"games/1-a.txt", "games/1-a.txt2", "games/mine.txt20260101", "games/notes.tmp"}
	for name, tidy := range map[string]func(Files){
		"listing":    func(f Files) { _, _ = f.Names() },
		"a new name": func(f Files) { _ = f.Swap("settings.txt", "", "text") },
		"one file's": func(f Files) {
			RemoveLeftovers(f.path("games/1-a.txt"))
			_ = f.Remove("games/1-a.txt3141592653")
		},
	} {
		f := Files{Dir: t.TempDir()}
		for _, name := range append([]string{leftover, "games/1-a.txt3141592653"}, kept...) {
			err := errors.Join(os.MkdirAll(f.path("games"), 0o700), os.WriteFile(f.path(name), nil, 0o600))
			if err != nil {
				t.Fatal(err)
			}
		}
		tidy(f)
		if left, _ := fs.Glob(os.DirFS(filepath.Clean(f.Dir)), "games/*"); !slices.Equal(left, kept) {
			t.Errorf("%s left %q", name, left)
		}
	}
}
