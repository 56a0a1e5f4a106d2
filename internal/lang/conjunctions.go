package lang

import (
	"slices"
	"strings"
)

// before gives the words that lead up to a slot as they are written before its value.
func (l *Language) before(words, value string) string {
	if l.Tag != "es" {
		return words
	}
	// Spanish does not run a conjunction into the same sound: "Ana e Iván", "7 u 8".
	value = strings.ToLower(strings.TrimLeft(value, `«“"`))
	if rest, found := strings.CutSuffix(words, " y "); found && soundsLikeY(value) {
		return rest + " e "
	}
	if rest, found := strings.CutSuffix(words, " o "); found && soundsLikeO(value) {
		return rest + " u "
	}
	return words
}

// soundsLikeY is false of "hielo" and "hiato", whose i glides into the next vowel.
func soundsLikeY(word string) bool {
	return hasPrefix(word, "i", "í", "hi", "hí") && !hasPrefix(word, "hia", "hie", "hiá", "hié")
}

// soundsLikeO is true of the figures that are read from "ocho" or "once": 8, 80, 11 and 11000, but not 110.
func soundsLikeO(word string) bool {
	digits := len(word) - len(strings.TrimLeft(word, "0123456789"))
	return hasPrefix(word, "o", "ó", "ho", "hó", "8") || hasPrefix(word, "11") && digits%3 == 2
}

func hasPrefix(word string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}
