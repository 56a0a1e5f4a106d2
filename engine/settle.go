package engine

import "slices"

// Settled finishes rules that were read one parameter at a time, in any order, where given holds the words that
// were read. It fills in the defaults that depend on other rules, and gives a [*Fault] for words that cannot go
// together. It does not validate.
func (r Rules) Settled(given []string) (Rules, error) {
	has := func(word string) bool { return slices.Contains(given, word) }
	switch {
	case has("takes") && has("max"):
		return r, clash("takes", "max")
	case has("dice") && has("faces"):
		return r, clash("dice", "faces")
	case r.Game == Dice && has("level") && r.Computers == 0:
		return r, levelWithoutComputers()
	}
	if r.Twist == Double && !has("max") && !has("takes") {
		r.Max = MaxMax
	}
	if r.Computers > 0 && !has("level") {
		r.Level = Normal
	}
	if r.Computers > 0 && len(r.Names) == 0 {
		r.Names = []string{"You"}
	}
	return r, nil
}
