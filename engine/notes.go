package engine

import "slices"

// Notes travel with a game's record and have no effect on its rules.
type Notes struct {
	UsedUndo  bool
	UsedHints bool
	HintsOff  bool
	HintsFor  SeatChoice // the one seat that may have hints, if they are not for everyone
}

// AllowsHints reports whether a seat may have hints.
func (n Notes) AllowsHints(seat Seat) bool {
	only, limited := n.HintsFor.Seat()
	return !n.HintsOff && (!limited || only == seat)
}

// Helped reports whether any of some seats may have used undo or hints.
func (n Notes) Helped(seats []Seat) bool {
	only, limited := n.HintsFor.Seat()
	return n.UsedUndo || n.UsedHints && (!limited || slices.Contains(seats, only))
}

// A SeatChoice is one seat, counted from 1, or [EverySeat].
type SeatChoice uint8

// EverySeat is the choice that singles nobody out.
const EverySeat SeatChoice = 0

// OnlySeat chooses one seat.
func OnlySeat(seat Seat) SeatChoice { return SeatChoice(seat + 1) }

// Seat returns the seat that was chosen, if one was.
func (c SeatChoice) Seat() (seat Seat, ok bool) { return max(Seat(c)-1, 0), c != EverySeat }

// hintsForWord begins the record's line for [Notes.HintsFor].
const hintsForWord = "hints-for"

// storedNotes leaves out a choice of a seat that the table lacks, with which no record would open.
func (m *Match) storedNotes() Notes {
	notes := m.Notes
	if int(notes.HintsFor) > m.rules.Seats() {
		notes.HintsFor, notes.HintsOff = EverySeat, true
	}
	return notes
}

// loadNotes refuses hints for a seat that the table lacks.
func (m *Match) loadNotes(notes Notes) error {
	m.Notes = notes
	if notes.HintsFor == EverySeat {
		return nil
	}
	return checkRange(hintsForWord, int(notes.HintsFor), 1, m.rules.Seats())
}
