package library

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/linefile"
	"lastone/internal/progress"
	"lastone/internal/usertext"
)

// factPrefix makes each fact a comment, so that the file stays a record that any release opens.
const factPrefix = "# library "

// An Origin says how a game came to be.
type Origin struct {
	Routine  bool   // nobody chose its seed or rolls, so that without moves nothing in it is worth keeping
	Borrowed bool   // it goes on from someone else's game, and so counts for nothing
	Scripted int    // how many of the first outcomes of chance were given
	Series   Series // as it stood before this game
	Swapped  bool   // the two people have changed seats since they chose their colours
	// Seated are the players who get its result. In a stored game and in an Entry, its owner is progress.Self.
	Seated progress.Seating
}

// A Result is a game's latest ending. It stands until the game is finished again, so that undo cannot hide a loss.
type Result struct {
	Winners []engine.Seat // nil if the game has never been finished
	Helped  bool          // undo was used, or hints that a winner could have

	finished string // sorts as time does, also among IDs; empty if it is not known
}

// An Outcome is what a finished game came to for one seat.
type Outcome int

// The outcomes. A win that is shared is a tie, as the table calls it.
const (
	Lost Outcome = iota
	Tied
	WonWithHelp
	Won
)

// For is the outcome for a seat.
func (r Result) For(seat engine.Seat) Outcome {
	switch {
	case !slices.Contains(r.Winners, seat):
		return Lost
	case len(r.Winners) > 1:
		return Tied
	case r.Helped:
		return WonWithHelp
	default:
		return Won
	}
}

func resultOf(match *engine.Match, finished string) Result {
	winners := match.State().Winners
	return Result{Winners: winners, Helped: match.Notes.Helped(winners), finished: finished}
}

// facts is what the library knows of a game beyond its record.
type facts struct {
	origin Origin
	result Result
}

func (f facts) text() string {
	var text strings.Builder
	add := func(holds bool, fact string) {
		if holds {
			text.WriteString(factPrefix + fact + "\n")
		}
	}
	add(f.origin.Routine, "routine")
	add(f.origin.Borrowed, "borrowed")
	add(f.origin.Scripted > 0, fmt.Sprint("scripted ", f.origin.Scripted))
	add(f.origin.Series.On, fmt.Sprint("series ", f.origin.Series.Wins[0], " ", f.origin.Series.Wins[1]))
	add(f.origin.Series.Practice, "practice")
	add(f.origin.Swapped, "swapped")
	for seat, id := range f.origin.Seated {
		add(id != "", fmt.Sprintf("seat %d %s", seat+1, id))
	}
	for _, seat := range f.result.Winners {
		add(true, fmt.Sprint("winner ", int(seat)+1))
	}
	add(f.result.Helped, "helped")
	add(f.result.finished != "", "finished "+f.result.finished)
	return text.String()
}

// readFacts reads the comments. Where they disagree with the moves, as after an edit, the moves count.
func readFacts(text string, match *engine.Match) facts {
	var f facts
	seats := len(match.State().Players)
	for line := range strings.Lines(usertext.Text(text)) {
		fact, ok := strings.CutPrefix(line, factPrefix)
		if !ok {
			continue
		}
		word, value := linefile.CutWord(fact)
		switch number, _ := strconv.Atoi(value); word {
		case "routine":
			f.origin.Routine = true
		case "borrowed":
			f.origin.Borrowed = true
		case "scripted":
			f.origin.Scripted = max(number, 0)
		case "series":
			f.origin.Series.On, f.origin.Series.Wins = seats == len(f.origin.Series.Wins), readWins(value)
		case "practice":
			f.origin.Series.Practice = true
		case "swapped":
			f.origin.Swapped = true
		case "seat":
			digits, id := linefile.CutWord(value)
			if seat, _ := strconv.Atoi(digits); seat <= len(match.Rules().Names) {
				f.origin.Seated.Seat(engine.Seat(seat-1), progress.PlayerID(id))
			}
		case "winner":
			if number >= 1 && number <= seats {
				f.result.Winners = append(f.result.Winners, engine.Seat(number-1))
			}
		case "helped":
			f.result.Helped = true
		case "finished":
			f.result.finished = value
		}
	}
	switch {
	case match.State().Over():
		f.result = resultOf(match, f.result.finished)
	case f.result.Winners == nil:
		f.result = undoneResult(match)
	}
	return f
}

// undoneResult finds an ending that can be redone, which is all that a record without facts knows of one.
func undoneResult(match *engine.Match) Result {
	whole := redone(match)
	if !whole.State().Over() {
		return Result{}
	}
	return resultOf(whole, "")
}
