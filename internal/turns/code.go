package turns

import (
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"lastone/engine"
	"lastone/internal/codes"
	"lastone/internal/usertext"
)

// format is that of the first release that had these links.
const format = 3

// A Refusal says why a text, a name or some rules cannot be used.
type Refusal string

// The refusals.
const (
	ErrNoCode    Refusal = "it holds no turn of a game by link"
	ErrDamaged   Refusal = "the code is damaged or incomplete; copy all of it again"
	ErrSeveral   Refusal = "there are links of several games in it; copy only one"
	ErrNotForTwo Refusal = "only a game for two people without dice can be played by link"
	ErrNoName    Refusal = "that is no name"
	ErrNameTaken Refusal = "the other player has that name"
)

func (r Refusal) Error() string { return string(r) }

// A NewerFormat refuses a code from a later release.
type NewerFormat int

func (f NewerFormat) Error() string {
	return fmt.Sprintf("it has format %d, from a newer Last One; update the game to open it", int(f))
}

const numberSize = 4

// body is the game's number, and then the bytes of its ordinary code.
func (l Link) body() []byte {
	game, _ := codes.Decode(l.match.Code())
	return append(binary.BigEndian.AppendUint32(nil, l.number), game...)
}

// Code returns the link as one word, which follows codes.TurnKey in an address.
func (l Link) Code() string { return codes.Seal(codes.TurnSign, format, l.body()) }

// read opens only what Code could have written, so that nothing else travels with a game.
func read(seen codes.Sighting) (Link, error) {
	switch {
	case seen.Whole && seen.Format > format:
		return Link{}, NewerFormat(seen.Format)
	case !seen.Whole || seen.Format < format || len(seen.Body) <= numberSize:
		return Link{}, ErrDamaged
	}
	given, err := engine.ParseCode(codes.Encode(seen.Body[numberSize:]))
	if err != nil {
		return Link{}, ErrDamaged
	}
	match, err := replay(given.Rules(), "", given, given.Len())
	if err != nil {
		return Link{}, ErrDamaged
	}
	l := Link{binary.BigEndian.Uint32(seen.Body), match}
	guest := l.Name(Guest)
	unanswered := l.Rules().Names[Guest] == usertext.DefaultName(int(Guest)) && l.Len() <= l.invitationLen()
	if !slices.Equal(l.body(), seen.Body) || CheckName(l.Name(Host), guest) != nil || !unanswered && CheckName(guest, "") != nil {
		return Link{}, ErrDamaged
	}
	return l, nil
}

func plain(text string) string { return usertext.Unescape(usertext.Text(text)) }

// IsIn reports whether a text holds the code of a turn, or what is left of one.
func IsIn(text string) bool {
	text = plain(text)
	begun := regexp.MustCompile(`(?i)` + codes.TurnKey + `|\b` + string(codes.TurnSign))
	return begun.MatchString(text) || slices.ContainsFunc(codes.FindTurns(text), func(seen codes.Sighting) bool { return seen.Whole })
}

// Find opens the link in a text, which may be wrapped, escaped or stand in a message. Of a chat that holds several
// turns of one game it gives the latest.
func Find(text string) (Link, error) {
	var latest Link
	var trouble error = ErrNoCode
	for _, seen := range codes.FindTurns(plain(text)) {
		switch l, err := read(seen); {
		case err != nil:
			trouble = err
		case l.Name(Guest) == "" && l.Sender() != Host: // nobody has yet been asked to send it
			trouble = ErrDamaged
		case latest.match == nil || latest.leadsTo(l):
			latest = l
		case !l.leadsTo(latest):
			return Link{}, ErrSeveral
		}
	}
	switch {
	case latest.match != nil:
		return latest, nil
	case errors.Is(trouble, ErrNoCode) && IsIn(text):
		return Link{}, ErrDamaged
	}
	return Link{}, trouble
}
