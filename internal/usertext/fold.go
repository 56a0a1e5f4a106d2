package usertext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"lastone/internal/codes"
)

// Tidy gives a name single spaces, joined accents and no control characters.
func Tidy(name string) string {
	words := strings.Fields(Printable(strings.Join(strings.Fields(name), " ")))
	return composed(strings.Join(words, " "))
}

// Fold returns the same text for every way of writing one name: in any case, width or normal form, with any spacing
// and any keyboard's apostrophe or digits. Accents count, since they may be all that tells two names apart.
func Fold(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		name = decomposed(strings.NewReplacer("´", "'").Replace(name))
	}
	var folded strings.Builder
	last, spaced := rune(0), false
	for _, r := range name {
		switch {
		case unicode.IsSpace(r):
			spaced = last != 0
			continue
		case hidden(r) || r == 'ـ' || unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			continue
		case spaced && (!unicode.Is(unicode.Han, last) || !unicode.Is(unicode.Han, r)): // lists pad short Chinese names
			folded.WriteByte(' ')
		}
		folded.WriteString(foldLetter(r))
		last, spaced = r, false
	}
	return folded.String()
}

// foldLetter agrees with Unicode's full case folding on decomposed text, and needs none of its tables.
func foldLetter(r rune) string {
	switch r {
	case 'ß', 'ẞ':
		return "ss"
	case 'ı':
		return "ı"
	case '’', '‘', 'ʼ', '`':
		return "'"
	case '‐', '–':
		return "-"
	}
	return string(unicode.ToLower(unicode.ToUpper(codes.PlainDigit(r))))
}
