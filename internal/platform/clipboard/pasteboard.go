//go:build !js

package clipboard

import (
	"context"
	"os"
	"os/exec"
	"strings"
)

// pasteboardCommand is one of macOS's two programs. They take their encoding from the locale, and an app that the
// Finder starts has none.
func pasteboardCommand(program string) *exec.Cmd {
	command := exec.CommandContext(context.Background(), program)
	command.Env = append(os.Environ(), "LANG=en_US.UTF-8", "LC_ALL=en_US.UTF-8")
	return command
}

func writePasteboard(text string) error {
	command := pasteboardCommand("pbcopy")
	command.Stdin = strings.NewReader(text)
	return command.Run()
}
