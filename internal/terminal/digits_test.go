//go:build !js

package terminal

import (
	"os"
	"strings"
	"testing"
	"unicode"

	"lastone/engine"
)

// inDigits writes a text's figures from another zero.
func inDigits(zero rune, text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return zero + r - '0'
		}
		return r
	}, text)
}

func TestAnyScriptsDigitsAreNumbersInFlagsAnswersRecordsAndCodes(t *testing.T) {
	for _, c := range []struct{ args, answers string }{
		{"bomb -pile 9", "3\n+03\n1\n"},
		{"coins -pile 3,14 -takes 1,3,4 -level perfect -first you", "4 from B\nA1\n" + strings.Repeat("A1\nB1\n", 14)},
		{"dice -dice d4,d6 -start 9 -players A,B", strings.Repeat("d6\n4\n", 99)},
		{"dice -start 12", "6\n2\nA\nB\n"},
	} {
		played := func(zero rune) string {
			file := t.TempDir() + "/game.txt"
			_, errOut, status := lastone(inDigits(zero, c.args)+" -text -seed x -save "+file, inDigits(zero, c.answers))
			record, err := os.ReadFile(file)
			if status != 0 || err != nil {
				t.Fatalf("%s, from %c: %s %v", c.args, zero, errOut, err)
			}
			return string(record)
		}
		want := played('0')
		for _, zero := range "٠۰०０𝟘" {
			if got := played(zero); got != want {
				t.Errorf("from %c the game is\n%s\nand not\n%s", zero, got, want)
			}
			match, err := engine.ParseRecord(inDigits(zero, want))
			if err != nil || match.Record() != want {
				t.Fatalf("from %c, the record of %s gives %v", zero, c.args, err)
			}
			if again, err := engine.ParseCode(inDigits(zero, match.Code())); err != nil || again.Record() != want {
				t.Errorf("from %c, the code of %s gives %v", zero, c.args, err)
			}
		}
	}
}
