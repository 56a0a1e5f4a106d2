// Package pseudo makes a language that no one speaks, to find words that bypass the catalogue and layouts
// that cannot take longer ones.
package pseudo

import (
	"strings"

	"lastone/internal/lang"
)

// Language is English with every letter outside ASCII, and every message 40% longer.
func Language() *lang.Language {
	language := lang.English()
	for _, forms := range language.Catalogue {
		for form, message := range forms {
			forms[form] = disguise(message)
		}
	}
	return language
}

// Letters of about the same width, which the Go fonts have.
const (
	plain     = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	disguised = "áþçðéƒĝĥíĵķĺмñóрφŕšţúνŵхýžÁВÇĐÉΓĜĤÍĴĶĹМÑÓРΘŔŠŢÚЎŴХÝŽ"
)

// disguise doubles two characters in five, so that words grow and a sentence keeps its spaces.
func disguise(message string) string {
	var out []rune
	inSlot, letters, added := false, 0, 0
	for _, r := range message {
		inSlot = r == '{' || inSlot && r != '}'
		i := strings.IndexRune(plain, r)
		if inSlot || i < 0 {
			out = append(out, r)
			if r == ' ' {
				letters++
			}
			continue
		}
		letter := []rune(disguised)[i]
		out = append(out, letter)
		for letters++; added < (letters*2+2)/5; added++ {
			out = append(out, letter)
		}
	}
	return string(out)
}
