//go:build !js

package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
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
	file, err := os.Open(f.path(name))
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
	_, _ = lock.TryLockContext(wait, time.Millisecond)
	defer func() { _ = lock.Close() }()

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
	if err := os.Remove(f.path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Names implements Store.
func (f Files) Names() ([]string, error) {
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

// WriteFile replaces a file's contents, wholly or not at all.
func WriteFile(path, text string) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		// Renaming would replace a link or a device instead of writing to it.
		return os.WriteFile(path, []byte(text), 0o600)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return err
	}
	return atomic.WriteFile(path, strings.NewReader(text))
}
