//go:build !js

package terminal

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"syscall"

	"golang.org/x/term"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/options"
	"lastone/internal/share"
	"lastone/internal/usertext"
)

// A Program is the desktop's command line.
type Program struct {
	Version     string
	In          io.Reader
	Out, ErrOut io.Writer
	// OpenWindow runs a command that needs a window, and returns when that closes. replay is the game that the
	// command names, or nil.
	OpenWindow func(o options.Options, replay *engine.Match) error
}

// Run carries out a command. It returns the exit status: 2 for a wrong flag or value, 1 for any other failure.
func (p Program) Run(args []string) (status int) {
	o, err := options.FromArgs(args)
	if err != nil {
		return p.fail(2, err)
	}
	err = p.dispatch(o)
	if err == nil {
		return 0
	}
	if errors.Is(err, syscall.EPIPE) {
		return 128 + int(syscall.SIGPIPE) // as quietly as the signal would have ended it
	}
	// Rolls can only be checked once the terminal has asked for the faces.
	if wrong, ok := err.(*engine.RuleError); ok { //nolint:errorlint // a wrapped one comes from a file, not a flag
		return p.fail(2, fmt.Errorf("-%w", wrong))
	}
	return p.fail(1, err)
}

// fail prints an error, and returns the status that it was given.
func (p Program) fail(status int, err error) int {
	_, _ = fmt.Fprintln(p.ErrOut, "lastone:", usertext.Printable(err.Error()))
	return status
}

func (p Program) dispatch(o options.Options) error {
	replay, err := openSource(o)
	if err != nil {
		return err
	}
	file, isFile := p.In.(*os.File)
	console := NewConsole(p.In, p.Out, !isFile || !term.IsTerminal(int(file.Fd())))
	switch {
	case o.Command == options.Help:
		_, err = io.WriteString(p.Out, options.Usage())
		return err
	case o.Command == options.Version:
		_, err = fmt.Fprintf(p.Out, "lastone %s (%s, %s/%s)\n", p.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
		return err
	case o.Command == options.Odds:
		return console.Odds(o.OddsDie(), o.Points)
	case o.Command == options.Solve:
		return console.Solve(o.Rules)
	case o.Command == options.Report:
		return console.reportFiles(o)
	case o.Command == options.Review:
		return console.Review(replay, o.Answer)
	case o.Command == options.Replay && o.Text:
		return console.Replay(replay)
	case o.Text:
		save, err := saver(o.Save)
		if err != nil {
			return err
		}
		return console.Play(o, save)
	default:
		return p.OpenWindow(o, replay)
	}
}

// openSource returns the game that a command names, or nil. A task is only checked, so that a bad one opens no window.
func openSource(o options.Options) (replay *engine.Match, err error) {
	if o.Command == options.Task {
		_, err = classroom.ParseTask(o.Source)
		if err != nil {
			err = fmt.Errorf("cannot open the task: %w", err)
		}
	} else if o.Source != "" {
		replay, err = share.Open(o.Source)
	}
	return replay, err
}
