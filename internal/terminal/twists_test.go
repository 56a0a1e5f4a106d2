//go:build !js

package terminal

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestSolve(t *testing.T) {
	for args, want := range map[string]string{
		"coins -pile 14 -takes 1,3,4":      "Winning takes: none\nTraps: 2, 7, 9, 14\n",
		"coins -pile 3,5,7 -max 9":         "Winning takes: 1 from A, 1 from B, 1 from C\n",
		"coins -pile 2,2":                  "Winning takes: none\n",
		"coins":                            "Winning takes: 1\nTraps: 4, 8, 12, 16, 20\n",
		"coins -pile 2":                    "Winning takes: 2\nTraps: none\n",
		"coins -pile 7 -takes 1,3,5":       "Winning takes: 1, 3, 5\nTraps: 2, 4, 6\n",
		"coins -pile 13 -twist double":     "Winning takes: none\nTraps: 2, 3, 5, 8, 13\n",
		"bomb -pile 17 -takes 1,3,4":       "Winning takes: none\nTraps: 1, 3, 8, 10, 15, 17\n",
		"dice -dice 4,6,8,12,20 -start 10": "Fastest die: d8\nRolls: 5.79 on average\n",
		"dice -faces 6":                    "Fastest die: d6\nRolls: 20.71 on average\n",
		"dice -faces 1 -start 9":           "Fastest die: d1\nRolls: 8.00 on average\n",
	} {
		if out, errOut, status := lastone("solve "+args, ""); out != want || status != 0 {
			t.Errorf("solve %s exits %d with %q:\n%s", args, status, errOut, out)
		}
	}
}

func TestDiceReviewTellsASlowPickFromLuck(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "game.txt")
	lastone("dice -text -dice 4,6,8 -start 10 -computers 1 -level perfect -rolls 2,7,7,1 -save "+saved, "4\n8\n")
	const want = `…
Slow pick in turn #1: You picked the d4 on 10, which costs 0.29 rolls on average. The fastest was the d8.
You: slow picks cost 0.29 rolls, and good luck saved 4.15 rolls.
Overlord: every pick was the fastest, and bad luck cost 0.69 rolls.
The fastest die, with the fewest rolls to 1 on average, is the d4 on 2 to 5, the d6 on 6 to 7 and the d8 on 8 to 10.
`
	if out, errOut, _ := lastone("review -answer "+saved, ""); !matches(out, want) {
		t.Errorf("%s%s", errOut, out)
	}
}

func TestUntidyTakesAndPicks(t *testing.T) {
	const piles, dice = "coins -text -pile 3,4,5 -level human -players Ann,Bo -first you",
		"dice -text -dice 4,8 -players Ann,Bo -rolls 7"
	for _, c := range []struct {
		args, want string
		answers    []string
	}{
		{piles, "Ann takes 2 coins from B\n", []string{
			"B2", "b 2", "2 B", "2b", "2 from B", " 2\tFROM  b ", "Ｂ２", "２　Ｂ", "B:2", "B-2", "b, 02", "2, B", "+2 B",
			"take 2 coins from pile B.", "pile b 2", "2\u00a0from\u00a0B",
		}},
		{piles, "Please enter a number and a pile", []string{"", "2", "B", "2 2", "AB2", "B2 C1", "B 1.5", "2 from"}},
		{piles, "There is no such pile: the last is C.", []string{"D1", "1 from z"}},
		{piles, "at least 1 coin", []string{"B0", "-2 from B"}},
		{piles, "more than 3 coins", []string{"C4", "B" + strings.Repeat("9", 30)}},
		{dice, "    Roll: 7\n", []string{"8", "d8", " D8 ", "d 8", "Ｄ８", "1d8", "08"}},
		{dice, "There is no such die", []string{"6", "d0", "0", "-8"}},
		{dice, "Please enter a die", []string{"", "d", "2d8", "dd8", "4 8"}},
	} {
		for _, answer := range c.answers {
			if out, errOut, _ := lastone(c.args, answer+"\n"); !strings.Contains(out, c.want) {
				t.Errorf("%q gives %q:\n%s", answer, errOut, out)
			}
		}
	}
}
