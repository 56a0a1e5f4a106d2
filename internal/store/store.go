// Package store keeps named text: in files on the desktop, in localStorage in the browser.
package store

// MaxSize is where a read stops. It is more than anything the game writes.
const MaxSize = 4<<20 + 1

type constError string

func (e constError) Error() string { return string(e) }

// ErrChanged reports that someone else wrote a name since it was read.
const ErrChanged constError = "it was changed by another window"

// A Store is shared with other windows, and safe for concurrent use. Names are
// slash-separated, with at most one folder.
type Store interface {
	// Read gives an error that matches fs.ErrNotExist for a missing name.
	Read(name string) (string, error)
	// Swap replaces old with text, wholly or not at all, and gives ErrChanged if
	// the name holds anything else. The empty string stands for a missing name.
	Swap(name, old, text string) error
	// Remove deletes a name whatever it holds. A missing one is no error.
	Remove(name string) error
	// Names lists all that is stored, in no order.
	Names() ([]string, error)
}

// holds reports whether the result of a Read is what a Swap expects.
func holds(current string, exists bool, old string) bool {
	return exists == (old != "") && current == old
}
