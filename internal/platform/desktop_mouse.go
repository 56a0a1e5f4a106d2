//go:build !js

package platform

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lastone/internal/gfx/geom"
	"lastone/internal/ui/input"
)

// mouse turns Ebitengine's polled pointer into events. A laptop's touch screen arrives as a mouse too.
type mouse struct {
	scale    float64
	at, down geom.Point
	window   image.Point
	placed   bool
	dragged  bool
}

// pointer is the mouse as one tick finds it.
type pointer struct {
	at                             geom.Point
	moved, pressed, held, released bool
}

func (m *mouse) events(into []input.Event) []input.Event {
	at := geom.Pt(ebiten.CursorPositionF())
	into = m.follow(into, pointer{
		at:       at,
		moved:    at.Sub(m.at).Len() > 0 && !m.windowMoved(),
		pressed:  inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		held:     ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		released: inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
	})
	if _, turned := ebiten.Wheel(); turned != 0 {
		into = append(into, input.Event{Kind: input.Scroll, Y: -turned * wheelStep() * m.scale})
	}
	return into
}

// wheelStep is how far one unit of the wheel scrolls. It is a notch, but on macOS ten points of a trackpad.
func wheelStep() float64 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 60
}

// follow tells a click from a drag, even one whose whole way is made in the tick of its release.
func (m *mouse) follow(into []input.Event, p pointer) []input.Event {
	const slack = 12
	if p.pressed {
		m.down, m.dragged = p.at, false
	}
	if p.moved {
		m.dragged = m.dragged || (p.held || p.released) && p.at.Sub(m.down).Len() > slack*m.scale
		into = append(into, input.Event{Kind: input.Point, X: p.at.X, Y: p.at.Y, Held: p.held})
		if p.held && m.dragged {
			into = append(into, input.Event{Kind: input.Scroll, Y: m.at.Y - p.at.Y})
		}
	}
	m.at = p.at
	if p.released && !m.dragged {
		into = append(into, input.Event{Kind: input.Tap, X: p.at.X, Y: p.at.Y})
	}
	return into
}

// windowMoved reports whether it was the window that moved. A pointer that
// merely lies where a window opens must not take the focus.
func (m *mouse) windowMoved() bool {
	window, placed := m.window, m.placed
	m.window, m.placed = image.Pt(ebiten.WindowPosition()), true
	return !placed || window != m.window
}
