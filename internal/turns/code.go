package turns

import (
	"encoding/binary"
	"slices"

	"lastone/engine"
	"lastone/internal/codes"
	"lastone/internal/usertext"
)

// format is that of the first release that had these links.
const format = 3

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
		return Link{}, codes.NewerFormat(seen.Format)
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
