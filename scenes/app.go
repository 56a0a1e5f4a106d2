// Package scenes is the game as Ebitengine runs it: the loop, and one file for
// each scene and each board.
package scenes

import (
	"fmt"
	"io"
	"log"
	"runtime/debug"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/engine"
	"lastone/internal/anim"
	"lastone/internal/geom"
	"lastone/internal/input"
	"lastone/internal/library"
	"lastone/internal/options"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/internal/sound"
	"lastone/internal/ui"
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
	a := &app{host: host, games: games, wishes: start.Options, echo: start.Echo, now: host.Now()}
	if a.settings().FullScreen {
		host.SetFullScreen(true)
	}
	a.open(start)
	a.enteredAt = -fadeTime // the first picture does not fade in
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

	stack     []*layer
	frame     ui.Frame
	display   platform.Display
	touch     bool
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
	if s := a.settings(); !s.Muted && s.Volume > 0 && effect != sound.Silence {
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

// Layout is never called, since there is a LayoutF.
func (a *app) Layout(w, h int) (int, int) {
	wide, high := a.LayoutF(float64(w), float64(h))
	return int(wide), int(high)
}

// LayoutF asks for the screen's real pixels.
func (a *app) LayoutF(w, h float64) (float64, float64) {
	if display := a.host.Measure(w, h); display != a.display {
		if display.Touch != a.display.Touch {
			a.touch = display.Touch
		}
		a.display, a.changed = display, true
		a.top().state.FocusOn(a.top().state.Focus)
	}
	return float64(a.display.Pixels.X), float64(a.display.Pixels.Y)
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
		a.warn("Sorry, something went wrong. Your game is saved.")
	}
}

// tick allocates nothing while the picture is still.
func (a *app) tick() {
	resting := !a.changed && a.now-a.activeAt > dozeAfter
	if a.host.Rest(resting) {
		a.frame.Nudge()
		a.unshown = true
	}
	now := a.host.Now()
	elapsed := min(now-a.now, 0.25) // after a stall or a hidden tab, play picks up where it was
	a.now = now

	if a.top().scene.update(elapsed) || a.frame.Moving {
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

func (a *app) takeNews() {
	if notice, ok := a.games.Notice(); ok {
		a.warn(notice)
	}
	if index := a.games.Index(); index != a.index {
		a.index, a.changed = index, true
	}
	if a.notices.update(a.now) {
		a.changed = true
	}
}

func (a *app) view() ui.View {
	d := a.display
	w, h := float64(d.Pixels.X)-d.Insets[1]-d.Insets[3], float64(d.Pixels.Y)-d.Insets[0]-d.Insets[2]
	scale := d.Scale * ui.Zoom(w/d.Scale, h/d.Scale, a.settings().LargeText)
	return ui.View{
		Size: d.Pixels, Scale: scale,
		// A sliver of a window shows a corner of the smallest layout.
		Safe:  geom.Rect{X: d.Insets[3] / scale, Y: d.Insets[0] / scale, W: max(w/scale, 320), H: max(h/scale, 360+120*ui.Share(w/scale < 639))},
		Theme: ui.NewTheme(a.settings().HighContrast), Keys: &a.settings().Keys,
		Touch: a.touch, Calm: a.calm() || a.settings().Speed == settings.Instant, Now: a.now,
	}
}

// describe has the scene fill the frame, if anything has changed.
func (a *app) describe() {
	if !a.changed {
		return
	}
	top := a.top()
	for range 4 { // finding the focus, then revealing it, each need another look
		a.frame.Reset(a.view(), &top.state)
		top.scene.view(&a.frame)
		if !a.frame.Settle() {
			break
		}
	}
	a.notices.view(&a.frame)
	a.changed, a.unshown = false, true
	a.expose()
}

func (a *app) expose() {
	a.described = a.described[:0]
	for i := range a.frame.Nodes {
		if n := &a.frame.Nodes[i]; n.Role != "" {
			a.described = append(a.described, n.Description)
		}
	}
	page, old := platform.Page{Nodes: a.described, Focus: a.top().state.Focus, Scale: a.frame.Scale, Place: a.place()}, a.exposed
	if page.Focus != old.Focus || page.Scale != old.Scale || page.Place != old.Place || !slices.Equal(page.Nodes, old.Nodes) {
		a.exposed, a.described = page, old.Nodes
		a.host.Expose(page)
	}
}

// Draw leaves a still picture alone, so that Ebitengine does not present it again.
func (a *app) Draw(screen *ebiten.Image) {
	defer a.rescue()
	if a.unshown || !a.frame.Shows(screen) {
		a.frame.Show(screen)
		a.unshown = false
	}
}

// DrawFinalScreen copies the picture pixel for pixel, where the default would
// blur it at a fractional scale. Fades, flashes and shakes ride along for free.
func (a *app) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, _ ebiten.GeoM) {
	light := float32(1 + a.frame.Flash)
	if !a.frame.Calm {
		light *= float32(anim.Mix(0.3, 1, anim.Out(anim.Span(a.now, a.enteredAt, fadeTime))))
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.ColorScale.Scale(light, light, light, 1)
	options.GeoM.Translate(float64(a.frame.Pixels(a.frame.Shake.X)), float64(a.frame.Pixels(a.frame.Shake.Y)))
	screen.DrawImage(picture, &options)
}
