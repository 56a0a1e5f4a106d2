// Package puppet plays the real scenes by hand, on a clock of its own, for tests and pictures.
package puppet

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/input"
	"lastone/internal/library"
	"lastone/internal/platform"
	"lastone/internal/ui"
)

// Game is what scenes.New returns.
type Game interface {
	ebiten.Game
	ebiten.LayoutFer
	ebiten.FinalScreenDrawer
}

// A Puppet is a game in a window of a size.
type Puppet struct {
	Game  Game
	Host  *platform.Manual
	Games *library.Library
	W, H  float64

	// AfterTick, if set, is called after every tick.
	AfterTick func()

	offscreen *ebiten.Image
}

// Tick lets some seconds pass in one frame.
func (p *Puppet) Tick(seconds float64, events ...input.Event) {
	p.Host.Clock += seconds
	p.Host.Send(events...)
	p.Game.LayoutF(p.W, p.H)
	_ = p.Game.Update() // it has no error to give
	if p.AfterTick != nil {
		p.AfterTick()
	}
}

// Wait lets some seconds pass at 30 frames a second.
func (p *Puppet) Wait(seconds float64) {
	for ; seconds > 0; seconds -= 1.0 / 30 {
		p.Tick(min(seconds, 1.0/30))
	}
}

// Settle waits until the game rests, and reports whether it did within ten minutes of its own time.
func (p *Puppet) Settle() bool {
	for range 6000 {
		p.Games.Flush()
		if p.Tick(0.1); p.Host.Resting {
			return true
		}
	}
	return false
}

// Run plays a script of words: a key such as Enter or 3, @id to press a control,
// 'text to type, +0.5 to wait, and a full stop to settle. A word may end in *N to repeat it.
// A control that is not there, or a game that never settles, is an error.
func (p *Puppet) Run(script string) error {
	p.Tick(0)
	for word := range strings.FieldsSeq(script) {
		word, repeats, _ := strings.Cut(word, "*")
		times, _ := strconv.Atoi(repeats)
		for range max(times, 1) {
			if err := p.do(word); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *Puppet) do(word string) error {
	switch word[0] {
	case '.':
		if !p.Settle() {
			return errors.New("the game does not come to rest")
		}
	case '+':
		seconds, _ := strconv.ParseFloat(word[1:], 64)
		p.Wait(seconds)
	case '@':
		if !slices.ContainsFunc(p.Host.Page.Nodes, func(n ui.Description) bool { return string(n.ID) == word[1:] }) {
			return fmt.Errorf("there is no control %s to press", word[1:])
		}
		p.Tick(0, input.Event{Kind: input.Activate, ID: input.ID(word[1:]), X: -1, Touch: p.Host.Screen.Touch})
	case '\'':
		p.Tick(0, input.Event{Kind: input.Type, Text: word[1:]})
	default:
		p.Tick(0, input.Event{Kind: input.Press, Key: input.Key(word)})
	}
	return nil
}

// Picture returns what the window shows. Ebitengine must be running.
func (p *Puppet) Picture() *image.RGBA {
	w, h := p.Game.LayoutF(p.W, p.H)
	picture := image.NewRGBA(image.Rect(0, 0, int(w), int(h)))
	if p.offscreen == nil || p.offscreen.Bounds() != picture.Rect {
		p.Forget()
		p.offscreen = ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	p.Game.Draw(p.offscreen)
	screen := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	defer screen.Deallocate()
	screen.Fill(image.Black)
	p.Game.DrawFinalScreen(screen, p.offscreen, ebiten.GeoM{})
	screen.ReadPixels(picture.Pix)
	return picture
}

// Forget drops the window's pixels, so that the next picture is painted whole.
func (p *Puppet) Forget() {
	if p.offscreen != nil {
		p.offscreen.Deallocate()
		p.offscreen = nil
	}
}

// Backstage calls work with Ebitengine running in a hidden window. A process can do so once, from its main goroutine.
func Backstage(work func()) error {
	ebiten.SetWindowVisible(false)
	return ebiten.RunGame(backstage(work))
}

type backstage func()

func (b backstage) Update() error {
	b()
	return ebiten.Termination
}

func (backstage) Draw(*ebiten.Image) {}

func (backstage) Layout(int, int) (int, int) { return 16, 16 }
