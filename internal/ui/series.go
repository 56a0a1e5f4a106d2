package ui

import (
	"strconv"
	"strings"

	"lastone/internal/ui/input"
)

// An IDSeries names a row of numbered controls. Its text begins their IDs.
type IDSeries string

// ID names the control with a number.
func (s IDSeries) ID(n int) input.ID { return input.ID(string(s) + strconv.Itoa(n)) }

// Number is the inverse of ID, or 0 for a control of another series. It allocates nothing.
func (s IDSeries) Number(id input.ID) int {
	digits, inSeries := strings.CutPrefix(string(id), string(s))
	if !inSeries {
		return 0
	}
	n, _ := strconv.Atoi(digits)
	return n
}
