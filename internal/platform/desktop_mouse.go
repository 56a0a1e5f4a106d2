//go:build !js

package platform

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lastone/internal/geom"
	"lastone/internal/input"
)

// mouse turns Ebitengine's polled pointer into events. A laptop's touch screen arrives as a mouse too.
type mouse struct {
	scale    float64
	at, down geom.Point
	window   image.Point
	placed   bool
	dragged  bool
}

func (m *mouse) events(into []input.Event) []input.Event {
	const slack, wheelStep = 12, 60
	at, held := geom.Pt(ebiten.CursorPositionF()), ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		m.down, m.dragged = at, false
	}
	if at.Sub(m.at).Len() > 0 && !m.windowMoved() {
		m.dragged = m.dragged || held && at.Sub(m.down).Len() > slack*m.scale
		into = append(into, input.Event{Kind: input.Point, X: at.X, Y: at.Y, Held: held})
		if held && m.dragged {
			into = append(into, input.Event{Kind: input.Scroll, Y: m.at.Y - at.Y})
		}
	}
	m.at = at
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) && !m.dragged {
		into = append(into, input.Event{Kind: input.Tap, X: at.X, Y: at.Y})
	}
	if _, turned := ebiten.Wheel(); turned != 0 {
		into = append(into, input.Event{Kind: input.Scroll, Y: -turned * wheelStep * m.scale})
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
