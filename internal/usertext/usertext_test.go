package usertext

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestNumber(t *testing.T) {
	for text, want := range map[string]int{
		"3": 3, "\t 3\r\n": 3, "\ufeff+03": 3, "＋１２": 12, "\u3000７": 7, "-1": -1,
		"١٤": 14, "۱۵": 15, "\u200f٠٩\u200f": 9, "२०": 20, "๗": 7, "𝟗𝟘𝟿": 909,
		strings.Repeat("9", 40): math.MaxInt,
	} {
		if got, ok := Number(text); !ok || got != want {
			t.Errorf("%q is %d, %v; want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{
		"", "two", "1 2", "1\t0", "2.0", "0x2", "1_0", "+", "²", "Ⅳ", "٢٫٥", strings.Repeat("9", 40) + "x",
	} {
		if got, ok := Number(text); ok {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestNames(t *testing.T) {
	family := strings.Repeat("👨‍👩‍👧‍👦", NameLength)
	long := strings.Repeat("x", NameLength)
	for _, c := range [][2][]string{
		{{" Sam ", "", "Sam", "Sam", "\u200d"}, {"Sam", "Player 2", "Sam (2)", "Sam (3)", "Player 5"}},
		{{"Zoe\u0308", "Zoë", "A\x1b\u202eb\x00"}, {"Zoë", "Zoë (2)", "Ab"}},
		{{family, long, long}, {family, long, long[:20] + " (2)"}},
		{{"Player 2", ""}, {"Player 2", "Player 2 (2)"}},
	} {
		if got, err := Names(c[0]); err != nil || !slices.Equal(got, c[1]) {
			t.Errorf("%q became %q, %v", c[0], got, err)
		}
	}
	for _, text := range []string{long + "x", "e" + strings.Repeat("\u0301", 2000)} {
		if _, err := Name(text, nil); err == nil {
			t.Errorf("%.30q was not too long", text)
		}
	}
}

func TestText(t *testing.T) {
	for _, data := range []string{"é1", "\ufeffé1", "\xff\xfe\xe9\x001\x00", "\xfe\xff\x00\xe9\x001"} {
		if got := Text(data); got != "é1" {
			t.Errorf("%q was read as %q", data, got)
		}
	}
}
