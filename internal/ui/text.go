package ui

import (
	"math"
	"slices"
	"sort"
	"strings"

	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/usertext"
)

// SmallestText is the least size of any text.
const SmallestText = 14

// Align places a line within its room.
type Align float64

// The alignments. A mirror swaps Left and Right.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// A Type says how text looks. Text that does not fit is first made smaller, and then shortened.
type Type struct {
	Size    float64
	Weight  fonts.Weight
	Colour  pixels.Colour // the theme's Text if zero
	Align   Align
	Elides  bool // it holds a name or the like, so shortening it is no fault
	Repeats bool // its control tells a screen reader the same in another way, as with a short label or a key
}

// A TextBox is one line as it was drawn, for the layout tests.
type TextBox struct {
	Rect    geom.Rect
	Text    string
	Shown   string // what was drawn for it
	Size    float64
	Colour  pixels.Colour
	Clipped bool // it lost something that it should not have
	Repeats bool // as in a Type
}

func (t Type) style() fonts.Style { return fonts.Style{Weight: t.Weight, Size: t.Size} }

// Leading is the distance between lines.
func (t Type) Leading() float64 { return math.Round(t.Size * 1.3) }

// Width measures one line.
func (f *Frame) Width(text lang.Text, t Type) float64 { return f.width(f.Words.Written(text), t) }

// FirstFitting returns the first of some texts that fits a width at the least size, or none.
func (f *Frame) FirstFitting(width float64, t Type, texts ...lang.Text) lang.Text {
	t.Size = SmallestText
	for _, text := range texts {
		if f.Width(text, t) <= width {
			return text
		}
	}
	return lang.Text{}
}

func (f *Frame) width(text string, t Type) float64 { return f.Fonts.Width(text, t.style()) }

// Text draws one line in the middle of r's height, and returns its width.
func (f *Frame) Text(r geom.Rect, words lang.Text, t Type) float64 {
	f.noteDrawnText(r, words, t)
	text := f.Words.Written(words)
	if width := f.width(text, t); width > r.W {
		least := float64(SmallestText)
		if t.Elides {
			least = max(least, math.Round(t.Size*0.8))
		}
		t.Size = max(math.Floor(t.Size*r.W/width), least)
	}
	return f.line(r, f.elide(text, t, r.W), t, text)
}

func (f *Frame) line(r geom.Rect, shown string, t Type, whole string) float64 {
	if t.Colour == (pixels.Colour{}) {
		t.Colour = f.Theme.Text
	}
	width := f.width(shown, t)
	at := geom.Pt(r.X+(r.W-width)*float64(t.Align), r.Centre().Y)
	box := f.Placed(geom.Rect{X: at.X, Y: at.Y - t.Size*0.45, W: width, H: t.Size * 0.95})
	if f.scrolling {
		box = box.Intersect(f.scroll.placed)
	}
	if !box.Empty() {
		f.Letters(shown, t.style(), at, t.Colour, t.Colour)
		f.Texts = append(f.Texts, TextBox{box, whole, shown, t.Size, t.Colour, shown != whole && !t.Elides, t.Repeats})
	}
	return width
}

// Elide shortens text that does not fit, with an ellipsis.
func (f *Frame) Elide(text lang.Text, t Type, room float64) lang.Text {
	return lang.Raw(f.elide(f.Words.Written(text), t, room))
}

func (f *Frame) elide(text string, t Type, room float64) string {
	if f.width(text, t) <= room+0.01 {
		return text
	}
	return strings.TrimSpace(f.prefix(text, t, room-f.width("…", t))) + "…"
}

// prefix is the most whole characters of text that fit.
func (f *Frame) prefix(text string, t Type, room float64) string {
	characters := usertext.Characters(text[:min(len(text), 2048)])
	fit := sort.Search(len(characters), func(n int) bool { return f.width(strings.Join(characters[:n+1], ""), t) > room })
	return strings.Join(characters[:fit], "")
}

// Height is the room that wrapped text needs.
func (f *Frame) Height(text lang.Text, t Type, width float64) float64 {
	return float64(len(f.wrap(f.Words.Written(text), t, width))) * t.Leading()
}

// Wrapped draws text in lines, in the middle of r's height.
func (f *Frame) Wrapped(r geom.Rect, text lang.Text, t Type) {
	f.noteDrawnText(r, text, t)
	for t.Size > SmallestText && f.Height(text, t, r.W) > r.H+0.01 {
		t.Size = max(t.Size-1, SmallestText)
	}
	lines := f.wrap(f.Words.Written(text), t, r.W)
	if f.Words.RightToLeft && !f.Mirrored() {
		t.Align = Right - t.Align
	}
	fit := min(len(lines), max(int((r.H+0.01)/t.Leading()), 1))
	y := r.Centre().Y - float64(fit)*t.Leading()/2
	for i := range fit {
		whole := lines[i]
		if i == fit-1 {
			whole = strings.Join(lines[i:], " ")
		}
		f.line(geom.Rect{X: r.X, Y: y + float64(i)*t.Leading(), W: r.W, H: t.Leading()}, f.elide(whole, t, r.W), t, whole)
	}
}

// Label is Text while that fits at its least size, and otherwise Wrapped.
func (f *Frame) Label(r geom.Rect, text lang.Text, t Type) {
	if f.FirstFitting(r.W, t, text).Empty() {
		f.Wrapped(r, text, t)
	} else {
		f.Text(r, text, t)
	}
}

// LabelHeight is the room that Label needs, and at least that of one line.
func (f *Frame) LabelHeight(text lang.Text, t Type, width, line float64) float64 {
	t.Size = SmallestText
	return max(f.Height(text, t, width), line)
}

// Paragraph is Wrapped, and is also a node, which is read aloud with the rest of the screen.
func (f *Frame) Paragraph(r geom.Rect, text lang.Text, t Type) {
	f.Wrapped(r, text, t)
	f.Speak(RoleText, r, text)
}

// Overlay draws an opaque panel over what is there.
func (f *Frame) Overlay(r geom.Rect) {
	f.Texts = slices.DeleteFunc(f.Texts, func(box TextBox) bool { return !box.Rect.Intersect(f.Placed(r)).Empty() })
	solid := f.Theme.Panel.Lit(1 / float64(f.Theme.Panel.A))
	solid.A = 1
	f.Shadow(r.Move(2, 8), f.Radius(), 14, pixels.Black.Alpha(0.45))
	f.Fill(r, f.Radius(), solid)
	f.Outline(r, f.Radius(), 2, f.Theme.Accent)
}
