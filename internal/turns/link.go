// Package turns is a game for two whose moves travel as links: what a link holds, and what it means to the one who opens it.
package turns

import (
	"fmt"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/usertext"
)

// The one who invites has the first seat, in every rematch too.
const (
	Host engine.Seat = iota
	Guest
)

// A Link is a game as it travels: a number, the rules, two names and the moves. It never changes.
type Link struct {
	number uint32
	match  *engine.Match // with no seed and no notes
}

// An ID tells one game from another. Everyone who answers an invitation has a game of their own.
type ID struct {
	Number uint32
	Guest  string // empty until the invitation is answered
}

// Fits reports whether two IDs may be of one game, of which one has yet to learn its guest.
func (id ID) Fits(other ID) bool {
	return id.Number == other.Number && (id.Guest == other.Guest || id.Guest == "" || other.Guest == "")
}

// whoStarts finds the rule that names the first seat to move. Only the games that leave nothing to chance have one.
func whoStarts(game engine.Game) (engine.Parameter, bool) { return game.Parameter("first") }

// replay makes a match of nothing but rules, a seed and the first moves of another.
func replay(rules engine.Rules, seed string, from *engine.Match, moves int) (*engine.Match, error) {
	match, err := engine.NewMatch(rules, seed)
	if err != nil {
		return nil, err
	}
	if _, chosen := whoStarts(rules.Game); !chosen || rules.Seats() != 2 || rules.HasComputer() {
		return nil, ErrNotForTwo
	}
	for i := range moves {
		_, err = match.Play(from.Step(i).Move())
		if err != nil {
			return nil, err
		}
	}
	return match, nil
}

// Invite begins a game in which only the host has a name, which CheckName has passed.
func Invite(number uint32, rules engine.Rules, name string) (Game, error) {
	rules.Level, rules.Names, rules.Roles = engine.Human, []string{name, usertext.DefaultName(int(Guest))}, nil
	match, err := replay(rules, "", nil, 0)
	return Game{Link: Link{number, match}, Seat: Host}, err
}

// CheckName refuses a name that cannot be sent, or that the other side has.
func CheckName(name, other string) error {
	cleaned, err := usertext.Name(name, nil)
	switch {
	case err != nil || cleaned != name || engine.StoredPerson(name).Kind != engine.NamedPerson:
		return ErrNoName
	case usertext.Fold(name) == usertext.Fold(other):
		return ErrNameTaken
	}
	return nil
}

// ID names the game.
func (l Link) ID() ID { return ID{l.number, l.Name(Guest)} }

// Rules are the game's, with its names.
func (l Link) Rules() engine.Rules { return l.match.Rules() }

// State is the table after the last move.
func (l Link) State() engine.State { return l.match.State() }

// Len counts the moves.
func (l Link) Len() int { return l.match.Len() }

// Name is what a seat chose to be called. The guest's is empty in an invitation.
func (l Link) Name(seat engine.Seat) string { return l.match.Rules().Occupant(seat).Name }

// Sender is the seat that passes this link on: the one that moved last, or else the one that does not start.
func (l Link) Sender() engine.Seat {
	if l.Len() > 0 {
		return l.match.Step(l.Len() - 1).Seat
	}
	return 1 - l.State().Turn
}

// Match returns the game to be shown, played on or kept in Records. Its seed, which decides nothing, is made of the
// game's number, so that Records can tell that it has the game already.
func (l Link) Match() *engine.Match {
	match, _ := replay(l.Rules(), fmt.Sprintf("%s%08x", seedPrefix, l.number), l.match, l.Len()) // it was played once
	match.Notes.HintsOff = true
	return match
}

const seedPrefix = "by link "

// SameRecord reports whether two matches in Records are one game by link. A game that was played on from one has its
// seed and its names, but is another: only there has a move been taken back.
func SameRecord(a, b *engine.Match) bool {
	seed := a.Seed()
	return strings.HasPrefix(seed, seedPrefix) && seed == b.Seed() && !a.Notes.UsedUndo && !b.Notes.UsedUndo &&
		slices.Equal(a.Rules().Names, b.Rules().Names)
}

// Join answers an invitation under a name.
func (l Link) Join(name string) (Game, error) {
	if err := CheckName(name, l.Name(Host)); err != nil {
		return Game{}, err
	}
	rules := l.Rules()
	rules.Names[Guest] = name
	match, err := replay(rules, "", l.match, l.Len())
	return Game{Link: Link{l.number, match}, Seat: Guest}, err
}

// agrees reports whether two links have the same rules, the same host and the same first moves.
func (l Link) agrees(other Link, moves int) bool {
	for _, p := range l.Rules().Game.Parameters() {
		if !p.IsNames() && p.Text(l.Rules()) != p.Text(other.Rules()) {
			return false
		}
	}
	for i := range moves {
		if l.match.Step(i) != other.match.Step(i) {
			return false
		}
	}
	return l.Rules().Game == other.Rules().Game && l.Name(Host) == other.Name(Host)
}

// leadsTo reports whether another link is this one, or has gone on from it.
func (l Link) leadsTo(later Link) bool {
	guest := l.Name(Guest)
	return l.number == later.number && (guest == "" || guest == later.Name(Guest)) &&
		l.Len() <= later.Len() && l.agrees(later, l.Len())
}

// invitationLen counts the moves that are made before the guest's first.
func (l Link) invitationLen() int {
	if l.match.StateAt(0).Turn == Host {
		return 1
	}
	return 0
}
