//go:build !js

// Package clipboard reads and writes the desktop's clipboard. It mends what its library does on macOS and Windows.
package clipboard

import (
	"runtime"

	"github.com/atotto/clipboard"
)

// NeedsProgram reports whether the system lacks the program through which its clipboard is reached.
func NeedsProgram() bool { return clipboard.Unsupported }

// Write replaces what the clipboard holds.
func Write(text string) error {
	if runtime.GOOS == "darwin" {
		return writePasteboard(text)
	}
	return clipboard.WriteAll(text)
}
