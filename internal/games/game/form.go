package game

import (
	"slices"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

// A Form arranges set-up, whose rows are the engine's parameters. All of it may be left out.
type Form struct {
	// Front lists, by their words, the parameters on the first page. The rest are behind More, as they are declared.
	Front []string
	// Twists are named rules to choose by picture. The first is the classic.
	Twists []Twist
	// Levels are the opponents in the order in which they are offered, if not the engine's.
	Levels []engine.Level
	// Seat is the parameter whose value is the seat that starts. It is shown by name.
	Seat string

	// Numbers replaces a parameter's row with others, unless it gives nil.
	Numbers func(rules engine.Rules, word string) []Number
	// Chips gives the numbers that a list may hold, and those that it does. With none on offer, it has no row.
	Chips func(rules engine.Rules, word string) (offered, chosen []int)
	// Advice is what to say under a parameter's row. Without hints, it tells nothing that the solver knows.
	Advice func(rules engine.Rules, word string, hints bool) Advice
}

// A Twist is a set of house rules with a name.
type Twist struct {
	Word string
	Name lang.Text
	// Apply changes what the twist is about, and leaves the players alone.
	Apply   func(rules *engine.Rules)
	Picture func(f *ui.Frame, r geom.Rect)
}

// Holds reports whether the rules are this twist's.
func (t Twist) Holds(rules engine.Rules) bool {
	twisted := rules
	t.Apply(&twisted)
	return !slices.ContainsFunc(rules.Game.Parameters(), func(p engine.Parameter) bool {
		return p.Text(rules) != p.Text(twisted)
	})
}

// A Number is one row with a number in it.
type Number struct {
	Word             string
	Label            lang.Text
	Value, Low, High int
	Set              func(rules *engine.Rules, n int)
}

// Advice is a remark, and perhaps an offer to change the rules.
type Advice struct {
	Remark, Offer lang.Text
	Changed       engine.Rules
}
