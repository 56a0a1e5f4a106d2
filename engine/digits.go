package engine

import (
	"strconv"
	"strings"
	"unicode"
)

// plainDigit turns a decimal digit of any script into 0 to 9, and leaves any other character alone.
func plainDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	// Unicode keeps each script's digits in order, and some of these tens lie end to end.
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}

// wholeNumber is [strconv.Atoi] for any script's digits, and for the marks of direction that are copied with them.
func wholeNumber(text string) (int, error) {
	isMark := func(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) }
	return strconv.Atoi(strings.Map(plainDigit, strings.TrimFunc(text, isMark)))
}
