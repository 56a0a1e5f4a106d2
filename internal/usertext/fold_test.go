package usertext

import (
	"testing"
	"unicode"

	"golang.org/x/text/cases"
)

func TestOneNameHoweverItIsWritten(t *testing.T) {
	owners := map[string]int{}
	for i, ways := range [][]string{
		{"Sam", "sam", " SAM\u00a0", "Ｓａｍ", "\u200fSam"}, {"Sam B", "sam\t  b"}, {"SamB"}, {"Zoë", "ZOE\u0308"}, {"Zoe"},
		{"Strauß", "STRAUSS"}, {"Νίκος", "ΝΊΚΟΣ"}, {"O'Neil", "o’neil", "O´Neil"}, {"王明", "王\u3000明"}, {"محمد", "محـمد"},
		{"Sıla"}, {"Sila"}, {"Ali 2", "ali ٢"},
	} {
		for _, way := range ways {
			if Fold(way) != Fold(ways[0]) {
				t.Errorf("%q is not %q", way, ways[0])
			}
		}
		if other, taken := owners[Fold(ways[0])]; taken {
			t.Errorf("%q is taken for name %d", ways[0], other)
		}
		owners[Fold(ways[0])] = i
	}
}

func TestFoldJoinsAllThatUnicodeDoes(t *testing.T) {
	for r := range rune(0x1f000) {
		if letter := string(r); unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lt) && Fold(letter) != Fold(cases.Fold().String(letter)) {
			t.Errorf("%q folds to %q", letter, Fold(letter))
		}
	}
}
