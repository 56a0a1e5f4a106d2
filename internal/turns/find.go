package turns

import (
	"errors"
	"regexp"
	"slices"

	"lastone/internal/codes"
	"lastone/internal/usertext"
)

func unescaped(text string) string { return usertext.Unescape(usertext.Text(text)) }

// IsIn reports whether a text holds the code of a turn, or what is left of one.
func IsIn(text string) bool {
	text = unescaped(text)
	begun := regexp.MustCompile(`(?i)` + codes.TurnKey + `|\b` + string(codes.TurnSign))
	return begun.MatchString(text) || slices.ContainsFunc(codes.FindTurns(text), func(seen codes.Sighting) bool { return seen.Whole })
}

// Find opens the link in a text, which may be wrapped, escaped or stand in a message. Of a chat that holds several
// turns of one game it gives the latest.
func Find(text string) (Link, error) {
	var latest Link
	var trouble error = ErrNoCode
	for _, seen := range codes.FindTurns(unescaped(text)) {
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
