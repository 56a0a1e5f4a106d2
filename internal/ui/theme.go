// Package ui has the theme, the layout's units, focus and the few widgets.
//
// A scene describes itself to a Frame, which yields a picture and a list of
// Nodes. Focus, keys, hit-testing, the layout tests and the browser's HTML
// controls all read that one list.
package ui

import "lastone/internal/gfx/pixels"

// Background is the colour of a table.
type Background uint8

// The backgrounds.
const (
	Green Background = iota
	Blue
	Red
)

// A Theme gives the colours their jobs. Only Text, and Accent from 24 px, may
// stand on the background; the others need a panel.
type Theme struct {
	Text, Quiet, Accent, Warning, Good pixels.Colour
	Panel, Edge, Button                pixels.Colour
	Lit, LitLow, OnLit                 pixels.Colour // a focused button, and its text
	Cap, OnCap                         pixels.Colour // a key's cap, and its text
	HighContrast                       bool

	backgrounds [Red + 1][2]pixels.Hex // the lit centre, and the edge
}

// NewTheme returns the usual colours, or those for high contrast.
func NewTheme(highContrast bool) Theme {
	hex := pixels.Hex.Colour
	t := Theme{
		Text: hex(0xfbf3df), Quiet: hex(0xb4c7c4), Accent: hex(0xf6c453), Warning: hex(0xff7a5c), Good: hex(0x5fd3a6),
		Panel: pixels.Hex(0x08161b).Alpha(0.85), Edge: pixels.White.Alpha(0.13), Button: hex(0x1f353b),
		Lit: hex(0xffdf8a), LitLow: hex(0xf0b23c), OnLit: hex(0x2a1c06),
		Cap: hex(0xe9efe9), OnCap: hex(0x0b1a20),
		backgrounds: [...][2]pixels.Hex{{0x1f7268, 0x0d3438}, {0x2f4f8f, 0x131f42}, {0x66303f, 0x28131f}},
	}
	if highContrast {
		t.HighContrast = true
		t.Text, t.Quiet, t.Accent, t.Warning = hex(pixels.White), hex(0xf0f0f0), hex(0xffe14d), hex(0xffa48f)
		t.Panel, t.Edge, t.Button = hex(pixels.Black), pixels.White.Alpha(0.85), hex(0x101010)
		t.Lit, t.LitLow, t.OnLit = t.Accent, t.Accent, hex(pixels.Black)
		t.backgrounds = [...][2]pixels.Hex{{0x072622, 0x020c0d}, {0x0c1733, 0x030612}, {0x260e15, 0x0c0408}}
	}
	return t
}

// Background returns a table's colour at its lit centre and at its edge.
func (t *Theme) Background(background Background) (centre, edge pixels.Colour) {
	return t.backgrounds[background][0].Colour(), t.backgrounds[background][1].Colour()
}
