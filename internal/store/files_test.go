//go:build !js

package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"testing"
)

func emptyStore(t *testing.T) Store { return Files{Dir: filepath.Join(t.TempDir(), "lastone")} }

func TestWithoutAFolderNothingIsClaimed(t *testing.T) {
	if err := (Files{}).Swap("a.txt", "", "a"); !errors.Is(err, errNoFolder) {
		t.Errorf("a write gave %v", err)
	}
	if _, err := (Files{}).Read("files.go"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a read in the working folder gave %v", err)
	}
}
