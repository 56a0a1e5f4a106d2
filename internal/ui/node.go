package ui

import (
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui/input"
)

// Role is what a node is to a screen reader. The page knows the same words.
type Role string

// The roles.
const (
	RoleHeading Role = "heading"
	RoleText    Role = "text"
	RoleButton  Role = "button"
	RoleToggle  Role = "toggle"
	RoleStepper Role = "stepper"
	RoleField   Role = "field"
)

// Reach is how the player gets to a node. Its command's key always works.
type Reach uint8

// The reaches, from the widest.
const (
	ByArrows  Reach = iota // and by Tab and the pointer
	ByTab                  // and by the pointer
	ByPointer              // it never has the focus
	ByKey                  // it is not shown
	ByReading              // it is text, not a control
)

// A Description is the part of a node that is plain data.
type Description struct {
	ID       input.ID
	Role     Role // empty for a node that only repeats another
	Label    string
	Value    string
	Key      string
	Language lang.Tag  // of the label, if it is not the screen's
	Rect     geom.Rect // the part that can be seen
	Limit    int       // of a field, in characters
	Reach    Reach
	On       bool
	Disabled bool
	Numeric  bool // a field that wants a number pad
	Copies   bool // pressing it calls the host's CopyLink or CopyText, which WebKit allows only if the page knows beforehand
}

// A Node is a control, or text that a screen reader should find.
type Node struct {
	Description
	Command  input.Command
	Default  bool     // it gets the focus when nothing has it
	Eager    bool     // it may be pressed again and again, or by key as soon as it appears
	Explains bool     // Do is called even while it is disabled, to say why
	Proxy    input.ID // pointing at this node focuses that one

	Do     func()
	Follow func() // the pointer has come on to it
	Adjust func(by int)
	Digit  func(n int)
	Seek   func(share float64) // a press at that share of its width
	Editor *Editor

	Whole   geom.Rect // Rect before scrolling hid any of it
	Scrolls bool
}

// Focusable reports whether the node can have the focus.
func (n *Node) Focusable() bool { return n.Reach <= ByTab }

// Find returns the node with an ID, or nil.
func (f *Frame) Find(id input.ID) *Node {
	return f.first(func(n *Node) bool { return n.ID == id })
}

// Focused returns the node that has the focus, or nil.
func (f *Frame) Focused() *Node {
	return f.first(func(n *Node) bool { return n.ID == f.State.Focus && n.Focusable() })
}

// FindCommand returns the node that a command works, or nil.
func (f *Frame) FindCommand(command input.Command) *Node {
	return f.first(func(n *Node) bool { return n.Command == command && command != input.None })
}

// At returns the topmost control under a point, or nil.
func (f *Frame) At(p geom.Point) *Node {
	for i := len(f.Nodes) - 1; i >= 0; i-- {
		if n := &f.Nodes[i]; n.Reach <= ByPointer && n.Rect.Has(p) {
			return n
		}
	}
	return nil
}

func (f *Frame) first(matches func(*Node) bool) *Node {
	for i := range f.Nodes {
		if matches(&f.Nodes[i]) {
			return &f.Nodes[i]
		}
	}
	return nil
}
