package usertext

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// NameLength is the most characters in a name, as people count them.
const NameLength = 24

// nameBytes stops one character from carrying endless accents.
const nameBytes = 1000

// A NameError says why a name is refused.
type NameError uint8

// The reasons for refusing a name.
const (
	ErrNotUTF8 NameError = iota + 1
	ErrTooLong
)

func (e NameError) Error() string {
	if e == ErrNotUTF8 {
		return "that name is not in UTF-8; set the terminal or the file to UTF-8"
	}
	return fmt.Sprintf("a name can have at most %d characters", NameLength)
}

// Characters splits text into characters as people count them.
func Characters(text string) []string {
	var characters []string
	for state := -1; text != ""; {
		var character string
		character, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		characters = append(characters, character)
	}
	return characters
}

// Shorten keeps as much of a name as fits in limit characters.
func Shorten(text string, limit int) string {
	size := 0
	for i, character := range Characters(text) {
		if i == limit || size+len(character) > nameBytes {
			break
		}
		size += len(character)
	}
	return text[:size]
}

// DefaultName is the name of a seat, counted from 0, whose player gave none.
func DefaultName(seat int) string { return fmt.Sprint("Player ", seat+1) }

// Name cleans the name of the player who comes after the earlier ones. An empty
// one gets its seat's number and a repeated one a suffix. It must be UTF-8, and short enough.
func Name(text string, earlier []string) (string, error) {
	if !utf8.ValidString(text) {
		return "", ErrNotUTF8
	}
	name := composed(Clean(text))
	if Shorten(name, NameLength) != name {
		return "", ErrTooLong
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Cf, unicode.Z, unicode.Mn) }) {
		name = DefaultName(len(earlier))
	}
	unique := name
	for copies := 2; slices.Contains(earlier, unique); copies++ {
		suffix := fmt.Sprintf(" (%d)", copies)
		unique = strings.TrimSpace(Shorten(name, NameLength-len(suffix))) + suffix
	}
	return unique, nil
}

// Names cleans the names of a whole table.
func Names(texts []string) ([]string, error) {
	var names []string
	for _, text := range texts {
		name, err := Name(text, names)
		if err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, nil
}
