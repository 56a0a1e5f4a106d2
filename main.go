// Command lastone is Last One: 21 Coins, First to One and Bomb Box, in a window,
// a browser or a terminal.
package main

import (
	"os"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/library"
	"lastone/internal/platform"
	"lastone/internal/store"
	"lastone/scenes"
)

// runWindow plays until the window closes, and then finishes saving.
func runWindow(host platform.Host, start scenes.Start) error {
	lib := library.Open(store.Default(), host.Wake)
	defer lib.Close()
	if start.Options.Echo {
		start.Echo = os.Stdout
	}
	ebiten.SetScreenClearedEveryFrame(false)
	// Animations run on elapsed time, so one tick for each frame is enough.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(scenes.New(host, lib, start), &ebiten.RunGameOptions{
		X11ClassName: "Last One", X11InstanceName: "lastone",
	})
}

// putOffCollecting makes the garbage collector run less often for a while, so that the first picture comes sooner.
func putOffCollecting(duration time.Duration) {
	usual := debug.SetGCPercent(800)
	time.AfterFunc(duration, func() { debug.SetGCPercent(usual) })
}
