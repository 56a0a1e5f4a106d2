package journey

import (
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/lang"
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
		match := task.Begin(lang.English())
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
			table, _ := engine.NewOddsTable(engine.Die{Faces: task.Rules.Faces})
			odds, _ := table.Odds(match.State())
			chances := slices.Sorted(slices.Values(odds.Win))
			if lead := chances[len(chances)-1] - chances[len(chances)-2]; match.Len() != len(task.Rolls) || lead < 0.02 {
				t.Errorf("no clear leader in %.3f", chances)
			}
		}
	})
}

// The morals name these leaders and points.
func TestDiceMoralsAreTrue(t *testing.T) {
	tasks := All()[11].Tasks
	leader := func(i int) engine.Seat { return Leader(tasks[i].Begin(lang.English())) }
	if got := []engine.Seat{leader(0), leader(1), leader(2)}; !slices.Equal(got, []engine.Seat{0, 1, 1}) {
		t.Errorf("the leaders are %v", got)
	}
	if players := tasks[1].Begin(lang.English()).State().Players; players[0].Points != 4 || players[1].Points != 7 {
		t.Errorf("the second race stands at %v", players)
	}
}

func TestWordsSuitAYoungReader(t *testing.T) {
	eachTask(t, func(t *testing.T, task Task) {
		if task.Ask.Empty() || task.Moral.Empty() || task.Kind == Win && task.Tip.Empty() {
			t.Error("a text is missing")
		}
		ends := func(r rune) bool { return strings.ContainsRune(".!?:", r) }
		for _, sentence := range strings.FieldsFunc(lang.English().Say(lang.Sentences(task.Ask, task.Tip, task.Moral)),
			ends) {
			words := strings.Fields(strings.ReplaceAll(sentence, ",", ""))
			if len(words) > 16 || slices.ContainsFunc(words, func(word string) bool { return len(word) > 8 }) {
				t.Errorf("too hard: %q", sentence)
			}
		}
	})
}
