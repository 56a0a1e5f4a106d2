package ui

import (
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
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
	Label, Value string
	Elides       bool // the value is a name
	Adjust       func(by int)
	Digit        func(n int) // optional: a digit was typed
	Enter        func()      // optional: the value was pressed, to be typed in
}

// Stepper draws a row with a value between two arrows.
func (f *Frame) Stepper(r geom.Rect, s Stepper) {
	f.Add(Node{Description: Description{ID: s.ID, Role: RoleStepper, Label: s.Label, Value: s.Value, Rect: r}, Adjust: s.Adjust, Digit: s.Digit})
	room := f.Row(r, s.ID)
	room.W = r.Right() - room.X - 2
	control := room.CutRight(geom.Clamp(room.W*0.5, 188, 260), 4)
	f.Wrapped(room, s.Label, f.RowType())
	part := func(r geom.Rect, suffix, label string, do func()) {
		id := s.ID + input.ID("-"+suffix)
		f.Add(Node{Description: Description{ID: id, Role: RoleButton, Label: s.Label + ": " + label, Rect: r, Reach: ByPointer}, Proxy: s.ID, Do: do})
	}
	less, more := control.CutLeft(Target, 0), control.CutRight(Target, 0)
	part(less, "less", "previous", func() { s.Adjust(-1) })
	if s.Enter != nil {
		part(control, "enter", "type a number", s.Enter)
	}
	part(more, "more", "next", func() { s.Adjust(1) })
	f.Mark(canvas.Previous, less.Centre().Square(18), f.Theme.Accent, canvas.Look{})
	f.Mark(canvas.Next, more.Centre().Square(18), f.Theme.Accent, canvas.Look{})
	f.Text(control, s.Value, Type{Size: f.RowType().Size + 1, Weight: fonts.Bold, Align: Centre, Elides: s.Elides})
}

// Switch draws a row that is on or off, and says which in words.
func (f *Frame) Switch(r geom.Rect, id input.ID, label string, on bool, set func(on bool)) {
	f.Add(Node{
		Description: Description{ID: id, Role: RoleToggle, Label: label, Rect: r, On: on},
		Do:          func() { set(!on) }, Adjust: func(by int) { set(by > 0) },
	})
	room, slide := f.Row(r, id), f.Glide(id, 0, Share(on), 0.15)
	track := room.CutRight(52, 10).Within(52, 28)
	f.Fill(track, 14, f.Theme.Button.Lit(1.6).To(f.Theme.Accent, slide))
	f.Mark(canvas.Disc, track.At(0.27+0.46*slide, 0.5).Square(22), f.Theme.Text.To(f.Theme.OnLit, slide), canvas.Look{})
	f.Text(room.CutRight(34, 4), Either(on, "On", "Off"), Type{Size: 16, Weight: fonts.Bold, Align: Right})
	f.Wrapped(room, label, f.RowType())
}

// Choice draws a row that does something, with a value or a key at its right.
func (f *Frame) Choice(r geom.Rect, b Button, value string) {
	node := b.node(r)
	node.Value = value
	f.Add(node)
	room, t := f.Row(r, b.ID), f.RowType()
	switch key := f.capOf(&b); {
	case value == "" && key != "":
		f.DrawCap(room.CutRight(f.CapWidth(key), 8), key, false)
	case value == "":
		f.Mark(canvas.Next, room.CutRight(14, 8).Centre().Square(18), f.Theme.Accent, canvas.Look{})
	default:
		style := Type{Size: t.Size, Weight: fonts.Bold, Colour: f.Theme.Accent, Align: Right}
		f.Text(room.CutRight(min(f.Width(value, style), room.W*0.55), 8), value, style)
	}
	if b.Disabled {
		t.Colour = f.Theme.Quiet
	}
	f.Wrapped(room, b.Label, t)
}
