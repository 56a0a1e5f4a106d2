package progress

import (
	"slices"

	"lastone/engine"
)

// A Seating says which of the device's players has each seat. That of a guest or a robot is empty.
type Seating [engine.MaxPlayers]PlayerID

// What a stored game's seating has in place of an ID, which means nothing on another device.
const (
	Self PlayerID = "self" // the player in whose Records the game is
	Away PlayerID = "away" // a player of another device
)

// Empty reports whether no player has a seat.
func (s Seating) Empty() bool { return s == Seating{} }

// SeatOf returns a player's seat, if they have one.
func (s Seating) SeatOf(id PlayerID) (seat engine.Seat, ok bool) {
	i := slices.Index(s[:], id)
	return engine.Seat(max(i, 0)), i >= 0 && id != ""
}

// Replaced gives one player's seat to another.
func (s Seating) Replaced(old, next PlayerID) Seating {
	if seat, ok := s.SeatOf(old); ok {
		s[seat] = next
	}
	return s
}

// Seat puts a player in a seat, and reports whether it could. Nobody has two.
func (s *Seating) Seat(seat engine.Seat, id PlayerID) bool {
	_, seated := s.SeatOf(id)
	ok := seat >= 0 && int(seat) < len(s) && IsWord(string(id)) && (!seated || id == Away)
	if ok {
		s[seat] = id
	}
	return ok
}

// Portable is the seating as another device may know it.
func (s Seating) Portable() Seating {
	for seat, id := range s {
		if id != "" && id != Self {
			s[seat] = Away
		}
	}
	return s
}
