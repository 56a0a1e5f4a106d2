// Command bench measures the built game from outside, under Xvfb, in the same
// run as its peers. It needs Linux. docs/performance.md explains each figure.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"lastone/internal/dev/build"
	"lastone/internal/dev/xvfb"
)

// A bench is a display, and the programs to run on it.
type bench struct {
	server  *xvfb.Server
	client  *xvfb.Client
	scratch string
	runs    int

	game, example, layer string
	fifteen              string // empty if it is not installed

	table *tabwriter.Writer
	err   error // the first thing that went wrong, after which the figures mean nothing
}

// A part is one table of figures.
type part string

const (
	everything  part = ""
	windowPart  part = "window"
	framesPart  part = "frames"
	browserPart part = "browser"
	freezesPart part = "freezes"
)

func main() {
	runs := flag.Int("runs", 9, "how many samples each median is taken from")
	soak := flag.Int("soak", 0,
		"instead, watch memory over this many `games` and 200 resizes; 600 takes about half an hour")
	only := flag.String("only", "", "measure one `part`: window, frames, browser or freezes")
	against := flag.String("against", "6fb174c", "the `commit` whose site the browser's figures are compared with")
	flag.Parse()
	if !slices.Contains([]part{everything, windowPart, framesPart, browserPart, freezesPart}, part(*only)) || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(max(*runs, 1), *soak, part(*only), *against); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(runs, soak int, only part, against string) (err error) {
	b := &bench{runs: runs, table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	b.scratch, err = os.MkdirTemp("", "lastone-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	if err := b.compile(); err != nil {
		return err
	}
	b.server, err = xvfb.Start(1280, 720)
	if err != nil {
		return err
	}
	defer b.server.Stop()
	b.client, err = b.server.Connect()
	if err != nil {
		return err
	}
	defer b.client.Close()

	wanted := func(p part) bool { return soak <= 0 && (only == everything || only == p) }
	if soak > 0 {
		b.soak(soak)
	}
	if wanted(windowPart) {
		b.compare()
	}
	if wanted(framesPart) {
		b.frameRates()
	}
	if wanted(browserPart) || wanted(freezesPart) {
		b.withSites(against, func(todays, earlier *plainHost) {
			if wanted(browserPart) {
				b.browser(todays, earlier, against)
			}
			if wanted(freezesPart) {
				b.freezes(todays, earlier, against)
			}
		})
	}
	if b.err != nil {
		return b.err
	}
	return b.table.Flush()
}

func (b *bench) compile() error {
	b.game, b.example, b.layer = filepath.Join(b.scratch, "lastone"), filepath.Join(b.scratch, "2048"),
		filepath.Join(b.scratch, "layer")
	for _, name := range []string{"sgt-fifteen", "/usr/games/sgt-fifteen"} {
		if path, err := exec.LookPath(name); err == nil {
			b.fifteen = path
		}
	}
	peer := func(path, source string) error {
		_, err := build.Target{}.Go("build", "-trimpath", "-ldflags=-s -w", "-o", path, source)
		return err
	}
	return errors.Join(build.Target{}.Game(b.game, "bench"),
		peer(b.example, "github.com/hajimehoshi/ebiten/v2/examples/2048"), peer(b.layer, "lastone/tools/bench/layer"))
}

func (b *bench) check(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *bench) printf(format string, args ...any) { _, _ = fmt.Fprintf(b.table, format, args...) }

// with runs a program in a fresh data folder while measure looks at it.
func (b *bench) with(path string, args []string, measure func(*xvfb.Program)) {
	home, err := os.MkdirTemp(b.scratch, "home-")
	b.check(err)
	if b.err != nil {
		return
	}
	b.withHome(home, path, args, measure)
}

func (b *bench) withHome(home, path string, args []string, measure func(*xvfb.Program)) {
	program, err := b.server.Run(b.client, home, path, args...)
	b.check(err)
	if program != nil {
		defer program.Kill(b.client)
		measure(program)
	}
}

func median(samples []float64) float64 {
	if len(samples) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}
