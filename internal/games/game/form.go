package game

import (
	"lastone/engine"
	"lastone/internal/lang"
)

// A Form arranges set-up, whose rows are the engine's parameters.
type Form struct {
	// Order lists parameters by their words. Those left out follow, as they are declared.
	Order []string
	// Seat is the parameter, if any, whose value is a seat and is shown by name.
	Seat string
	// Advice, if not nil, is what to say under a parameter's row.
	Advice func(rules engine.Rules, word string) Advice
}

// Advice is a remark, and perhaps an offer to change the rules, after which the focus goes to another row.
type Advice struct {
	Remark, Offer lang.Text
	Changed       engine.Rules
	Row           string
}
