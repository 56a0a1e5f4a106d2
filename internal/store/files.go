//go:build !js

package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// Files is a Store in a folder, which is made at the first write.
type Files struct {
	Dir string
}

const errNoFolder constError = "there is no configuration folder; set LASTONE_HOME"

// Default returns the store in $LASTONE_HOME, or else under the user's configuration folder.
func Default() Store {
	if home := os.Getenv("LASTONE_HOME"); home != "" {
		return Files{Dir: home}
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return Files{}
	}
	return Files{Dir: filepath.Join(config, "lastone")}
}

func (f Files) path(name string) string { return filepath.Join(f.Dir, filepath.FromSlash(name)) }

// Read implements Store.
func (f Files) Read(name string) (string, error) {
	if f.Dir == "" {
		return "", fs.ErrNotExist
	}
	var file *os.File
	err := whenFree(func() (err error) {
		file, err = os.Open(f.path(name))
		return err
	})
	if errors.Is(err, syscall.ENOTDIR) {
		return "", fs.ErrNotExist
	} else if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxSize))
	return string(data), err
}

// Swap implements Store.
func (f Files) Swap(name, old, text string) error {
	if f.Dir == "" {
		return errNoFolder
	}
	if err := os.MkdirAll(filepath.Dir(f.path(name)), 0o700); err != nil {
		return err
	}
	// The lock closes the gap between comparing and writing. Without it, on a
	// network drive or behind a frozen window, saving still beats not saving.
	lock := flock.New(f.path(".lock"))
	wait, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	locked, _ := lock.TryLockContext(wait, time.Millisecond)
	defer func() { _ = lock.Close() }()
	if locked && old == "" { // once a game is often enough
		names, _ := f.list()
		f.removeLeftovers(names)
	}

	current, err := f.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	switch {
	case !holds(current, err == nil, old):
		return ErrChanged
	case text == "":
		return f.Remove(name)
	default:
		return WriteFile(f.path(name), text)
	}
}

// Remove implements Store.
func (f Files) Remove(name string) error {
	if err := whenFree(func() error { return os.Remove(f.path(name)) }); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Names implements Store.
func (f Files) Names() ([]string, error) {
	names, err := f.list()
	if slices.ContainsFunc(names, isTemporary) {
		lock := flock.New(f.path(".lock"))
		locked, _ := lock.TryLock()
		if locked {
			f.removeLeftovers(names)
		}
		_ = lock.Close()
	}
	return slices.DeleteFunc(names, isTemporary), err
}

// removeLeftovers deletes temporary files. The caller holds the folder's lock, so no other window is writing one.
func (f Files) removeLeftovers(names []string) {
	for _, name := range names {
		if isTemporary(name) {
			_ = os.Remove(f.path(name)) // one that stays is tried again next time
		}
	}
}

func (f Files) list() ([]string, error) {
	if f.Dir == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(f.Dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			names = append(names, entry.Name())
			continue
		}
		// A folder may be a link, such as to a synced drive.
		inside, unlisted := os.ReadDir(f.path(entry.Name()))
		if errors.Is(unlisted, syscall.ENOTDIR) {
			names = append(names, entry.Name())
		}
		for _, file := range inside {
			if !file.IsDir() {
				names = append(names, entry.Name()+"/"+file.Name())
			}
		}
	}
	return names, err
}
