package journey

import (
	"fmt"

	"lastone/engine"
)

// Pickers keeps the solution of each set of dice, which is dear to work out. It is not safe for concurrent use.
type Pickers map[string]*engine.Picker

func (p Pickers) of(dice []int) *engine.Picker {
	key := fmt.Sprint(dice)
	if p[key] == nil {
		p[key] = engine.MustPicker(dice)
	}
	return p[key]
}

// Share has a run use the solutions that other runs have.
func (r *Run) Share(pickers Pickers) { r.pickers, r.Attempt.pickers = pickers, pickers }
