//go:build !js

package platform

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lastone/internal/geom"
	"lastone/internal/input"
)

// mouse turns Ebitengine's polled pointer into events. A laptop's touch screen arrives as a mouse too.
type mouse struct {
	scale    float64
	at, down geom.Point
	seen     bool
	dragged  bool
}

func (m *mouse) events(into []input.Event) []input.Event {
	const slack, wheelStep = 12, 60
	at, held := geom.Pt(ebiten.CursorPositionF()), ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		m.down, m.dragged = at, false
	}
	// A pointer that merely lies where the window opened must not take the focus.
	if m.seen && at.Sub(m.at).Len() > 0 {
		m.dragged = m.dragged || held && at.Sub(m.down).Len() > slack*m.scale
		into = append(into, input.Event{Kind: input.Point, X: at.X, Y: at.Y, Held: held})
		if held && m.dragged {
			into = append(into, input.Event{Kind: input.Scroll, Y: m.at.Y - at.Y})
		}
	}
	m.at, m.seen = at, m.seen || ebiten.IsFocused()
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) && !m.dragged {
		into = append(into, input.Event{Kind: input.Tap, X: at.X, Y: at.Y})
	}
	if _, turned := ebiten.Wheel(); turned != 0 {
		into = append(into, input.Event{Kind: input.Scroll, Y: -turned * wheelStep * m.scale})
	}
	return into
}
