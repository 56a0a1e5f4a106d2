package share

import (
	"slices"
	"strings"
	"unicode"

	"lastone/engine"
	"lastone/internal/codes"
	"lastone/internal/usertext"
)

// LinkKey comes between a page's address and a code.
const LinkKey = "#replay="

// Link is what the page at an address passes on for a game's code. The code goes after a #, so that names never reach
// a server. An address that is not on the web means nothing elsewhere and may name its user, so it gives the bare code.
func Link(address, code string) string {
	if !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, "http://") {
		return code
	}
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return address + LinkKey + code
}

// IsLink reports whether text holds a replay link, however a chat program has treated it.
func IsLink(text string) bool {
	return strings.Contains(strings.ReplaceAll(strings.Join(words(text), ""), ">", ""), LinkKey[1:])
}

// looksShared tells a damaged code or link from a missing file's name or
// some other text. Until format 8, every code begins with a zero.
func looksShared(text string) bool {
	const shortestCode = 18
	word := trimMarks(strings.Join(words(text), ""))
	return IsLink(text) || len(word) > 8 && word[0] == '0' && !strings.ContainsAny(word, `./\`) ||
		slices.ContainsFunc(strings.FieldsFunc(text, isMark), func(piece string) bool {
			return len(piece) >= shortestCode && piece[0] == '0'
		})
}

func isMark(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func trimMarks(text string) string { return strings.TrimFunc(text, isMark) }

// words undoes what mail and chat programs do to text: markup, escapes upon escapes, and a change of case.
func words(text string) []string { return strings.Fields(strings.ToLower(usertext.Unescape(text))) }

// holdsRecordsStart finds a record of any format whose lines have been run together.
func holdsRecordsStart(words []string) bool {
	for i := 2; i < len(words)-1; i++ {
		if strings.HasSuffix(words[i-2], "lastone") && strings.Trim(words[i-1], "0123456789") == "" && words[i] == "game" {
			return true
		}
	}
	return false
}

// ParseShared opens a code or a link, which may be wrapped, quoted or stand in a message.
func ParseShared(text string) (*engine.Match, error) {
	message := strings.Join(words(text), " ")
	if holdsRecordsStart(words(text)) || isRecord(text) {
		return nil, ErrNotACode
	}
	switch found := codes.FindPlain(message); {
	case len(found) > 1:
		return nil, ErrSeveralCodes
	case len(found) == 1:
		message = found[0]
	}
	match, err := engine.ParseCode(message)
	if err != nil {
		return nil, err
	}
	return checkNames(match, "")
}
