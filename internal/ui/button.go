package ui

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
)

// A Button is something that the player can do.
type Button struct {
	ID input.ID
	// Label is drawn if there is room; then Short, and Short without its key; then Tiny.
	Label, Short, Tiny lang.Text
	Spoken             lang.Text     // what screen readers say, if not Label
	Language           lang.Tag      // of the label, if it is not the screen's
	Symbol             canvas.Symbol // drawn instead of a label
	Command            input.Command
	Cap                string // the key to show, if not the command's first
	Do                 func()
	Reach              Reach
	Proxy              input.ID // the control that keeps the focus when this one is pointed at

	Default, Disabled bool
	Toggles, On       bool
	Eager, Copies     bool // as in a Node
	Explains          bool // as in a Node
	Crossed           bool // it was tried, and was wrong
}

func (f *Frame) node(b *Button, r geom.Rect) Node {
	role := RoleButton
	if b.Toggles {
		role = RoleToggle
	}
	if b.Reach == ByKey {
		role = ""
	}
	return Node{
		Description: Description{
			ID: b.ID, Role: role, Label: f.Words.Say(b.Spoken.Or(b.Label)), Key: b.Cap, Rect: r, Reach: b.Reach,
			On: b.On, Disabled: b.Disabled, Copies: b.Copies, Language: b.Language,
		},
		Command: b.Command, Default: b.Default, Eager: b.Eager || b.Command == input.Back, Proxy: b.Proxy, Do: b.Do,
		Explains: b.Explains,
	}
}

// Shortcut lists a button that only its key works.
func (f *Frame) Shortcut(b Button) {
	b.Reach = ByKey
	f.Add(f.node(&b, geom.Rect{}))
}

// Area lists a button that its scene draws, and reports whether it has the focus.
func (f *Frame) Area(r geom.Rect, b Button) (focused bool) {
	f.Add(f.node(&b, r))
	return f.State.Focus == b.ID
}

func (f *Frame) capOf(b *Button) string {
	switch {
	case f.Touch:
		return ""
	case b.Cap != "" || b.Command == input.None:
		return b.Cap
	default:
		return f.KeyCap(b.Command)
	}
}

// CapWidth is the room that a key's cap takes.
func (f *Frame) CapWidth(key string) float64 {
	return max(f.width(key, Type{Size: SmallestText, Weight: fonts.Bold})+16, 28)
}

// DrawCap draws a key at the left of r. On a focused button it is dark.
func (f *Frame) DrawCap(r geom.Rect, key string, dark bool) {
	top, ink := f.Theme.Cap, f.Theme.OnCap
	if dark {
		top, ink = f.Theme.OnLit, f.Theme.Lit
	}
	box := geom.Rect{X: r.X, Y: r.Centre().Y - 15, W: f.CapWidth(key), H: 27}
	f.Fill(box.Move(0, 3), 7, top.Alpha(0.5))
	f.Fill(box, 7, top)
	f.Text(box, lang.Raw(key), Type{Size: SmallestText, Weight: fonts.Bold, Colour: ink, Align: Centre, Repeats: true})
}

// feedback is how far a press or a refusal has moved a control, and whether it is refusing.
func (f *Frame) feedback(id input.ID) (offset geom.Point, refusing bool) {
	if t := anim.Span(f.Now, f.State.pressedAt, 0.16); f.State.pressed == id && t < 1 {
		offset.Y, f.Moving = 3*(1-t*t), true
	}
	if t := anim.Span(f.Now, f.State.shakenAt, 0.45); f.State.shaken == id && t < 1 {
		offset.X, refusing, f.Moving = 9*anim.Wobble(t, 3), true, true
	}
	if f.ReducedMotion {
		offset = geom.Point{}
	}
	return offset, refusing
}

// Button draws a raised button, which is gold when it has the focus.
func (f *Frame) Button(r geom.Rect, b Button) {
	focused, radius := f.Area(r, b), f.Radius()-2
	offset, refusing := f.feedback(b.ID)
	r.H -= 4
	face := r.Move(offset.X, offset.Y)
	top, bottom, edge, ink := f.Theme.Button.Lit(1.18), f.Theme.Button, f.Theme.Edge, f.Theme.Text
	depth, line := 0.15, 1.2
	if focused || b.On {
		line = 2.4
	}
	switch {
	case focused:
		depth = 0.6
		top, bottom, edge, ink = f.Theme.Lit, f.Theme.LitLow, pixels.White.Colour(), f.Theme.OnLit
	case b.Disabled && b.Explains:
		top, bottom, ink = bottom.Lit(0.55), bottom.Lit(0.55), f.Theme.Quiet.Alpha(0.75)
	case b.Disabled:
		ink = f.Theme.Quiet
	case b.On:
		top, bottom, edge, ink = f.Theme.OnLit.Lit(1.9), f.Theme.OnLit.Lit(1.5), f.Theme.Accent, f.Theme.Accent
	case b.Command == input.Confirm:
		edge, ink = f.Theme.Accent, f.Theme.Accent
	}
	if refusing {
		edge, line = f.Theme.Warning, line+2
	}
	f.Fill(r.Move(offset.X, 4), radius, bottom.Lit(depth))
	f.Gradient(face, radius, top, bottom)
	f.Outline(face, radius, line, edge)
	if badge := face.At(1, 0).Move(-7, 5).Square(18); b.On {
		f.Badge(badge, canvas.Tick, f.Theme.Good)
	} else if b.Crossed {
		f.Badge(badge, canvas.Cross, f.Theme.Warning)
	}
	if b.Symbol != canvas.NoSymbol {
		if key := f.capOf(&b); key != "" && face.W > f.CapWidth(key)+46 {
			face = face.Within(f.CapWidth(key)+32, face.H)
			f.DrawCap(face.CutLeft(f.CapWidth(key), 10), key, focused)
		}
		f.Mark(b.Symbol, face.Centre().Square(20), ink, canvas.Look{})
		return
	}
	f.caption(face.Inset(min(face.W*0.07, 14), 0), &b, Type{
		Size: f.Pick(21, 19, 17), Weight: fonts.Bold, Colour: ink,
	}, focused)
}

// Badge draws a symbol on a disc.
func (f *Frame) Badge(r geom.Rect, symbol canvas.Symbol, colour pixels.Colour) {
	f.Mark(canvas.Disc, r, colour, canvas.Look{})
	f.Mark(symbol, r.Centre().Square(r.W*0.61), f.Theme.OnCap, canvas.Look{})
}

// caption draws the fullest of a button's labels that fits, with its key if that fits too.
func (f *Frame) caption(r geom.Rect, b *Button, t Type, focused bool) {
	key, label, keyRoom := f.capOf(b), b.Label, 0.0
	if key != "" {
		keyRoom = f.CapWidth(key) + 9
	}
	fits := func() bool {
		return keyRoom+f.Width(label, Type{Size: max(t.Size-3, SmallestText), Weight: t.Weight}) <= r.W
	}
	if !fits() && !b.Short.Empty() {
		label = b.Short
	}
	if !fits() {
		keyRoom = 0
	}
	if !fits() && !b.Tiny.Empty() {
		label = b.Tiny
	}
	r = r.Within(keyRoom+f.Width(label, t)+1, r.H)
	if keyRoom > 0 {
		f.DrawCap(r.CutLeft(keyRoom, 0), key, focused)
	}
	t.Align, t.Repeats = Centre, true
	f.Label(r, label, t)
}

func (f *Frame) linkType() Type { return Type{Size: f.Pick(17, 16, 15), Weight: fonts.Medium} }

// LinkWidth is the room that Link needs.
func (f *Frame) LinkWidth(b Button) float64 {
	if b.Symbol != canvas.NoSymbol {
		return Target
	}
	if key := f.capOf(&b); key != "" {
		return f.CapWidth(key) + f.Width(b.Label, f.linkType()) + 24
	}
	return max(f.Width(b.Label, f.linkType())+24, Target)
}

// Link draws a lesser action: its key and its name, or a flat button where there is no key to show.
func (f *Frame) Link(r geom.Rect, b Button) {
	focused, t := f.Area(r, b), f.linkType()
	offset, _ := f.feedback(b.ID)
	r = r.Move(offset.X, offset.Y)
	if focused || f.capOf(&b) == "" || b.Symbol != canvas.NoSymbol || f.State.Hover == b.ID {
		f.Fill(r, 12, f.Theme.Panel)
		f.Outline(r, 12, 1.2, f.Theme.Edge)
	}
	if focused {
		f.Outline(r, 12, 3, f.Theme.Accent)
	}
	if b.Symbol != canvas.NoSymbol {
		f.Mark(b.Symbol, r.Centre().Square(22), f.Theme.Text, canvas.Look{})
		return
	}
	if b.Disabled {
		t.Colour = f.Theme.Text.Alpha(0.55)
	}
	f.caption(r.Inset(6, 0), &b, t, false)
}
