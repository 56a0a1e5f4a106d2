package scenes

import (
	"strconv"
	"strings"

	"lastone/internal/ui/input"
)

// A series is a row of controls that are numbered from 1. Its text begins their IDs.
type series string

const (
	takeSeries   series = "take-"
	numberSeries series = "number-"
)

func (s series) id(n int) input.ID { return input.ID(string(s) + strconv.Itoa(n)) }

// focused is the number of the control that has the focus, or 0. It allocates nothing.
func (s series) focused(a *app) int {
	digits, inSeries := strings.CutPrefix(string(a.top().state.Focus), string(s))
	if !inSeries {
		return 0
	}
	n, _ := strconv.Atoi(digits)
	return n
}
