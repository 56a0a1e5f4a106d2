package engine

import (
	"strconv"
	"strings"
	"unicode"

	"lastone/internal/codes"
)

// wholeNumber is [strconv.Atoi] for any script's digits, and for the marks of direction that are copied with them.
func wholeNumber(text string) (int, error) {
	isMark := func(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) }
	return strconv.Atoi(strings.Map(codes.PlainDigit, strings.TrimFunc(text, isMark)))
}
