package lang

import (
	"strings"
	"unicode"
)

// Unicode's unseen marks of direction.
const (
	// RightToLeftMark begins each line that reads from the right.
	RightToLeftMark = "\u200f"

	isolateRightToLeft = "\u2067"
	isolateByContent   = "\u2068"
	endIsolate         = "\u2069"
)

// Written is Say for a screen or for paper. In a language that reads from the right it marks the direction, and sets each value
// apart, so that a sum or a Latin name keeps its own order and its place in the sentence.
func (l *Language) Written(text Text) string {
	if !l.RightToLeft || text.Empty() || text.message.key == "" {
		return l.Say(text)
	}
	return RightToLeftMark + l.fill(text, l.isolated)
}

func (l *Language) isolated(value Text) string {
	if value.Empty() {
		return ""
	}
	switch words := l.fill(value, l.isolated); {
	case strings.Trim(words, "0123456789.") == "": // it may be part of a longer figure, such as 9.4%
		return words
	case value.message.key != "":
		return isolateRightToLeft + words + endIsolate
	case strings.Contains(words, " = "): // a sum is not broken across lines
		return isolateByContent + strings.ReplaceAll(words, " ", "\u00a0") + endIsolate
	default:
		return isolateByContent + words + endIsolate
	}
}

// Continuation gives the marks with which the line after one of Written's must begin.
func Continuation(line string) string {
	if !strings.HasPrefix(line, RightToLeftMark) {
		return ""
	}
	marks := []string{RightToLeftMark}
	for _, r := range line {
		if mark := string(r); mark == isolateRightToLeft || mark == isolateByContent {
			marks = append(marks, mark)
		} else if mark == endIsolate && len(marks) > 1 {
			marks = marks[:len(marks)-1]
		}
	}
	return strings.Join(marks, "")
}

// BeginsRightToLeft reports whether the first letter of a text is Hebrew, Arabic or the like. ok is false if it has
// no letter or digit.
func BeginsRightToLeft(text string) (rightToLeft, ok bool) {
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.IsLetter(r) && (r >= 0x590 && r <= 0x8ff || r >= 0xfb1d && r <= 0xfefc), true
		}
	}
	return false, false
}
