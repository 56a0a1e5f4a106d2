package codes

import "fmt"

// A Refusal says why a code, or what should go into one, cannot be used. Each kind of code declares its own.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// A NewerFormat refuses a whole code that a later release made, and is that code's format.
type NewerFormat int

func (f NewerFormat) Error() string {
	return fmt.Sprintf("it has format %d, from a newer Last One; update the game to open it", int(f))
}
