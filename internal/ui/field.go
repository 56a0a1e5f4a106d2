package ui

import (
	"cmp"
	"strings"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
)

// An Editor is one line of text with a caret. It works in characters as people count them.
type Editor struct {
	Limit int // in characters; 0 for text as long as a game's code

	before, after string // the caret
	composing     string
}

// Text is what has been typed.
func (e *Editor) Text() string { return e.before + e.after }

// Set replaces the text and puts the caret at its end. It reports whether all of it fitted.
func (e *Editor) Set(text string) bool {
	e.before, e.after = "", ""
	return e.Insert(text)
}

// Insert adds as much of text at the caret as the limit allows, and reports whether that was all.
func (e *Editor) Insert(text string) bool {
	// A pasted message keeps its words apart.
	text = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\t", " ").Replace(strings.Trim(text, "\r\n"))
	whole := e.before + usertext.Printable(text)
	e.before, e.composing = whole, ""
	if e.Limit > 0 {
		e.before = usertext.Shorten(whole, e.Limit-len(usertext.Characters(e.after)))
	}
	return e.before == whole
}

// Compose shows an input method's unfinished word at the caret.
func (e *Editor) Compose(text string) { e.composing = usertext.Printable(text) }

// Key does what an editing key asks, and reports whether it was one.
func (e *Editor) Key(key input.Key) bool {
	var previous, next string
	if characters := usertext.Characters(e.before); len(characters) > 0 {
		previous = characters[len(characters)-1]
	}
	if characters := usertext.Characters(e.after); len(characters) > 0 {
		next = characters[0]
	}
	if fromRight, _ := lang.BeginsRightToLeft(e.Text()); fromRight {
		key = cmp.Or(map[input.Key]input.Key{input.KeyLeft: input.KeyRight, input.KeyRight: input.KeyLeft}[key], key)
	}
	switch key {
	case input.KeyBackspace:
		e.before = strings.TrimSuffix(e.before, previous)
	case input.KeyDelete:
		e.after = e.after[len(next):]
	case input.KeyLeft:
		e.before, e.after = strings.TrimSuffix(e.before, previous), previous+e.after
	case input.KeyRight:
		e.before, e.after = e.before+next, e.after[len(next):]
	case input.KeyHome:
		e.before, e.after = "", e.Text()
	case input.KeyEnd:
		e.before, e.after = e.Text(), ""
	default:
		return false
	}
	return true
}

// A Field is a place to type.
type Field struct {
	ID          input.ID
	Label       lang.Text
	Placeholder lang.Text
	Numeric     bool
	Editor      *Editor
	Do          func() // what Enter does; without it, Enter moves on
}

// Field draws a text field that fills a row, but for an indent that its scene draws in.
func (f *Frame) Field(r geom.Rect, indent float64, field Field) {
	room, e := f.Row(r, field.ID), field.Editor
	room.CutLeft(indent, 0)
	f.Add(Node{
		Description: Description{
			ID: field.ID, Role: RoleField, Label: f.Words.Say(field.Label), Value: e.Text(), Limit: e.Limit,
			Numeric: field.Numeric,
			Rect:    geom.Rect{X: room.X, Y: r.Y, W: room.W, H: r.H},
		},
		Editor: e, Do: field.Do,
	})
	t := Type{Size: f.RowType().Size + 1, Weight: fonts.Medium, Elides: true}
	if e.Text()+e.composing == "" {
		f.Text(room.Inset(4, 0), field.Placeholder, Type{Size: t.Size, Colour: f.Theme.Quiet})
	}
	fromRight, known := lang.BeginsRightToLeft(e.Text() + e.composing)
	f.layOutFrom(room, fromRight || !known && f.Mirrored(), func() { f.drawTyped(room, e, t, f.State.Focus == field.ID) })
}

func (f *Frame) drawTyped(room geom.Rect, e *Editor, t Type, focused bool) {
	if !focused {
		f.line(room, f.elide(e.Text(), t, room.W), t, e.Text())
		return
	}
	// The caret stays in view: the start gives way first.
	before := strings.ToValidUTF8(e.before[max(len(e.before)-1024, 0):], "") + e.composing
	for characters := usertext.Characters(before); len(characters) > 0 &&
		f.width(before, t) > room.W-20; characters = characters[1:] {
		before = before[len(characters[0]):]
	}
	f.line(room, f.elide(before+e.after, t, room.W), t, e.Text())
	caret := geom.Pt(room.X+f.width(before, t), room.Centre().Y)
	f.Fill(caret.Box(2, t.Size*1.25), 0, f.Theme.Accent)
	if width := f.width(e.composing, t); width > 0 {
		f.Fill(geom.Rect{X: caret.X - width, Y: caret.Y + t.Size*0.6, W: width, H: 2}, 0, f.Theme.Accent)
	}
}
