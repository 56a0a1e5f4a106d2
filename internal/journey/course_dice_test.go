package journey

import (
	"slices"
	"testing"

	"lastone/engine"
)

func TestTheLeadersOfTheDiceStopsAreClear(t *testing.T) {
	const fox, owl, elk = 0, 1, 2
	var leaders []int
	races := slices.Concat(tasksOfStop(12)[1:], tasksOfStop(16))
	for _, activity := range races {
		alone := oddsOf(activity.Begin()).Alone
		leaders = append(leaders, slices.Index(alone, slices.Max(alone)))
		slices.Sort(alone)
		if alone[len(alone)-1]-alone[len(alone)-2] < clearLead || alone[0] < 0.05 {
			t.Errorf("after %v the chances are %.2f", activity.Rolls, alone)
		}
	}
	if !slices.Equal(leaders, []int{fox, owl, owl, owl, elk}) {
		t.Errorf("the leaders are %v", leaders)
	}
	if lots := slices.Min(oddsOf(races[2].Begin()).Alone); lots < 0.2 {
		t.Errorf("the last wins only %.2f", lots)
	}
	if thrown := races[4].Begin(); !thrown.Step(3).Added() || Leader(thrown.Fork(3)) != thrown.Step(3).Seat {
		t.Error("the leader is not thrown back")
	}
}

func TestTheFastestDiceAreThoseThatTheMoralsPraise(t *testing.T) {
	for number, want := range map[int][]int{17: {20, 4, 20}, 18: {12}, 19: {6, 20}, 20: {12, 12}} {
		for i, activity := range slices.DeleteFunc(tasksOfStop(number), func(a Activity) bool { return a.Kind == Handle }) {
			if got := engine.MustPicker(activity.Rules.Dice).Fastest(activity.Rules.Start); got != want[i] {
				t.Errorf("stop %d: the fastest on %d is the d%d", number, activity.Rules.Start, got)
			}
		}
	}
}

func TestADieThatNearlyTiesIsRight(t *testing.T) {
	for faces, wrong := range map[int]bool{4: true, 6: true, 8: false, 12: false, 20: true} {
		attempt := NewAttempt(Activity{Kind: Race, Rules: allDice(10)}, fixedSeed)
		attempt.Give(Answer{Kind: Play, Move: engine.Move{Die: faces}})
		if attempt.Verdict.Wrong != wrong {
			t.Errorf("the d%d on 10: wrong is %v", faces, attempt.Verdict.Wrong)
		}
	}
}
