package main

import (
	"time"

	_ "lastone/internal/gfx/earlypause"
	"lastone/internal/gfx/pixels"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/share"
	"lastone/scenes"
)

func main() {
	putOffCollecting(5 * time.Second)
	pixels.GiveWay()
	host := platform.NewBrowser()
	var start scenes.Start
	start.Options, start.Err = options.FromAddress(host.Address())
	if start.Options.Command == options.Replay {
		start.Replay, start.Err = share.ParseShared(start.Options.Source)
	}
	err := runWindow(host, start)
	if err != nil {
		host.Fail(err)
	}
	select {} // the page's listeners would throw if the program ended
}
