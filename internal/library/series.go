package library

import (
	"strconv"
	"strings"

	"lastone/engine"
)

// SeriesLength is how many wins end a series.
const SeriesLength = 3

// A Series is two people's score, by seat, in a run of games.
type Series struct {
	On   bool
	Wins [2]int
}

// After is the score once a game has ended. A tie counts for nobody.
func (s Series) After(winners []engine.Seat) Series {
	if s.On && len(winners) == 1 && int(winners[0]) < len(s.Wins) {
		s.Wins[winners[0]]++
	}
	return s
}

// Decided reports whether someone has won the series.
func (s Series) Decided() bool { return max(s.Wins[0], s.Wins[1]) >= SeriesLength }

func readSeries(text string) (s Series) {
	first, second, _ := strings.Cut(text, " ")
	for seat, digits := range []string{first, second} {
		wins, _ := strconv.Atoi(digits)
		s.Wins[seat] = min(max(wins, 0), SeriesLength-1)
	}
	s.On = true
	return s
}
