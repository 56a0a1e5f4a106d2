//go:build !js

package store

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

const (
	errReadOnly constError = "it is read-only"
	errFolder   constError = "it is a folder"
)

// CheckWritable refuses a folder, and a read-only file, which renaming would replace all the same.
func CheckWritable(file string) error {
	info, err := os.Stat(file)
	switch {
	case err != nil:
		_, err = os.Stat(filepath.Dir(file))
		return err
	case info.IsDir():
		return errFolder
	case info.Mode().Perm()&0o222 == 0:
		return errReadOnly
	}
	return nil
}

// WriteFile replaces a file's contents, wholly or not at all.
func WriteFile(file, text string) error {
	if err := CheckWritable(file); err != nil {
		return err
	}
	old, err := os.Lstat(file)
	if err == nil && !old.Mode().IsRegular() {
		// Renaming would replace a link or a device instead of writing to it.
		return os.WriteFile(file, []byte(text), 0o600)
	}
	temporary, err := os.CreateTemp(filepath.Dir(file), temporaryPattern(file))
	if err != nil {
		return err
	}
	if old != nil {
		_ = temporary.Chmod(old.Mode()) // some drives have no modes
	}
	_, err = temporary.WriteString(text)
	err = cmp.Or(err, temporary.Sync(), temporary.Close())
	if err == nil {
		err = whenFree(func() error { return atomic.ReplaceFile(temporary.Name(), file) })
	}
	if err != nil {
		_ = os.Remove(temporary.Name())
	}
	return err
}

// temporaryPattern holds a checksum of the file's name, since the name itself may leave no room.
func temporaryPattern(file string) string {
	return fmt.Sprintf(".lastone-%08x-*.tmp", crc32.ChecksumIEEE([]byte(filepath.Base(file))))
}

// isTemporary also knows those of the first release, which put a long random number after ".txt".
func isTemporary(name string) bool {
	stem := strings.TrimRight(name, "0123456789")
	ours, _ := path.Match(".lastone-*.tmp", path.Base(name))
	return ours || strings.HasSuffix(stem, ".txt") && len(name)-len(stem) >= 7 && len(name)-len(stem) <= 10 &&
		(stem == "settings.txt" || strings.HasPrefix(stem, "games/") && strings.Contains(stem, "-"))
}

// RemoveLeftovers deletes the temporary files of writes to a file that were killed halfway.
func RemoveLeftovers(file string) {
	folder := filepath.Dir(file)
	names, _ := fs.Glob(os.DirFS(folder), temporaryPattern(file))
	for _, name := range names {
		_ = os.Remove(filepath.Join(folder, name)) // one that stays is tried again next time
	}
}

// whenFree waits a moment for a file on Windows, where a virus scanner or an indexer that has it open blocks others.
func whenFree(do func() error) error {
	if runtime.GOOS != "windows" {
		return do()
	}
	return retryWhileHeld(do, time.Sleep)
}

// Windows' errors for a file that another program has open.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
)

func retryWhileHeld(do func() error, sleep func(time.Duration)) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := do()
		held := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)
		if !held || pause > time.Second/2 {
			return err
		}
		sleep(pause)
	}
}
