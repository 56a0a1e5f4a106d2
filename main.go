// Command lastone is Last One: 21 Coins, First to One and Bomb Box, in a window,
// a browser or a terminal.
package main

import (
	"io"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/library"
	"lastone/internal/platform"
	"lastone/internal/store"
	"lastone/scenes"
)

// runWindow plays until the window closes, and then finishes saving.
func runWindow(host platform.Host, start scenes.Start, out io.Writer) error {
	games := library.Open(store.Default(), host.Wake)
	defer games.Close()
	if start.Options.Echo {
		start.Echo = out
	}
	ebiten.SetScreenClearedEveryFrame(false)
	// Animations run on elapsed time, so one tick for each frame is enough.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(scenes.New(host, games, start), &ebiten.RunGameOptions{
		X11ClassName: "Last One", X11InstanceName: "lastone",
	})
}

// putOffCollecting keeps the garbage collector out of the way of the first picture.
func putOffCollecting(longerThanAStart time.Duration) {
	usual := debug.SetGCPercent(800)
	time.AfterFunc(longerThanAStart, func() { debug.SetGCPercent(usual) })
}
