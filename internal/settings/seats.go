package settings

import (
	"fmt"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/progress"
)

// Seats is what set-up remembers of a table beyond its rules.
type Seats struct {
	Players progress.Seating
	// NoRobot says that the game's default table was started on purpose, so someone alone is not given a robot.
	NoRobot bool
}

func (s *Settings) seatLines() (lines []string) {
	for kind, seats := range s.Seats {
		game := engine.Game(kind).String()
		for seat, id := range seats.Players {
			if id != "" {
				lines = append(lines, fmt.Sprintf("seat %s %d %s", game, seat+1, id))
			}
		}
		if seats.NoRobot {
			lines = append(lines, "no-robot "+game)
		}
	}
	return lines
}

// setSeats takes in a line that seatLines wrote, and reports whether it could.
func (s *Settings) setSeats(word, value string) bool {
	fields := strings.Fields(strings.ToLower(value))
	if len(fields) == 0 {
		return false
	}
	kind, known := engine.ParseGame(fields[0])
	if !known {
		return false
	}
	seats := &s.Seats[kind]
	switch {
	case word == "no-robot" && len(fields) == 1:
		seats.NoRobot = true
		return true
	case word == "seat" && len(fields) == 3:
		number, _ := strconv.Atoi(fields[1])
		return seats.Players.Seat(engine.Seat(number-1), progress.PlayerID(fields[2]))
	}
	return false
}
