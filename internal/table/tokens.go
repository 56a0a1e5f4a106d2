package table

import (
	"lastone/engine"
	"lastone/internal/gfx/pixels"
)

// Tokens says whose colour and shape each seat has. In the zero value each has its own.
type Tokens struct {
	Swapped bool // the first two people have changed seats, and taken their tokens along
}

// Of is the seat whose usual token a seat has.
func (t Tokens) Of(seat engine.Seat) engine.Seat {
	if t.Swapped && seat < 2 {
		return 1 - seat
	}
	return seat
}

// Colour is that of a seat's token.
func (t Tokens) Colour(seat engine.Seat) pixels.Hex { return pixels.Seat(int(t.Of(seat))) }
