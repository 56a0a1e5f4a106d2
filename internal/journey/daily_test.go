package journey

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"lastone/engine"
)

func spell(p Puzzle) string {
	words := []string{p.Rules.Game.String()}
	for _, rule := range p.Rules.Game.Parameters() {
		if text := rule.Text(p.Rules); rule.Applies(p.Rules) && text != "" && text != "none" &&
			slices.Contains([]string{"pile", "max", "takes", "twist", "dice", "start"}, rule.Word) {
			words = append(words, rule.Word, text)
		}
	}
	return strings.Join(append(words, AnswerWord(p.Solutions()[0])), " ")
}

// hardness ranks what a child must know: a small sum, a large one, one new idea, a pattern without a sum, or Nim.
func hardness(rules engine.Rules) int {
	switch {
	case len(rules.Piles) > 2:
		return 4
	case rules.Twist != engine.NoTwist || slices.Equal(rules.Takes, []int{1, 3, 4}):
		return 3
	case rules.Twisted() || rules.Dice != nil:
		return 2
	case rules.Pile > 12:
		return 1
	}
	return 0
}

func TestTenYearsOfPuzzlesAreWinnableOrderedAndVaried(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves ten years of puzzles")
	}
	days, sum := map[string]bool{}, sha256.New()
	var yesterday [DailyCount]string
	var seen, answers [DailyCount]map[string]int
	for place := range seen {
		seen[place], answers[place] = map[string]int{}, map[string]int{}
	}
	const length = 3653
	for i := range length {
		day := time.Date(2026, time.January, 1+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		var today [DailyCount]string
		for place, p := range Daily(day) {
			if err := p.Rules.Validate(); err != nil {
				t.Fatalf("%s: %v", day, err)
			}
			today[place] = spell(p)
			right, legal := p.Solutions(), p.Begin().Legal()
			if len(right) != 1 || len(legal) < 3 || !slices.Contains(legal, right[0]) {
				t.Fatalf("%s: %s has the answers %v among %v", day, today[place], right, legal)
			}
			if hardness(p.Rules) != place || today[place] == yesterday[place] {
				t.Fatalf("%s: %s is out of place at %d", day, today[place], place+1)
			}
			if p.PicksDie() && math.Abs(pickMargin(engine.MustPicker(p.Rules.Dice), p.Rules)-dailyLead) < 1e-6 {
				t.Fatalf("%s: another platform's rounding could drop %s", day, today[place])
			}
			seen[place][today[place]]++
			answers[place][AnswerWord(right[0])]++
		}
		if all := fmt.Sprint(today); !strings.Contains(all, "coins") || !strings.Contains(all, "bomb") {
			t.Fatalf("%s has only %s", day, all)
		}
		days[fmt.Sprint(today)], yesterday = true, today
		_, _ = fmt.Fprintln(sum, today)
	}
	if len(days) < length-length/1000 {
		t.Errorf("only %d days of %d differ", len(days), length)
	}
	for place := range seen {
		if len(seen[place]) < 20 {
			t.Errorf("place %d has only %d puzzles", place+1, len(seen[place]))
		}
		for word, count := range answers[place] {
			if count > length*2/5 {
				t.Errorf("at place %d, %s is right on %d days", place+1, word, count)
			}
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "85d3f5926f234fd4" {
		t.Errorf("the puzzles have changed, and stored answers with them: %s", got)
	}
}

func TestADatesPuzzlesNeverChange(t *testing.T) {
	for day, want := range map[string][DailyCount]string{
		"2026-12-25": {
			"coins pile 11 max 3 A3",
			"bomb pile 28 max 4 A2",
			"dice dice 4,6,8,12,20 start 14 die12",
			"coins pile 12 takes 1,3,4 A3",
			"coins pile 2,7,3 max 7 B6",
		},
		"2028-02-29": {
			"bomb pile 9 max 4 A3",
			"coins pile 13 max 3 A1",
			"bomb pile 9 takes 1,2,4 A2",
			"coins pile 17 max 3 twist nocopy A2",
			"coins pile 4,1,3,5 max 5 C3",
		},
		"1969-12-31": {
			"bomb pile 9 max 4 A3",
			"coins pile 20 max 6 A6",
			"coins pile 4,6 max 6 B2",
			"bomb pile 16 takes 1,3,4 A1",
			"bomb pile 1,5,2 max 5 B2",
		},
	} {
		for place, p := range Daily(day) {
			if got := spell(p); got != want[place] {
				t.Errorf("%s has %q at %d, want %q", day, got, place+1, want[place])
			}
		}
	}
}
