package ui

import (
	"slices"
	"strings"
	"unicode"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/usertext"
)

// A drawnText is a text that was drawn, and its place in the reading order.
type drawnText struct {
	text  lang.Text
	rect  geom.Rect
	after int // how many nodes come before it
}

func (f *Frame) noteDrawnText(r geom.Rect, text lang.Text, t Type) {
	if t.Repeats || text.Empty() {
		return
	}
	r = f.Placed(r)
	if f.scrolling {
		r = r.Intersect(f.scroll.placed)
	}
	f.drawnTexts = append(f.drawnTexts, drawnText{text, r, len(f.Nodes)})
}

// Describe appends what a screen reader should find, in reading order: the nodes, and all the words that were drawn
// and that no node says. Bare figures are left out, since they mean nothing away from their track or chart.
func (f *Frame) Describe(into []Description) []Description {
	var said []string
	for i := range f.Nodes {
		if n := &f.Nodes[i]; n.Role != "" {
			said = append(said, n.Label, n.Value)
		}
	}
	next := 0
	listUpTo := func(end int) {
		for ; next < end; next++ {
			if n := &f.Nodes[next]; n.Role != "" {
				into = append(into, n.Description)
			}
		}
	}
	for i, w := range f.drawnTexts {
		label := usertext.Clean(f.Words.Say(w.text))
		says := func(other string) bool { return covers(other, label) }
		if !strings.ContainsFunc(label, unicode.IsLetter) || slices.ContainsFunc(said, says) {
			continue
		}
		listUpTo(w.after)
		id := IDSeries("written-").ID(i)
		into = append(into, Description{ID: id, Role: RoleText, Label: label, Rect: w.rect, Reach: ByReading})
		said = append(said, label)
	}
	listUpTo(len(f.Nodes))
	return into
}

// covers reports whether a text has all that a label says, which may have been shortened with an ellipsis.
func covers(text, label string) bool {
	for piece := range strings.SplitSeq(label, "…") {
		if !strings.Contains(text, piece) {
			return false
		}
	}
	return true
}
