package journey

import (
	"fmt"

	"lastone/engine"
)

// Pickers keeps the solution of each set of dice, which is slow to work out. It is not safe for concurrent use.
type Pickers map[string]*engine.Picker

func (p Pickers) of(dice []int) *engine.Picker {
	key := fmt.Sprint(dice)
	if p[key] == nil {
		p[key] = engine.MustPicker(dice)
	}
	return p[key]
}

// Share makes a run keep its solutions in pickers, so that several runs solve each set of dice only once.
func (r *Run) Share(pickers Pickers) { r.pickers, r.Attempt.pickers = pickers, pickers }
