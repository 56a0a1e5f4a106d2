// Package driver plays the real scenes by hand, on a clock of its own, for tests and pictures.
package driver

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/library"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// Game is what scenes.New returns.
type Game interface {
	ebiten.Game
	ebiten.LayoutFer
	ebiten.FinalScreenDrawer
}

// A Driver is a game in a window of a size.
type Driver struct {
	Game    Game
	Host    *Host
	Library *library.Library
	W, H    float64

	// AfterTick, if set, is called after every tick.
	AfterTick func()

	offscreen *ebiten.Image
}

// Tick lets some seconds pass in one frame.
func (d *Driver) Tick(seconds float64, events ...input.Event) {
	d.Host.Clock += seconds
	d.Host.Send(events...)
	d.Game.LayoutF(d.W, d.H)
	_ = d.Game.Update() // it has no error to give
	if d.AfterTick != nil {
		d.AfterTick()
	}
}

// Wait lets some seconds pass at 30 frames a second.
func (d *Driver) Wait(seconds float64) {
	for ; seconds > 0; seconds -= 1.0 / 30 {
		d.Tick(min(seconds, 1.0/30))
	}
}

// Settle waits until the game rests, and reports whether it did within ten minutes of its own time.
func (d *Driver) Settle() bool {
	for range 2400 {
		d.Library.Flush()
		d.Tick(0.25)
		if d.Host.Resting {
			return true
		}
	}
	return false
}

// Run plays a script of words: a key such as Enter or 3, @id to press a control, >id to focus it,
// 'text to type, ^text to paste, +0.5 to wait, and a full stop to settle. A word may end in *N to repeat it.
// A control that is not there, or a game that never settles, is an error.
func (d *Driver) Run(script string) error {
	d.Tick(0)
	for word := range strings.FieldsSeq(script) {
		word, repeats, _ := strings.Cut(word, "*")
		times, _ := strconv.Atoi(repeats)
		for range max(times, 1) {
			if err := d.do(word); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *Driver) do(word string) error {
	switch word[0] {
	case '.':
		if !d.Settle() {
			return errors.New("the game does not come to rest")
		}
	case '+':
		seconds, _ := strconv.ParseFloat(word[1:], 64)
		d.Wait(seconds)
	case '@', '>':
		if !slices.ContainsFunc(d.Host.Page.Nodes, func(n ui.Description) bool { return string(n.ID) == word[1:] }) {
			return fmt.Errorf("there is no control %s to press", word[1:])
		}
		kind := map[byte]input.Kind{'@': input.Activate, '>': input.Focus}[word[0]]
		d.Tick(0, input.Event{Kind: kind, ID: input.ID(word[1:]), X: -1, Touch: d.Host.Screen.Touch})
	case '\'':
		d.Tick(0, input.Event{Kind: input.Type, Text: word[1:]})
	case '^':
		d.Tick(0, input.Event{Kind: input.Open, Text: word[1:]})
	default:
		d.Tick(0, input.Event{Kind: input.Press, Key: input.Key(word)})
	}
	return nil
}

// Picture returns what the window shows. Ebitengine must be running.
func (d *Driver) Picture() *image.RGBA {
	w, h := d.Game.LayoutF(d.W, d.H)
	picture := image.NewRGBA(image.Rect(0, 0, int(w), int(h)))
	if d.offscreen == nil || d.offscreen.Bounds() != picture.Rect {
		d.Forget()
		d.offscreen = ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	d.Game.Draw(d.offscreen)
	screen := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	defer screen.Deallocate()
	screen.Fill(image.Black)
	d.Game.DrawFinalScreen(screen, d.offscreen, ebiten.GeoM{})
	screen.ReadPixels(picture.Pix)
	return picture
}

// Forget drops the window's pixels, so that the next picture is painted whole.
func (d *Driver) Forget() {
	if d.offscreen != nil {
		d.offscreen.Deallocate()
		d.offscreen = nil
	}
}

// InHiddenWindow calls work with Ebitengine running in a hidden window. A process can do so once, from its main goroutine.
func InHiddenWindow(work func()) error {
	ebiten.SetWindowVisible(false)
	return ebiten.RunGame(oneTick(work))
}

// oneTick is a game that calls a function and ends.
type oneTick func()

func (work oneTick) Update() error {
	work()
	return ebiten.Termination
}

func (oneTick) Draw(*ebiten.Image) {}

func (oneTick) Layout(int, int) (int, int) { return 16, 16 }
