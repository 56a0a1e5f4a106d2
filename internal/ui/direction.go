package ui

import "lastone/internal/gfx/geom"

// A screen is laid out from the left, and the frame mirrors it for a language that reads from the right. Its nodes
// and texts are listed where they are seen.

// FromLeft has a part of the screen run from the left in every language, as a board or a line of numbers does.
func (f *Frame) FromLeft(r geom.Rect, draw func()) { f.layOutFrom(r, false, draw) }

// AsRead has a part of a board, such as a figure and its unit, run the way that the language does.
func (f *Frame) AsRead(r geom.Rect, draw func()) { f.layOutFrom(r, f.Words.RightToLeft, draw) }

func (f *Frame) layOutFrom(r geom.Rect, fromRight bool, draw func()) {
	if f.Mirrored() != fromRight {
		f.Turn(r)
		defer f.Turn(r)
	}
	draw()
}

// Across carries a place into or out of the part that FromLeft is about to lay, or has laid, in r.
func (f *Frame) Across(r, place geom.Rect) geom.Rect {
	if f.Mirrored() && place != (geom.Rect{}) {
		place.X = r.X + r.Right() - place.Right()
	}
	return place
}

// mirror has a control follow the arrow or the finger, where more lies to the left.
func (n *Node) mirror() {
	if adjust := n.Adjust; adjust != nil {
		n.Adjust = func(by int) { adjust(-by) }
	}
	if seek := n.Seek; seek != nil {
		n.Seek = func(share float64) { seek(1 - share) }
	}
}
