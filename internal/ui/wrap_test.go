package ui

import (
	"slices"
	"strings"
	"testing"

	"lastone/internal/lang"
)

func TestWhereALineMayBreak(t *testing.T) {
	for text, want := range map[string]string{
		"Take 1, 2 or 3.":     "Take |1, |2 |or |3.",
		"Bravo\u00a0! Encore": "Bravo\u00a0! |Encore",
		"拿走12枚金币，“好”。快！":      "拿|走|12枚|金|币，“好”。|快！",
	} {
		if got := strings.Join(slices.Collect(pieces(text)), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryLineKeepsTheParagraphsDirection(t *testing.T) {
	var f Frame
	lines := f.wrap(lang.RightToLeftMark+"one two "+strings.Repeat("m", 12), Type{Size: 20}, 60)
	unmarked := func(line string) bool { return !strings.HasPrefix(line, lang.RightToLeftMark) }
	if len(lines) < 4 || slices.ContainsFunc(lines, unmarked) {
		t.Errorf("the lines are %q", lines)
	}
}
