package journey

import (
	"fmt"

	"lastone/engine"
)

// pickers keeps the solution of each set of dice, which is slow to work out. It is not safe for concurrent use.
type pickers map[string]*engine.Picker

func (p pickers) of(dice []int) *engine.Picker {
	key := fmt.Sprint(dice)
	if p[key] == nil {
		p[key] = engine.MustPicker(dice)
	}
	return p[key]
}
