// Package scenes is the game as Ebitengine runs it: the loop, and one file for
// each scene and each board.
package scenes

import (
	"fmt"
	"io"
	"log"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/engine"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// Start says how the game opens.
type Start struct {
	Options options.Options
	Replay  *engine.Match // the game that Options names, opened
	Err     error         // what was wrong with a link, to be told on the menu
	Echo    io.Writer     // if not nil, gets the table talk
}

// New returns the game. It expects a screen that is not cleared between frames,
// and it also implements [ebiten.LayoutFer] and [ebiten.FinalScreenDrawer].
func New(host platform.Host, games *library.Library, start Start) ebiten.Game {
	a := &app{host: host, games: games, wishes: start.Options, echo: start.Echo}
	if a.settings().FullScreen {
		host.SetFullScreen(true)
	}
	a.push(&menu{app: a})
	a.start, a.ground = &start, 1
	// Opening a window keeps one core busy for long enough to paint the menu on another.
	if w, h := host.FirstSize(); w > 0 {
		a.LayoutF(w, h)
		a.describe()
		a.frame.PaintAhead()
	}
	return a
}

const (
	fadeTime = 0.2
	// dozeAfter is how long a picture must be still before the loop stops ticking.
	dozeAfter = 0.5
)

type app struct {
	host   platform.Host
	games  *library.Library
	wishes options.Options // the seed and rolls in it are for the first new game only
	echo   io.Writer
	start  *Start // until the first tick, so that no game is stored unless a window opens

	stack     []*layer
	frame     ui.Frame
	display   platform.Display
	touch     bool
	guard     ui.Guard
	ground    int    // how much of the stack the browser's Back leaves alone
	first     *layer // the first screen of this visit
	notices   notices
	index     *library.Index
	events    []input.Event
	exposed   platform.Page
	described []ui.Description

	now, enteredAt, activeAt float64
	changed                  bool // the scene must be described again
	unshown                  bool // the frame is newer than the screen
}

func (a *app) settings() *settings.Settings { return a.games.Settings() }

func (a *app) calm() bool {
	motion := a.settings().Motion
	return motion == settings.ReducedMotion || motion == settings.SystemMotion && a.display.Calm
}

func (a *app) play(effect sound.Effect) {
	if s := a.settings(); !s.Muted && s.Volume > 0 && !a.host.Hidden() && effect != sound.Silence {
		a.host.Play(effect, float64(s.Volume)/settings.MaxVolume)
	}
}

// say tells a line of table talk to those who cannot see it.
func (a *app) say(line string) {
	a.host.Say(line)
	if a.echo != nil {
		_, _ = fmt.Fprintln(a.echo, line)
	}
}

func (a *app) Update() error {
	defer a.rescue()
	a.tick()
	return nil
}

// rescue keeps a fault of ours from ending the program. Games are saved move by move, so the menu can resume.
func (a *app) rescue() {
	if fault := recover(); fault != nil {
		log.Printf("lastone: internal error: %v\n%s", fault, debug.Stack())
		a.home()
		a.warn("Sorry, something went wrong.")
	}
}

// tick allocates nothing while the picture is still.
func (a *app) tick() {
	if start := a.start; start != nil {
		a.start, a.now = nil, a.host.Now()
		a.open(*start)
		a.changed = true
		a.enteredAt = -2 * fadeTime // the first picture does not fade in
	}
	hidden := a.host.Hidden()
	resting := hidden || !a.changed && a.now-a.activeAt > dozeAfter
	if resting {
		a.guard.Relax()
	}
	if a.host.Rest(resting) {
		a.frame.Nudge()
		a.unshown = true
	}
	now := a.host.Now()
	elapsed := min(now-a.now, 0.25) // after a stall or a hidden tab, play picks up where it was
	a.now = now

	a.guard.Pass(elapsed)

	if !hidden && a.top().scene.update(elapsed) || a.frame.Moving {
		a.changed = true
	}
	a.events = a.host.Events(a.events[:0])
	for _, event := range a.events {
		a.describe()
		a.route(event)
		a.changed = true
	}
	a.takeNews()
	if fading := now-a.enteredAt < 2*fadeTime; fading {
		a.frame.Nudge()
		a.unshown = true
	}
	if a.changed || a.notices.waiting() {
		a.activeAt = now
	}
	a.describe()
}
