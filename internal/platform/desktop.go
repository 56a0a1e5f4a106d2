//go:build !js

package platform

import (
	"image"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/sprites"
)

// Desktop is the Host for a window.
type Desktop struct {
	sound.Player

	started    time.Time
	inbox      inbox
	keyboard   keyboard
	mouse      mouse
	resting    bool
	extraFrame bool // the next tick is one that Rest asked for
	shown      bool // the window has opened
	blurred    bool // another window has the focus
}

// NewDesktop sets up the window, which opens when the game runs.
func NewDesktop() *Desktop {
	returnFreedTextures()
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	w, h := 1280, 720
	// A school laptop needs room for the title bar and the task bar.
	// A screen of just this size, such as a projector, is filled.
	if monitor := ebiten.Monitor(); monitor != nil {
		screenW, screenH := monitor.Size()
		if screenH > 0 && (screenW < w || screenH < h+80) && (screenW != w || screenH != h) {
			w, h = min(w, screenW*15/16), min(h, screenH*5/6)
		}
	}
	ebiten.SetWindowSize(w, h)
	var icons []image.Image
	for _, size := range []int{16, 32, 64} {
		icons = append(icons, sprites.Sprite{Kind: sprites.Icon, W: size, H: size}.Paint())
	}
	ebiten.SetWindowIcon(icons)
	d := &Desktop{started: time.Now()}
	go watchHours(time.Tick(time.Second), d.Today, d.post)
	return d
}

// Now implements Host.
func (d *Desktop) Now() float64 { return time.Since(d.started).Seconds() }

// FirstSize implements Host.
func (*Desktop) FirstSize() (w, h float64) {
	wide, high := ebiten.WindowSize()
	return float64(wide), float64(high)
}

// Measure implements Host.
func (d *Desktop) Measure(w, h float64) Display {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	d.mouse.scale = scale
	return Display{Pixels: PixelSize(w, h, scale), Scale: scale}
}

// Events implements Host.
func (d *Desktop) Events(into []input.Event) []input.Event {
	into, wantsPaste := d.keyboard.events(into, d.Now())
	if wantsPaste {
		go d.paste(d.keyboard.editing())
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() {
			for _, event := range readDropped(dropped) {
				d.post(event)
			}
		}()
	}
	focused := ebiten.IsFocused()
	if focused && d.blurred {
		into = append(into, input.Event{Kind: input.StoreChanged})
	}
	d.blurred = !focused
	return d.inbox.drain(d.mouse.events(into))
}

// Rest implements Host. A resting window waits for the system's next event, and so
// costs nothing. The mode is deprecated, but the supported one polls 60 times a second.
func (d *Desktop) Rest(resting bool) (stale bool) {
	resting = resting && !d.keyboard.holding() || d.Hidden()
	if runtime.GOOS == "darwin" {
		// Changing the mode there drops the window's picture, so it looks for events less often instead.
		if resting {
			time.Sleep(time.Second / 20)
		}
		return false
	}
	// Any event may have been the window's uncovering, which Ebitengine ignores.
	stale = d.resting
	// It also asks whether the window is visible before it waits, so a restored one needs a second frame.
	d.extraFrame = stale && !d.extraFrame
	if d.extraFrame {
		d.Wake()
	}
	if resting != d.resting {
		d.resting = resting
		mode := ebiten.FPSModeVsyncOn //nolint:staticcheck // see above
		if resting {
			mode = ebiten.FPSModeVsyncOffMinimum //nolint:staticcheck // see above
		}
		ebiten.SetFPSMode(mode) //nolint:staticcheck // see above
	}
	return stale
}

// Wake implements Host.
func (*Desktop) Wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // it belongs to the mode that Rest sets

func (d *Desktop) post(event input.Event) {
	d.inbox.put(event)
	d.Wake()
}

// Expose implements Host. A window has only its input method to tell.
func (d *Desktop) Expose(page Page) { d.keyboard.follow(page) }

// Place implements Host. A window is never reloaded.
func (*Desktop) Place() Place { return "" }

// Say implements Host. Ebitengine has no bridge to the desktop's screen readers.
func (*Desktop) Say(string) {}

// FullScreen implements Host.
func (*Desktop) FullScreen() bool { return ebiten.IsFullscreen() }

// SetFullScreen implements Host.
func (*Desktop) SetFullScreen(on bool) { ebiten.SetFullscreen(on) }

// Hidden implements Host. A new window stays invisible until its first picture, which must not wait for it.
func (d *Desktop) Hidden() bool {
	visible := ebiten.IsWindowVisible()
	d.shown = d.shown || visible
	return d.shown && !visible || ebiten.IsWindowMinimized()
}

// Local implements Host.
func (*Desktop) Local(t time.Time) time.Time { return t.Local() }

// Today implements Host.
func (*Desktop) Today() time.Time { return time.Now() }

// Luck implements Host.
func (*Desktop) Luck() uint32 { return rand.Uint32() }
