package screen

import (
	"slices"

	"lastone/internal/ui"
)

// A Layer is a scene on the stack, with what its widgets remember.
type Layer struct {
	Scene Scene
	State *ui.State
}

// A Stack holds the open scenes, with the menu at the bottom.
type Stack struct {
	layers  []*Layer
	floor   int // the layer that cannot be closed: the menu, or one that hides it
	changed func()
}

// NewStack returns an empty stack, which calls changed whenever another scene comes to the top.
func NewStack(changed func()) *Stack { return &Stack{changed: changed} }

// Layers lists the scenes from the bottom, to be read and not changed.
func (s *Stack) Layers() []*Layer { return s.layers }

// Top is the scene that is seen.
func (s *Stack) Top() Scene { return s.layers[len(s.layers)-1].Scene }

// State is the top scene's focus and scrolling.
func (s *Stack) State() *ui.State { return s.layers[len(s.layers)-1].State }

// ResetState resets the top scene's focus and scrolling, as if it were another scene.
func (s *Stack) ResetState() { s.layers[len(s.layers)-1].State = &ui.State{} }

func (s *Stack) cut(height int) {
	s.layers = slices.Delete(s.layers, max(height, s.floor+1), len(s.layers))
}

// Push shows a scene over the others.
func (s *Stack) Push(scene Scene) {
	s.layers = append(s.layers, &Layer{Scene: scene, State: &ui.State{}})
	s.changed()
}

// Back closes the top scene, unless it is the floor.
func (s *Stack) Back() {
	s.cut(len(s.layers) - 1)
	s.changed()
}

// BackTo closes all that lies over a scene.
func (s *Stack) BackTo(scene Scene) {
	s.cut(s.heightOf(scene))
	s.changed()
}

// Close closes a scene and all that lies over it.
func (s *Stack) Close(scene Scene) {
	s.cut(s.heightOf(scene) - 1)
	s.changed()
}

// heightOf counts the scenes up to and including one. It is 0 for one that is not open.
func (s *Stack) heightOf(scene Scene) int {
	return 1 + slices.IndexFunc(s.layers, func(layer *Layer) bool { return layer.Scene == scene })
}

// Find returns the topmost open scene of a type.
func Find[S Scene](s *Stack) (scene S, found bool) {
	for _, layer := range slices.Backward(s.layers) {
		scene, found = layer.Scene.(S)
		if found {
			break
		}
	}
	return scene, found
}

// Home closes all that lies over the floor.
func (s *Stack) Home() {
	s.cut(1)
	s.changed()
}

// Floor is the scene that Back and Home cannot close: the menu, unless the stack is confined.
func (s *Stack) Floor() Scene { return s.layers[s.floor].Scene }

// Confine makes a scene the floor in the menu's place, until Release.
func (s *Stack) Confine(scene Scene) {
	s.floor = 0
	s.cut(1)
	s.floor = 1
	s.Push(scene)
}

// Release returns to the menu.
func (s *Stack) Release() {
	s.floor = 0
	s.Home()
}

// FromMenu shows a scene with only the menu behind it.
func (s *Stack) FromMenu(scene Scene) {
	s.cut(1)
	s.Push(scene)
}
