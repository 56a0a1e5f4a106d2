// Package scenes is the game as Ebitengine runs it: the loop, and the routing of events to its screens.
//
// Its arguments are of this module's own types, so only this module's commands can call [New].
package scenes

import (
	"io"
	"log"
	"runtime/debug"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/engine"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/marking"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/internal/share"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/menu"
	"lastone/scenes/internal/report"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/starter"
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
func New(host platform.Host, lib *library.Library, start Start) ebiten.Game {
	pixels.GiveWay()
	a := &app{host: host, library: lib, start: &start}
	a.shell = &screen.Shell{
		Stack: screen.NewStack(a.entered), Feedback: screen.NewFeedback(host, lib, start.Echo),
		Preferences: lib, HintsOff: start.Options.HintsOff, Single: host.IsSingle(),
		PageAddress: settings.Site(strings.TrimSuffix(host.Link(""), share.LinkKey)),
	}
	a.navigator = &navigator{shell: a.shell, host: host, library: lib, starter: starter.New(a.shell, lib), reducedMotion: a.reducedMotion}
	a.navigator.marker = marking.New(lib)
	a.navigator.marker.Pace.Now = host.Now
	a.navigator.intake = &report.Intake{Shell: a.shell, Pace: &a.navigator.marker.Pace}
	a.navigator.collector = &report.Collector{Shell: a.shell, Library: lib, Device: host}
	device, _ := lang.Match(host.Locales()...)
	a.navigator.language = &languageChooser{
		shell: a.shell, host: host, library: lib, fonts: &a.frame.Fonts, knowsPlayer: a.navigator.knowsPlayer,
		visit: start.Options.Language, device: device.Tag,
	}
	a.shell.Open, a.history = a.navigator, history{navigator: a.navigator, firstHeight: 1}
	a.shell.Narrator = narrator{
		library: lib, hasVoice: func() bool { return a.display.CanSpeak }, knowsPlayer: a.navigator.knowsPlayer,
		pair: a.navigator.pairAtWork,
	}
	a.shell.Slips = a.navigator
	a.shell.Prizes = prizes{library: lib, knowsPlayer: a.navigator.knowsPlayer}
	a.router = router{shell: a.shell, frame: &a.frame, navigator: a.navigator, history: &a.history}
	if lib.Settings().FullScreen {
		host.SetFullScreen(true)
	}
	a.shell.Push(menu.New(a.shell, lib, a.navigator.starter, host.Today))
	pixels.GiveWay()
	// Opening a window keeps one core busy for long enough to paint the menu on another.
	if w, h := host.FirstSize(); w > 0 {
		a.navigator.language.follow()
		a.LayoutF(w, h)
		a.describe()
		a.frame.PaintAhead()
	}
	return a
}

// restAfter is how long a picture must be still before the loop stops ticking.
const restAfter = 0.5

// app is the game loop.
type app struct {
	host      platform.Host
	library   *library.Library
	shell     *screen.Shell
	navigator *navigator
	history   history
	router    router
	start     *Start // until the first tick, so that no game is stored unless a window opens

	frame      ui.Frame
	display    platform.Display
	index      *library.Index
	noticeRoom float64 // what the last frame gave up to a notice
	events     []input.Event
	exposed    platform.Page
	described  []ui.Description

	fade    fade
	still   float64 // for how long nothing has changed, as the guard counts time
	changed bool    // the scene must be described again
	unshown bool    // the frame is newer than the screen
}

// entered is called when another scene comes to the top of the stack.
func (a *app) entered() {
	a.fade, a.changed = 0, true
	a.navigator.followTask()
	if a.start == nil && len(a.shell.Layers()) == 1 {
		a.library.Refresh()
	}
}

func (a *app) reducedMotion() bool {
	motion := a.library.Settings().Motion
	return motion == settings.ReducedMotion || motion == settings.SystemMotion && a.display.ReducedMotion
}

func (a *app) Update() error {
	defer a.recoverPanic()
	a.tick()
	return nil
}

// recoverPanic logs a panic and returns to the menu. Games are saved move by move, so they can be resumed from there.
func (a *app) recoverPanic() {
	fault := recover()
	if fault != nil {
		log.Printf("lastone: internal error: %v\n%s", fault, debug.Stack())
		a.shell.Home()
		a.shell.Warn(lang.T("news.sorry"))
	}
}

// tick handles the time and the events of one frame. It allocates nothing while the picture is still.
func (a *app) tick() {
	shell := a.shell
	if start := a.start; start != nil {
		pixels.GiveWay()
		a.frame.AwaitPainting()
		a.history.restorePlayerAndLanguage()
		_, waiting := a.navigator.language.follow()
		if waiting { // no picture is shown in another language first
			return
		}
		shell.Now, a.start = a.host.Now(), nil
		a.history.begin(*start)
		a.history.askWhoIsPlaying()
		a.changed, a.fade = true, fadeOver // the first picture does not fade in
	}
	hidden := a.host.Hidden()
	resting := hidden || !a.changed && a.still > restAfter
	if resting {
		a.router.guard.Relax()
	}
	stale := a.host.Rest(resting)
	if stale {
		a.present()
	}
	now := a.host.Now()
	elapsed := min(now-shell.Now, 0.25) // after a stall or a hidden tab, play picks up where it was
	shell.Now, shell.ReducedMotion = now, a.reducedMotion()
	a.still += a.router.guard.Pass(now, elapsed)
	fading := a.fade.pass(elapsed)
	if fading {
		a.present()
	}

	a.followLanguage()
	delivered := a.navigator.intake.Update()
	updated := !hidden && shell.Top().Update(elapsed)
	if delivered || updated || a.frame.Moving {
		a.changed = true
	}
	a.events = a.host.Events(a.events[:0])
	for _, event := range a.events {
		a.describe()
		pixels.GiveWay()
		a.router.route(event)
		a.changed = true
	}
	a.showNotices()
	a.followLanguage()
	behind := a.navigator.marker.Pace.EndTick()
	if a.changed || behind || shell.NoticeWaits() {
		a.still = 0
	}
	a.describe()
}

func (a *app) followLanguage() {
	changed, _ := a.navigator.language.follow()
	if changed {
		a.changed = true
	}
}

// present makes the next Draw show the picture again, though it has not changed.
func (a *app) present() {
	a.frame.Nudge()
	a.unshown = true
}
