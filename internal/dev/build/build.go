// Package build compiles the game for the tools and the end-to-end tests.
package build

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A Target is a platform to compile for. The zero value is this machine.
type Target struct {
	OS, Arch string
}

// Web is the browser.
func Web() Target { return Target{"js", "wasm"} }

// Go runs the go command for the target, without cgo, and returns what it prints.
func (t Target) Go(args ...string) (string, error) {
	command := exec.CommandContext(context.Background(), "go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.OS, "GOARCH="+t.Arch)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, complaints.Bytes())
	}
	return strings.TrimSpace(string(out)), nil
}

// Root is the folder that holds go.mod.
func Root() (string, error) { return Target{}.Go("list", "-m", "-f", "{{.Dir}}", "lastone") }

// hotPackages are those that paint, mix and draw, pixel by pixel or frame by frame.
const hotPackages = `runtime internal/runtime/... internal/abi internal/bytealg math math/bits sync sync/atomic
	internal/sync image image/color image/draw golang.org/x/image/vector golang.org/x/image/math/fixed
	lastone/sprites lastone/internal/gfx/... lastone/internal/ui/sound`

// Game compiles the game to a file, stripped. version may be empty.
func (t Target) Game(path, version string) error {
	args := []string{"build", "-trimpath", "-ldflags=-s -w -X main.version=" + version, "-o", path}
	if t == Web() {
		scratch, err := os.MkdirTemp("", "lastone-overlay-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(scratch) }()
		// Code that is never hot is not inlined, which keeps the download under its limit.
		args = append(args, "-gcflags=all=-l")
		for pattern := range strings.FieldsSeq(hotPackages) {
			args = append(args, "-gcflags="+pattern+"=")
		}
		listing, err := writeWebOverlay(scratch)
		if err != nil {
			return err
		}
		args = append(args, "-overlay="+listing)
	}
	_, err := t.Go(append(args, "lastone")...)
	return err
}

// Binary is Game for a caller that wants the bytes and no file.
func (t Target) Binary(version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "lastone-build-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "lastone")
	if err := t.Game(path, version); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
