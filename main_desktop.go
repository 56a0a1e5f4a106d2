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
	"syscall"
	"time"

	"golang.org/x/term"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/share"
	"lastone/internal/terminal"
	"lastone/internal/usertext"
	"lastone/scenes"
)

// version is set by the linker in a release, and never changes while the program runs.
var version string

// run returns the exit status: 2 for a wrong flag or value, 1 for anything else that failed.
func run(args []string, in io.Reader, out, errOut io.Writer) (status int) {
	o, err := options.FromArgs(args)
	if status = 2; err == nil {
		status, err = 1, dispatch(o, in, out)
	}
	if err == nil {
		return 0
	}
	if errors.Is(err, syscall.EPIPE) {
		return 128 + int(syscall.SIGPIPE) // as quietly as the signal would have ended it
	}
	// Rolls can only be checked once the terminal has asked for the faces.
	if wrong, ok := err.(*engine.RuleError); ok { //nolint:errorlint // a wrapped one comes from a file, not a flag
		status, err = 2, fmt.Errorf("-%w", wrong)
	}
	_, _ = fmt.Fprintln(errOut, "lastone:", usertext.Printable(err.Error()))
	return status
}

func dispatch(o options.Options, in io.Reader, out io.Writer) (err error) {
	file, isFile := in.(*os.File)
	console := terminal.NewConsole(in, out, !isFile || !term.IsTerminal(int(file.Fd())))
	start := scenes.Start{Options: o}
	if o.Command == options.Task {
		if _, err := classroom.ParseTask(o.Source); err != nil {
			return fmt.Errorf("cannot open the task: %w", err)
		}
	} else if o.Source != "" {
		if start.Replay, err = share.Open(o.Source); err != nil {
			return err
		}
	}
	switch {
	case o.Command == options.Help:
		_, err = io.WriteString(out, options.Usage())
		return err
	case o.Command == options.Version:
		_, err = fmt.Fprintf(out, "lastone %s (%s, %s/%s)\n", buildName(), runtime.Version(), runtime.GOOS,
			runtime.GOARCH)
		return err
	case o.Command == options.Odds:
		return console.Odds(o.Rules.Faces, o.Points)
	case o.Command == options.Solve:
		return console.Solve(o.Rules)
	case o.Command == options.Report:
		return report(console, o)
	case o.Command == options.Review:
		return console.Review(start.Replay, o.Answer)
	case o.Command == options.Replay && o.Text:
		return console.Replay(start.Replay)
	case o.Text:
		save, err := saver(o.Save)
		if err != nil {
			return err
		}
		return console.Play(o, save)
	default:
		return openWindow(start, out)
	}
}

func openWindow(start scenes.Start, out io.Writer) error {
	const advice = "add -text to play in the terminal"
	needsX11 := runtime.GOOS != "windows" && runtime.GOOS != "darwin"
	if needsX11 && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on; " + advice)
	}
	// The heap is small and still between moves, so collecting early costs little and keeps the peak down.
	debug.SetGCPercent(40)
	putOffCollecting(time.Second)
	if err := runWindow(platform.NewDesktop(), start, out); err != nil {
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
