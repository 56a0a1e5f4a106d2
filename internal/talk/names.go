// Package talk has the words that all games share: who is who, and what went wrong.
package talk

import (
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/usertext"
)

// Name is what a seat is called.
func Name(rules engine.Rules, seat engine.Seat) lang.Text {
	switch {
	case rules.Computers > 0 && rules.IsComputer(seat):
		return lang.T("robot." + lang.Key(strings.ToLower(rules.SeatNames()[seat])))
	case rules.IsComputer(seat):
		return lang.T("seat.computer")
	case isReader(rules, seat):
		return lang.Reader()
	default:
		return Given(rules.Names, int(seat))
	}
}

// isReader reports whether a seat is that of someone who plays the computer and has no name.
func isReader(rules engine.Rules, seat engine.Seat) bool {
	switch {
	case rules.IsComputer(seat):
		return false
	case rules.Computers > 0:
		return rules.Names[seat] == SoloName
	default:
		return rules.HasComputer() || int(seat) >= len(rules.Names)
	}
}

// SoloName is what the rules call someone who plays alone and gave no name.
const SoloName = "You"

// Given is a name from the rules. Those that the game gives are kept in English, as records and -echo have them, and
// are translated here.
func Given(names []string, seat int) lang.Text {
	for other := range engine.MaxPlayers { // a series swaps the seats
		if names[seat] == usertext.DefaultName(other) {
			return DefaultName(other)
		}
	}
	return journey.CastName(names, seat).Or(lang.Raw(names[seat]))
}

// Level names an opponent.
func Level(level engine.Level) lang.Text { return lang.T("level." + lang.Key(level.String())) }

// Names lists the names of some seats. Among others the reader is "you" with a small letter, so a list that may hold
// the reader must not begin a sentence.
func Names(rules engine.Rules, seats []engine.Seat) lang.Text {
	return lang.List(lang.Each(seats, func(seat engine.Seat) lang.Text {
		if len(seats) > 1 && isReader(rules, seat) {
			return lang.T("seat.you-among")
		}
		return Name(rules, seat)
	})...)
}

// WonBy closes a game between people.
func WonBy(rules engine.Rules, state engine.State) lang.Text {
	return lang.T("talk.won-by").With("names", Names(rules, state.Winners))
}

// A Subject is one sentence in three forms, since "you" and "the computer" are no names to fill in.
type Subject struct {
	You, Computer lang.Text
	Named         lang.Text // with a slot for the name
}

// About chooses the form for a seat.
func (s Subject) About(rules engine.Rules, seat engine.Seat) lang.Text {
	switch {
	case !rules.HasComputer() || rules.Computers+len(rules.Names) > 2 && rules.Computers > 0:
		return s.Named.With("name", Name(rules, seat))
	case rules.IsComputer(seat):
		return s.Computer
	default:
		return s.You
	}
}

// DefaultName is for a seat, counted from 0, whose player gave no name.
func DefaultName(seat int) lang.Text { return lang.T("seat.unnamed").N(seat + 1) }

// Opponent names a game's computers by their level, if it has levels.
func Opponent(rules engine.Rules) lang.Text {
	if slices.ContainsFunc(rules.Game.Parameters(), func(p engine.Parameter) bool { return p.Word == "level" }) {
		return Level(rules.Level)
	}
	return lang.T("seat.computer")
}
