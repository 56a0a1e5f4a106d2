//go:build !js

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"lastone/engine"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/terminal"
	"lastone/internal/turns"
	"lastone/scenes"
)

// version is set by the linker in a release, and never changes while the program runs.
var version string

// run carries out a command line, and returns the exit status.
func run(args []string, errOut io.Writer) (status int) {
	program := terminal.Program{
		Version: buildName(), In: os.Stdin, Out: os.Stdout, ErrOut: errOut, OpenWindow: openWindow,
	}
	return program.Run(args)
}

func openWindow(o options.Options, replay *engine.Match) error {
	const advice = "add -text to play in the terminal"
	if o.Command == options.Turn { // a bad one opens no window
		link, err := turns.Open(o.Source)
		if err != nil {
			return fmt.Errorf("cannot open the turn: %w", err)
		}
		o.Source = link.Code()
	}
	needsX11 := runtime.GOOS != "windows" && runtime.GOOS != "darwin"
	if needsX11 && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on; " + advice)
	}
	// The heap is small and still between moves, so collecting early costs little and keeps the peak down.
	debug.SetGCPercent(40)
	putOffCollecting(time.Second)
	err := runWindow(platform.NewDesktop(), scenes.Start{Options: o, Replay: replay})
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("the display cannot be used (%s); %s", reason, advice)
	}
	return nil
}

// buildName names this build: a release's version, or else what Go recorded.
func buildName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "development build"
}
