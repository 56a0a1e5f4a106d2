package classbook

import (
	"lastone/internal/usertext"
)

// A Fault is why a name cannot be listed as it is.
type Fault uint8

// The faults.
const (
	Sound    Fault = iota
	Repeated       // an earlier name, or a listed one, is the same
	TooLong        // for a pupil to type
	Blank
)

// Faults judges names that are to join the class.
func (c Class) Faults(names []string) []Fault {
	faults, seen := make([]Fault, len(names)), map[string]bool{}
	for _, name := range c.Pupils {
		seen[usertext.Fold(name)] = true
	}
	for i, name := range names {
		key := usertext.Fold(name)
		switch {
		case key == "":
			faults[i] = Blank
		case usertext.Shorten(name, usertext.NameLength) != name:
			faults[i] = TooLong
		case seen[key]:
			faults[i] = Repeated
		}
		seen[key] = true
	}
	return faults
}
