//go:build !js && !windows

package clipboard

import (
	"runtime"

	"github.com/atotto/clipboard"
)

// Read gives the clipboard's text.
func Read() (string, error) {
	if runtime.GOOS == "darwin" {
		return readPasteboard()
	}
	return clipboard.ReadAll()
}

func readPasteboard() (string, error) {
	text, err := pasteboardCommand("pbpaste").Output()
	return string(text), err
}
