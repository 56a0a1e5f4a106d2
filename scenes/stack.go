package scenes

import (
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// A scene is one screen. Only the top one of the stack is updated and seen.
type scene interface {
	// update lets seconds pass, and reports whether the picture has changed.
	update(elapsed float64) bool
	// view describes the scene. It may be called any number of times.
	view(f *ui.Frame)
}

// An interceptor sees key presses and taps before the controls do, and may use them up.
type interceptor interface {
	intercept(event input.Event, command input.Command) bool
}

// still is embedded by scenes in which nothing moves by itself.
type still struct{}

func (still) update(float64) bool { return false }

type layer struct {
	scene scene
	state *ui.State
}

func (a *app) top() *layer { return a.stack[len(a.stack)-1] }

func (a *app) push(s scene) {
	a.stack = append(a.stack, &layer{scene: s, state: &ui.State{}})
	a.enteredAt, a.changed = a.now, true
}

// renew has the top scene start afresh, as if it were another.
func (a *app) renew() { a.top().state = &ui.State{} }

func (a *app) back() {
	if len(a.stack) > 1 {
		a.stack[len(a.stack)-1] = nil
		a.stack = a.stack[:len(a.stack)-1]
	}
	a.enteredAt, a.changed = a.now, true
	if len(a.stack) == 1 {
		a.games.Refresh()
	}
}

func (a *app) replace(s scene) {
	a.stack = a.stack[:len(a.stack)-1]
	a.push(s)
}

func (a *app) home() {
	clear(a.stack[1:])
	a.stack = a.stack[:1]
	a.back()
}

// fromMenu shows a scene with only the menu behind it.
func (a *app) fromMenu(s scene) {
	clear(a.stack[1:])
	a.stack = a.stack[:1]
	a.push(s)
}
