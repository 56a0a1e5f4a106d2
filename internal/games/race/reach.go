package race

import (
	"lastone/engine"
	"lastone/internal/lang"
)

// A run is the squares from low to high. It is empty if low is the higher, and the zero value holds no square.
type run struct{ low, high int }

func (r run) has(square int) bool { return square >= r.low && square <= r.high }

func (r run) empty() bool { return r.high < max(r.low, 1) }

func (r run) text() lang.Text {
	if r.low == r.high {
		return lang.Number(r.low)
	}
	return lang.T("dice.run").Int("low", r.low).Int("high", r.high)
}

// A reach is where one roll can lead: ahead, or back if it is too big.
type reach struct {
	seat        engine.Seat
	ahead, back run
}

// newReach is for the seat whose turn it is.
func newReach(state engine.State, faces int) reach {
	points := state.Players[state.Turn].Points
	return reach{seat: state.Turn, ahead: run{max(points-faces, 1), points - 1}, back: run{2 * points, points + faces}}
}

func (r reach) text() lang.Text {
	if r.back.empty() {
		return lang.T("dice.reach").With("ahead", r.ahead.text())
	}
	return lang.T("dice.reach-back").With("ahead", r.ahead.text()).
		With("back", r.back.text())
}
