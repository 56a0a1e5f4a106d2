package ui

import (
	"cmp"
	"math"

	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui/input"
)

// scrollArea is the one part of a scene that may scroll.
type scrollArea struct {
	view    geom.Rect
	placed  geom.Rect // the view, where it is seen
	offset  float64   // as drawn, which follows State.Scroll
	content float64
}

func (s scrollArea) limit() float64 { return max(s.content-s.view.H, 0) }

// A Column hands out the rows of a scrolling area from top to bottom.
type Column struct {
	View geom.Rect
	Gap  float64
	y    float64
}

// Next returns the next row.
func (c *Column) Next(height float64) geom.Rect {
	row := geom.Rect{X: c.View.X, Y: c.y, W: c.View.W, H: height}
	c.y += height + c.Gap
	return row
}

// Split keeps a share of the column's width, and returns the rest as a second column.
func (c *Column) Split(share float64) *Column {
	right := *c
	c.View = right.View.CutLeft(c.View.W*share, 2*c.Gap)
	return &right
}

// Join ends a Split, below the longer of the two.
func (c *Column) Join(right *Column) { c.y = max(c.y, right.y) }

// Scrolled draws content that may be taller than its view.
func (f *Frame) Scrolled(view geom.Rect, content func(*Column)) {
	f.scroll = scrollArea{view: view, placed: f.Placed(view), offset: f.Glide("scroll", 0, f.State.Scroll, 0.14)}
	column := Column{View: view, Gap: f.Pick(8, 8, 6), y: view.Y - f.scroll.offset}
	f.scrolling = true
	f.Clip(view.Inset(-12, 0))
	content(&column)
	f.Unclip()
	f.scrolling = false
	f.scroll.content = column.y - column.Gap + f.scroll.offset - view.Y
	if limit := f.scroll.limit(); limit > 0.5 {
		if f.panLimit() <= 0.5 {
			f.drawBar(geom.Rect{X: view.Right() + 2, Y: view.Y, W: 4, H: view.H}, f.scroll.content, f.scroll.offset/limit)
		}
		if f.scroll.offset > 1 {
			f.drawCutEdge("scroll-up", -1)
		}
		if f.scroll.offset < limit-1 {
			f.drawCutEdge("scroll-down", 1)
		}
	}
}

// drawCutEdge shows that the content goes on beyond the view's top, for a way of -1, or its bottom, for 1. The rows
// pass into shadow under a line, on which an arrow scrolls them.
func (f *Frame) drawCutEdge(id input.ID, way float64) {
	view, depth := f.scroll.view, f.Pick(26, 22, 14)
	edge := view.At(0.5, 0.5+way/2)
	top, bottom := pixels.Colour{}, pixels.Black.Alpha(0.7)
	if way < 0 {
		top, bottom = bottom, top
	}
	f.Gradient(edge.Move(0, -way*depth/2).Box(view.W, depth), 0, top, bottom)
	f.Fill(edge.Box(view.W, 1.5), 0, f.Theme.Text.Alpha(0.45))
	tab := edge.Move(0, -way*f.Pick(0, 3, 6)).Box(Target, 18)
	f.Fill(tab, tab.H/2, f.Theme.Cap)
	f.Mark(canvas.Next, tab.Centre().Square(16), f.Theme.OnCap, canvas.Look{Angle: way * math.Pi / 2})
	f.Add(Node{
		Description: Description{ID: id, Rect: tab.Inset(-6, -3), Reach: ByPointer},
		Do:          func() { f.ScrollBy(way * view.H * 0.7) },
	})
}

func (f *Frame) drawBar(bar geom.Rect, content, share float64) {
	f.Bars++
	thumb := max(bar.H*bar.H/content, 28)
	f.Fill(bar, 2, f.Theme.Edge)
	bar.Y, bar.H = bar.Y+(bar.H-thumb)*geom.Clamp(share, 0, 1), thumb
	f.Fill(bar, 2, f.Theme.Text.Alpha(0.7))
}

// CanScroll reports whether there is more to see above and below.
func (f *Frame) CanScroll() (above, below bool) {
	moved := f.State.Scroll + f.State.Pan
	return moved > 0.5, moved < f.scroll.limit()+f.panLimit()-0.5
}

// ScrollBy moves the content up, and then the whole layout. It reports whether either could move.
func (f *Frame) ScrollBy(distance float64) bool {
	old := f.State.Scroll
	moved := f.scrollContent(distance)
	return f.panBy(distance-(f.State.Scroll-old)) || moved
}

func (f *Frame) scrollContent(distance float64) bool {
	old := f.State.Scroll
	f.State.Scroll = geom.Clamp(old+distance, 0, f.scroll.limit())
	return math.Abs(f.State.Scroll-old) > 0.01 // the limit wavers by rounding while the content glides
}

// ScrollPages moves the content up by a number of views, and takes the focus along.
func (f *Frame) ScrollPages(pages float64) {
	moved := f.ScrollBy(pages * min(cmp.Or(f.scroll.view.H, f.Seen.H), f.Seen.H) * 0.85)
	if moved {
		f.jumpScroll()
		if n := f.Focused(); n != nil && n.Scrolls {
			f.State.Focus, f.State.paged = "", true
		}
	}
}

func (f *Frame) jumpScroll() { delete(f.State.glides, glideKey{id: "scroll"}) }

// reveal scrolls until a node is in view, with a glimpse of its neighbours.
func (f *Frame) reveal(n *Node) bool {
	if !n.Scrolls {
		return f.panTo(n.Whole)
	}
	view := f.scroll.view
	margin := geom.Clamp((view.H-n.Whole.H)/2, 0, 30)
	at := n.Whole.Move(0, f.scroll.offset-f.State.Scroll)
	old := f.State.Scroll
	moved := f.scrollContent(min(max(at.Bottom()+margin-view.Bottom(), 0), at.Y-margin-view.Y))
	return f.panTo(at.Move(0, old-f.State.Scroll)) || moved
}
