package store

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"
)

// A Cause is why a store failed, in as much detail as a player can act on.
type Cause int

// The causes. A store may return one as its error.
const (
	Other Cause = iota
	Full
	Blocked // by the browser
	ReadOnly
)

func (c Cause) Error() string {
	return [...]string{Other: "storage failed", Full: "storage is full", Blocked: "storage is blocked",
		ReadOnly: "storage is read-only"}[c]
}

// CauseOf sorts an error from a Store.
func CauseOf(err error) Cause {
	const windowsHandleDiskFull, windowsDiskFull = syscall.Errno(39), syscall.Errno(112)
	var cause Cause
	switch {
	case errors.As(err, &cause):
		return cause
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT),
		runtime.GOOS == "windows" && (errors.Is(err, windowsDiskFull) || errors.Is(err, windowsHandleDiskFull)):
		return Full
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ReadOnly
	}
	return Other
}
