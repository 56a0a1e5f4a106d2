package ui

import (
	"math"
	"slices"

	"lastone/internal/gfx/geom"
	"lastone/internal/ui/input"
)

// FocusOn moves the focus, and has the next frame scroll it into view.
func (s *State) FocusOn(id input.ID) { s.Focus, s.reveal = id, true }

// Settle makes sure that a control has the focus and that scrolling is within bounds.
// If it reports a change, the frame must be described again.
func (f *Frame) Settle() (changed bool) {
	changed = f.scrollContent(0)
	if changed {
		f.jumpScroll()
	}
	changed = f.panBy(0) || changed
	focused := f.Focused()
	if focused == nil {
		inView := func(n *Node) bool { return n.Reach == ByArrows && n.Rect.H > n.Whole.H-1 }
		pagedTo := func(n *Node) bool { return f.State.paged && n.Scrolls && inView(n) }
		for _, fits := range []func(*Node) bool{
			pagedTo, func(n *Node) bool { return n.Default }, inView, (*Node).Focusable,
		} {
			if n := f.first(fits); n != nil {
				f.State.Focus, f.State.reveal, f.State.paged = n.ID, n.Default, false
				return true
			}
		}
		return changed
	}
	if f.State.reveal {
		f.State.reveal = false
		changed = f.reveal(focused) || changed
	}
	return changed
}

// Tab moves the focus to the next or previous control, round and round.
func (f *Frame) Tab(by int) {
	at := max(slices.IndexFunc(f.Nodes, func(n Node) bool { return n.ID == f.State.Focus }), 0)
	for range f.Nodes {
		at = (at + by + len(f.Nodes)) % len(f.Nodes)
		if f.Nodes[at].Focusable() {
			f.State.FocusOn(f.Nodes[at].ID)
			return
		}
	}
}

// Arrow moves the focus in a direction. Where text that has no controls lies that way, it scrolls.
func (f *Frame) Arrow(way geom.Point) {
	from := f.Focused()
	if from == nil {
		return
	}
	to := f.neighbour(from, way, from.Scrolls)
	readsOn := from.Scrolls || f.first(func(n *Node) bool { return n.Scrolls && n.Reach == ByArrows }) == nil
	scrolled := to == nil && readsOn && f.ScrollBy(way.Y*80)
	if scrolled {
		return
	}
	if to == nil {
		to = f.neighbour(from, way, !from.Scrolls)
	}
	if to == nil && from.Reach == ByTab {
		to = f.first(func(n *Node) bool { return n.Reach == ByArrows })
	}
	if to != nil {
		f.State.FocusOn(to.ID)
	}
}

// neighbour is the nearest control that way, inside the scrolling area or outside it.
func (f *Frame) neighbour(from *Node, way geom.Point, scrolls bool) *Node {
	var nearest *Node
	least := math.Inf(1)
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if n.Reach != ByArrows || n.Scrolls != scrolls || n == from {
			continue
		}
		a, b := from.Whole, n.Whole
		if scrolls != from.Scrolls { // what is scrolled out of sight lies nowhere
			a, b = from.Rect, n.Rect
			if b.Empty() {
				continue
			}
		}
		gap := geom.Pt(max(b.X-a.Right(), a.X-b.Right()), max(b.Y-a.Bottom(), a.Y-b.Bottom()))
		ahead, aside := gap.X, gap.Y
		if way.Y != 0 {
			ahead, aside = aside, ahead
		}
		offset := b.Centre().Sub(a.Centre())
		if offset.Dot(way) <= 0 || ahead < -1 || way.X != 0 && aside > 0 {
			continue
		}
		if distance := ahead + 3*max(aside, 0) + offset.Len()/100; distance < least {
			nearest, least = n, distance
		}
	}
	return nearest
}
