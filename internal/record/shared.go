package record

import (
	"net/url"
	"strings"
	"unicode"

	"lastone/engine"
)

// LinkKey comes between a page's address and a code.
const LinkKey = "#replay="

// IsLink reports whether text holds a replay link, however a chat program has treated it.
func IsLink(text string) bool {
	return strings.Contains(strings.Join(words(text), ""), LinkKey[1:])
}

// looksShared tells a damaged code or link from a damaged record or a missing
// file's name. Until format 8, every code begins with a zero.
func looksShared(text string) bool {
	word := trimMarks(strings.Join(words(text), ""))
	if strings.HasPrefix(word, "lastone") && !strings.HasPrefix(word, "lastone.") && strings.Contains(text, "\n") {
		return false
	}
	return IsLink(text) || len(word) > 8 && word[0] == '0' && !strings.ContainsAny(word, `./\`)
}

func trimMarks(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// words undoes what chat programs do to text: escapes, quoting and a change of case.
func words(text string) []string {
	all := strings.Fields(strings.ReplaceAll(text, "\n>", "\n"))
	for i, word := range all {
		if unescaped, err := url.PathUnescape(word); err == nil {
			word = unescaped
		}
		all[i] = strings.ToLower(word)
	}
	return all
}

// afterKey drops the words up to a link's code, even where the key itself was
// wrapped. Mail programs repeat a link in brackets, so the last one counts.
func afterKey(all []string) []string {
	key := LinkKey[1:]
	start := strings.LastIndex(strings.Join(all, ""), key)
	if start < 0 {
		return all
	}
	for start += len(key); start > len(all[0]); all = all[1:] {
		start -= len(all[0])
	}
	return append([]string{all[0][start:]}, all[1:]...)
}

// ParseShared opens a code or a link, which may be wrapped or stand in a short message.
func ParseShared(text string) (*engine.Match, error) {
	const longestMessage, mostWords = 16 << 10, 100
	all := afterKey(words(text))
	match, err := parseWords(all)
	if err == nil || len(text) > longestMessage {
		return match, err
	}
	// Only the checksum can tell where a wrapped code ends and the message goes on.
	all = all[:min(len(all), mostWords)]
	for first, word := range all {
		if !strings.HasPrefix(trimMarks(word), "0") {
			continue
		}
		for last := first; last < len(all); last++ {
			if match, notThis := parseWords(all[first : last+1]); notThis == nil {
				return match, nil
			}
		}
	}
	return nil, err
}

func parseWords(all []string) (*engine.Match, error) {
	code := strings.Join(all, "")
	if end := strings.IndexAny(code, "&?"); end >= 0 { // tracking parameters
		code = code[:end]
	}
	match, err := engine.ParseCode(code)
	if err != nil {
		return nil, err
	}
	return checkNames(match, "")
}
