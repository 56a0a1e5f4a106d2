package journey

import (
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/swing"
)

func eachTask(t *testing.T, check func(t *testing.T, task Task)) {
	for _, lesson := range All() {
		for _, task := range lesson.Tasks {
			t.Run(string(lesson.Slug), func(t *testing.T) { check(t, task) })
		}
	}
}

func TestEveryTaskCanBeSolved(t *testing.T) {
	eachTask(t, func(t *testing.T, task Task) {
		match := task.Begin()
		switch _, canWin := task.Rules.WinningTake(task.Rules.Pile); task.Kind {
		case Win, Watch:
			if canWin != (task.Kind == Win) || match.State().Turn != engine.You {
				t.Errorf("a forced win for the person: %v", canWin)
			}
		case Mark:
			for left := 1; left <= task.Rules.Pile; left++ {
				shown := task.Counterexample(left)
				refuted := shown.State().Winners[0] == engine.Computer
				if shown.Step(0).To != left || !refuted && !slices.Contains(task.Traps(), left) {
					t.Errorf("the counter-example for %d is wrong:\n%s", left, shown.Record())
				}
			}
		case Guess:
			chances := slices.Sorted(slices.Values(swing.Track(match).At(match.Len())))
			if lead := chances[len(chances)-1] - chances[len(chances)-2]; match.Len() != len(task.Rolls) || lead < 0.02 {
				t.Errorf("no clear leader in %.3f", chances)
			}
		}
	})
}

// The morals name these leaders and points.
func TestDiceMoralsAreTrue(t *testing.T) {
	tasks := All()[11].Tasks
	if got := []engine.Seat{tasks[0].Leader(), tasks[1].Leader(), tasks[2].Leader()}; !slices.Equal(got, []engine.Seat{0, 1, 1}) {
		t.Errorf("the leaders are %v", got)
	}
	if players := tasks[1].Begin().State().Players; players[0].Points != 4 || players[1].Points != 7 {
		t.Errorf("the second race stands at %v", players)
	}
}

func TestWordsSuitAYoungReader(t *testing.T) {
	eachTask(t, func(t *testing.T, task Task) {
		if task.Ask == "" || task.Moral == "" || task.Kind == Win && task.Tip == "" {
			t.Error("a text is missing")
		}
		ends := func(r rune) bool { return strings.ContainsRune(".!?:", r) }
		for _, sentence := range strings.FieldsFunc(task.Ask+task.Tip+task.Moral, ends) {
			words := strings.Fields(strings.ReplaceAll(sentence, ",", ""))
			if len(words) > 16 || slices.ContainsFunc(words, func(word string) bool { return len(word) > 8 }) {
				t.Errorf("too hard: %q", sentence)
			}
		}
	})
}
