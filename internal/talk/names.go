// Package talk has the words that all games share: who is who, and what went wrong.
package talk

import (
	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

// Name is what a seat is called.
func Name(rules engine.Rules, seat engine.Seat) lang.Text { return Called(rules.Occupant(seat)) }

// Called is what the occupant of a seat is called. A name that someone typed is shown as it is, and all others are
// translated.
func Called(who engine.Occupant) lang.Text {
	switch who.Kind {
	case engine.NumberedPerson:
		return DefaultName(who.Number - 1)
	case engine.SoloPerson:
		return lang.Reader()
	case engine.Character:
		return journey.RoleName(who.Role)
	case engine.TheComputer:
		return lang.T("seat.computer")
	case engine.NamedRobot:
		return lang.T("robot." + lang.Key(who.Robot))
	default:
		return lang.Raw(who.Name)
	}
}

// Level names an opponent.
func Level(level engine.Level) lang.Text { return lang.T("level." + lang.Key(level.String())) }

// Names lists the names of some seats. Among others the reader is "you" with a small letter, so a list that may hold
// the reader must not begin a sentence.
func Names(rules engine.Rules, seats []engine.Seat) lang.Text {
	return lang.List(lang.Each(seats, func(seat engine.Seat) lang.Text {
		if len(seats) > 1 && rules.Occupant(seat).Kind == engine.SoloPerson {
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
	case rules.IsParty() && rules.Occupant(seat).Kind == engine.SoloPerson:
		return s.You
	case !rules.HasComputer() || rules.Seats() > 2:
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
	if _, hasLevels := rules.Game.Parameter("level"); hasLevels {
		return Level(rules.Level)
	}
	return lang.T("seat.computer")
}
