package ui

import (
	"image"
	"slices"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
)

// Target is the least size of a control.
const Target = 44

// State is what the widgets remember about one scene between frames.
type State struct {
	Focus, Hover input.ID
	Scroll       float64
	Pan          float64 // how far a layout that is taller than the screen has moved up

	pressed, shaken     input.ID
	pressedAt, shakenAt float64
	reveal              bool
	paged               bool // the focus was scrolled away, and belongs on a row in view
	glides              map[glideKey]*anim.Glide
}

type glideKey struct {
	id    input.ID
	index int
}

// Press starts a button's pressed animation.
func (s *State) Press(id input.ID, now float64) { s.pressed, s.pressedAt = id, now }

// Shake starts the animation of a button that refuses.
func (s *State) Shake(id input.ID, now float64) { s.shaken, s.shakenAt = id, now }

// A View is what a frame is drawn for.
type View struct {
	Size          image.Point // in pixels
	Scale         float64     // pixels to a layout unit
	Safe          geom.Rect   // the part of the screen, in units, that no notch hides
	Seen          geom.Rect   // the part of Safe that is on the screen, which is less if the layout is enlarged
	Theme         Theme
	Words         *lang.Language
	Keys          *input.Keymap
	Shortcuts     bool // single letters and digits work
	Touch         bool // so keys are not shown
	CanSpeak      bool // the device can read the language aloud
	ReducedMotion bool // nothing flies, shakes or flashes
	Now           float64
}

// A Frame collects one picture of a scene.
type Frame struct {
	canvas.Canvas
	View
	State *State

	Spare  geom.Rect // a part that holds nothing needed, and that a notice may cover
	Stage  Stage
	Nodes  []Node
	Texts  []TextBox
	Bars   int  // how many scroll bars were drawn, for the layout tests
	Moving bool // the next frame will differ

	// Shake and Flash act on the whole picture as it is presented, which costs no repainting.
	Shake geom.Point
	Flash float64

	scroll     scrollArea
	scrolling  bool
	drawnTexts []drawnText
	memos      []memo
	wrapped    map[wrapping][]string
}

// Reset empties the frame.
func (f *Frame) Reset(view View, state *State) {
	f.Begin(view.Size, view.Scale)
	f.View, f.State, f.Fonts.Language = view, state, string(view.Words.Tag)
	if view.Words.RightToLeft {
		f.Turn(view.Safe)
	}
	f.Nodes, f.Texts, f.drawnTexts = f.Nodes[:0], f.Texts[:0], f.drawnTexts[:0]
	f.Stage, f.Spare, f.Bars = Stage{}, geom.Rect{}, 0
	f.Moving, f.Shake, f.Flash, f.scroll = false, geom.Point{}, 0, scrollArea{}
}

// Wide reports whether there is room for a column beside the board.
func (f *Frame) Wide() bool {
	return f.Safe.W >= 600 && f.Safe.W > 1.1*f.Safe.H || f.Safe.H < 460
}

// Tight reports whether height is short, as on a small phone or one on its side.
func (f *Frame) Tight() bool {
	if f.Wide() {
		return f.Safe.H < tightSideHeight
	}
	return f.Safe.H < tightHeight
}

// Roomy reports whether the screen is like a laptop's.
func (f *Frame) Roomy() bool { return f.Safe.W >= 900 && f.Wide() && !f.Tight() }

// Pick returns one of three sizes: for a roomy screen, a usual one, or a tight one.
func (f *Frame) Pick(roomy, usual, tight float64) float64 {
	switch {
	case f.Roomy():
		return roomy
	case f.Tight():
		return tight
	default:
		return usual
	}
}

// DrawBackground fills the window with a table's colour, and returns the area inside the margins.
func (f *Frame) DrawBackground(background Background) geom.Rect {
	f.Table(f.Theme.Background(background))
	return f.Margins()
}

// Margins returns the area inside the window's margins.
func (f *Frame) Margins() geom.Rect { return f.Safe.Inset(f.Pick(40, 16, 8), f.Pick(16, 12, 6)) }

// Add lists a node.
func (f *Frame) Add(n Node) {
	n.Rect = f.Placed(n.Rect)
	if f.Mirrored() {
		n.mirror()
	}
	n.Whole = n.Rect
	if f.scrolling {
		n.Scrolls, n.Rect = true, n.Rect.Intersect(f.scroll.placed)
	}
	if n.Command != input.None && n.Key == "" {
		n.Key = f.KeyCap(n.Command)
	}
	f.Nodes = append(f.Nodes, n)
}

// Speak lists text for screen readers.
func (f *Frame) Speak(role Role, r geom.Rect, text lang.Text) {
	id := IDSeries("text").ID(len(f.Nodes))
	f.Add(Node{Description: Description{ID: id, Role: role, Label: f.Words.Say(text), Rect: r, Reach: ByReading}})
}

// Commands are those that this device has a use for.
func (f *Frame) Commands() []input.Command {
	return slices.DeleteFunc(input.Commands(), func(c input.Command) bool { return c == input.Aloud && !f.CanSpeak })
}

// KeyCap is the first key of a command, as it is drawn, or empty if that key is switched off.
func (f *Frame) KeyCap(command input.Command) string {
	key := f.Keys.Keys(command)[0]
	if !f.Shortcuts && command.IsShortcut(key) {
		return ""
	}
	return key.Cap()
}

// Glide returns a value that follows its target over a short time.
func (f *Frame) Glide(id input.ID, index int, target, seconds float64) float64 {
	if f.State.glides == nil {
		f.State.glides = map[glideKey]*anim.Glide{}
	}
	glide := f.State.glides[glideKey{id, index}]
	if glide == nil || f.ReducedMotion {
		glide, seconds = &anim.Glide{}, 0
		f.State.glides[glideKey{id, index}] = glide
	}
	// Starting a frame early answers a key in the very first picture.
	glide.Aim(target, f.Now-1.0/60, seconds)
	f.Moving = f.Moving || glide.Moving(f.Now)
	return glide.At(f.Now)
}

// Ease is a Glide to 1 while something is on, and to 0 otherwise.
func (f *Frame) Ease(id input.ID, index int, on bool, seconds float64) float64 {
	if on {
		return f.Glide(id, index, 1, seconds)
	}
	return f.Glide(id, index, 0, seconds)
}

// Radius is the rounding of panels and buttons.
func (f *Frame) Radius() float64 { return f.Pick(18, 14, 12) }

// Panel draws a dark card, on which any colour of text can be read.
func (f *Frame) Panel(r geom.Rect) {
	f.Shadow(r.Move(1, 4), f.Radius(), 8, pixels.Black.Alpha(0.22))
	f.Fill(r, f.Radius(), f.Theme.Panel)
	f.Outline(r, f.Radius(), 1.2, f.Theme.Edge)
}

// Highlight draws the line round a panel that has the focus or the turn.
func (f *Frame) Highlight(r geom.Rect, colour pixels.Colour) { f.Outline(r, f.Radius(), 3, colour) }
