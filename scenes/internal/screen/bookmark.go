package screen

import (
	"net/url"
	"strconv"
)

// A Bookmark is what a browser's history keeps of one scene, to open it again after a reload or Forward.
type Bookmark struct {
	Kind   Kind
	Values url.Values
}

// Kind says which scene a bookmark is of.
type Kind string

// A Bookmarker is a scene that can be opened again from its bookmark.
type Bookmarker interface {
	Bookmark() Bookmark
}

// Bookmark returns a bookmark with no values yet.
func (k Kind) Bookmark() Bookmark { return Bookmark{k, url.Values{}} }

// With adds a value.
func (b Bookmark) With(name, text string) Bookmark {
	b.Values.Add(name, text)
	return b
}

// WithNumber adds a value that Number reads.
func (b Bookmark) WithNumber(name string, n int) Bookmark { return b.With(name, strconv.Itoa(n)) }

// Number reads a value and clamps it to a range, since another release may have written the history.
func (b Bookmark) Number(name string, low, high int) int {
	n, _ := strconv.Atoi(b.Values.Get(name))
	return min(max(n, low), high)
}
