package main

import (
	"os"
	"runtime/debug"
	"time"

	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/share"
	"lastone/scenes"
)

func main() {
	putOffCollecting()
	host := platform.NewBrowser()
	var start scenes.Start
	start.Options, start.Err = options.FromAddress(host.Address())
	if start.Options.Command == options.Replay {
		start.Replay, start.Err = share.ParseShared(start.Options.Source)
	}
	if err := runWindow(host, start, os.Stdout); err != nil {
		host.Fail(err)
	}
	select {} // the page's listeners would throw if the program ended
}

// putOffCollecting keeps the garbage collector out of the way of the first picture, as it has no thread of its own.
func putOffCollecting() {
	const longerThanAStart = 5 * time.Second
	usual := debug.SetGCPercent(1600)
	time.AfterFunc(longerThanAStart, func() { debug.SetGCPercent(usual) })
}
