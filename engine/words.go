package engine

import (
	"slices"
	"strings"
)

const unknownWord = "unknown"

func wordAt(i int, words ...string) string {
	if i < 0 || i >= len(words) {
		return unknownWord
	}
	return words[i]
}

// findWord ignores letter case, and gives index 0 for a word that is not there.
func findWord(word string, words []string) (index int, ok bool) {
	index = slices.IndexFunc(words, func(other string) bool { return strings.EqualFold(word, other) })
	return max(index, 0), index >= 0
}

// oneOf gives "a, b or c".
func oneOf(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
