package ui

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui/input"
)

// RowHeight is the height of a row in a form or a list.
func (f *Frame) RowHeight() float64 { return f.Pick(54, 52, 46) }

// Row draws the panel of a row, and returns the room inside it.
func (f *Frame) Row(r geom.Rect, id input.ID) geom.Rect {
	offset, refusing := f.feedback(id)
	r = r.Move(offset.X, 0)
	f.Fill(r, f.Radius(), f.Theme.Panel)
	switch {
	case refusing:
		f.Highlight(r, f.Theme.Warning)
	case f.State.Focus == id:
		f.Highlight(r, f.Theme.Accent)
	default:
		f.Outline(r, f.Radius(), 1.2, f.Theme.Edge)
	}
	return r.Inset(f.Pick(18, 14, 10), 0)
}

// RowType is the type of a row's label.
func (f *Frame) RowType() Type { return Type{Size: f.Pick(19, 17, 16), Weight: fonts.Medium} }

// A Stepper chooses among values in a row.
type Stepper struct {
	ID           input.ID
	Label, Value lang.Text
	Elides       bool // the value is a name
	Adjust       func(by int)
	Digit        func(n int) // optional: a digit was typed
	Enter        func()      // optional: the value was pressed, to be typed in
}

// Slider describes a control with a value, for its screen to complete and add.
func (f *Frame) Slider(r geom.Rect, id input.ID, label, value lang.Text) Node {
	return Node{Description: Description{
		ID: id, Role: RoleStepper, Label: f.Words.Say(label), Value: f.Words.Say(value), Rect: r,
	}}
}

// Stepper draws a row with a value between two arrows.
func (f *Frame) Stepper(r geom.Rect, s Stepper) {
	node := f.Slider(r, s.ID, s.Label, s.Value)
	node.Adjust, node.Digit = s.Adjust, s.Digit
	f.Add(node)
	room := f.Row(r, s.ID)
	room.W = r.Right() - room.X - 2
	width := geom.Clamp(room.W*0.5, 188, 260)
	if f.LabelHeight(s.Label, f.RowType(), room.W-width-4, r.H) > r.H {
		width = 3*Target + 10
	}
	control := room.CutRight(width, 4)
	f.Wrapped(room, s.Label, f.RowType())
	part := func(r geom.Rect, suffix input.ID, label lang.Text, do func()) {
		f.Area(r, Button{ID: s.ID + "-" + suffix, Label: label.With("row", s.Label), Reach: ByPointer, Proxy: s.ID, Do: do})
	}
	less, more := control.CutLeft(Target, 0), control.CutRight(Target, 0)
	part(less, "less", lang.T("row.previous"), func() { s.Adjust(-1) })
	if s.Enter != nil {
		part(control, "enter", lang.T("row.type"), s.Enter)
	}
	part(more, "more", lang.T("row.next"), func() { s.Adjust(1) })
	f.Mark(canvas.Previous, less.Centre().Square(18), f.Theme.Accent, canvas.Look{})
	f.Mark(canvas.Next, more.Centre().Square(18), f.Theme.Accent, canvas.Look{})
	f.Label(control, s.Value, Type{Size: f.RowType().Size + 1, Weight: fonts.Bold, Align: Centre, Elides: s.Elides})
}

// Switch draws a row that is on or off, and says which in words.
func (f *Frame) Switch(r geom.Rect, id input.ID, label lang.Text, on bool, set func(on bool)) {
	f.Add(Node{
		Description: Description{ID: id, Role: RoleToggle, Label: f.Words.Say(label), Rect: r, On: on},
		Do:          func() { set(!on) }, Adjust: func(by int) { set(by > 0) },
	})
	room, slide := f.Row(r, id), f.Ease(id, 0, on, 0.15)
	track := room.CutRight(52, 10).Within(52, 28)
	f.Fill(track, 14, f.Theme.Button.Lit(1.6).To(f.Theme.Accent, slide))
	f.Mark(canvas.Disc, track.At(0.27+0.46*slide, 0.5).Square(22), f.Theme.Text.To(f.Theme.OnLit, slide), canvas.Look{})
	state, style := lang.T("row.off"), Type{Size: 16, Weight: fonts.Bold, Align: Right, Repeats: true}
	width := max(f.Width(state, style), f.Width(lang.T("row.on"), style), 34)
	if on {
		state = lang.T("row.on")
	}
	f.Text(room.CutRight(width, 4), state, style)
	f.Wrapped(room, label, f.RowType())
}

// Choice draws a row that does something, with a value or a key at its right.
func (f *Frame) Choice(r geom.Rect, b Button, value lang.Text) {
	node := f.node(&b, r)
	node.Value = f.Words.Say(value)
	f.Add(node)
	room, t := f.Row(r, b.ID), f.RowType()
	switch key := f.capOf(&b); {
	case value.Empty() && key != "":
		f.DrawCap(room.CutRight(f.CapWidth(key), 8), key, false)
	case value.Empty():
		f.Mark(canvas.Next, room.CutRight(14, 8).Centre().Square(18), f.Theme.Accent, canvas.Look{})
	default:
		style := Type{Size: t.Size, Weight: fonts.Bold, Colour: f.Theme.Accent, Align: Right}
		f.Label(room.CutRight(min(f.Width(value, style), room.W*0.55), 8), value, style)
	}
	if b.Disabled {
		t.Colour = f.Theme.Quiet
	}
	f.Wrapped(room, b.Label, t)
}
