package practice

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lastone/engine"
	"lastone/internal/linefile"
)

func coinsMiss(t *testing.T, left int) Position {
	t.Helper()
	missed, ok := Miss(engine.Rules{Game: engine.Coins, Pile: 60, Max: 3}, engine.State{Left: left})
	if !ok {
		t.Fatalf("no slip at %d", left)
	}
	return missed
}

func answerSlip(t *testing.T, r *Record, right bool, now time.Time) Question {
	t.Helper()
	q, due := r.NextSlip(now)
	if !due {
		t.Fatalf("no slip is due on %v in %q", now, r.Lines())
	}
	r.Answer(q, right, now)
	r.Answer(q, !right, now) // a second try counts for nothing
	return q
}

func TestASlipRetiresAfterRightAnswersOnTwoDays(t *testing.T) {
	t.Parallel()
	for name, second := range map[string]time.Time{"the next day": day(11), "a clock put back": day(2)} {
		var r Record
		r.Keep(coinsMiss(t, 14), day(10))
		wrong, right := answerSlip(t, &r, false, day(10)), answerSlip(t, &r, true, day(10))
		if _, due := r.NextSlip(day(10).Add(time.Hour)); due || !r.HasSlips() {
			t.Fatalf("%s: after one right answer, %q", name, r.Lines())
		}
		last := answerSlip(t, &r, true, second)
		if r.HasSlips() || right.Retires() || !last.Retires() || wrong.place == right.place || right.place == last.place {
			t.Errorf("%s: after two, %q", name, r.Lines())
		}
		r.Keep(coinsMiss(t, 17), day(1))
		if !r.HasSlips() || len(r.slips) != 1 {
			t.Errorf("%s: a like miss under a slow clock left %q", name, r.Lines())
		}
	}
}

func TestAnyMissIsOfferedOnOtherNumbersUnderItsOwnRule(t *testing.T) {
	t.Parallel()
	all := []engine.Rules{
		{Game: engine.Coins, Pile: 60, Max: 9, Twist: engine.Double}, {Game: engine.Bomb, Pile: 60, Max: 2},
		{Game: engine.Bomb, Pile: 30, Max: 5, Takes: []int{1, 2, 5}, Twist: engine.NoCopy}, engine.DefaultRules(engine.Coins),
		{Game: engine.Bomb, Pile: 15, Max: 7, Piles: []int{3, 5, 7}}, {Game: engine.Coins, Pile: 40, Max: 3, Piles: []int{15, 25}},
		withDice(100, 2, 7, 100), withDice(12, 4, 8, 12),
	}
	random := rand.New(rand.NewPCG(3, 3))
	for _, rules := range all {
		match, err := engine.NewMatch(rules, "slips")
		if err != nil {
			t.Fatal(err)
		}
		offered := 0
		for ; !match.State().Over() && match.Len() < 30; _, _ = match.Force(match.Legal()[random.IntN(len(match.Legal()))], min(len(rules.Dice), 1)) {
			missed, ok := Miss(rules, match.State())
			if !ok {
				continue
			}
			var r Record
			r.Keep(missed, day(1))
			q, due := reread(t, r).NextSlip(day(1))
			if solutions := q.Solutions(); !due || !q.SameRule(missed) || q.place == missed.place || len(solutions) == 0 || len(solutions) == len(q.Choices()) {
				t.Fatalf("%+v stands in for %+v", q.Position, missed)
			}
			offered++
		}
		if offered == 0 {
			t.Errorf("no slip under %+v", rules)
		}
	}
	if _, ok := Miss(engine.DefaultRules(engine.Dice), engine.State{Players: []engine.Player{{Points: 9}}}); ok {
		t.Error("a roll of the only die is a slip")
	}
}

func reread(t *testing.T, r Record) (read Record) {
	t.Helper()
	for _, text := range r.Lines() {
		word, value := linefile.CutWord(text)
		if understood := read.Set(linefile.Line{Word: word, Value: value}); !understood {
			t.Fatalf("cannot read %q", text)
		}
	}
	if !slices.Equal(read.Lines(), r.Lines()) {
		t.Fatalf("%q is read as %q", r.Lines(), read.Lines())
	}
	return read
}

func merged(a, b Record) Record {
	a.Merge(b)
	return a
}

func TestMergingLosesNoAnswerAndBringsNothingBack(t *testing.T) {
	t.Parallel()
	var old Record
	old.Keep(coinsMiss(t, 14), day(1))
	home, school := old, old
	answerSlip(t, &home, true, day(2))
	answerSlip(t, &school, true, day(3))
	both := merged(home, school)
	if !home.HasSlips() || both.HasSlips() || merged(both, old).HasSlips() || merged(old, both).HasSlips() {
		t.Errorf("right answers on two devices give %q", both.Lines())
	}
	school.Answer(school.Next(nil), false, day(4))
	school.Keep(coinsMiss(t, 18), day(4))
	one, other := merged(both, school), merged(school, both)
	if !slices.Equal(one.Lines(), other.Lines()) || !slices.Equal(reread(t, one).Lines(), school.Lines()) {
		t.Errorf("later misses give %q and %q", one.Lines(), other.Lines())
	}
}

func TestSlipsAreBoundedAndTheForgottenStayForgotten(t *testing.T) {
	t.Parallel()
	var r Record
	r.Keep(coinsMiss(t, 14), day(1))
	old := r
	for faces := 5; faces < 5+MostSlips; faces++ {
		rules := withDice(4, 3, faces)
		missed, _ := Miss(rules, engine.State{Players: []engine.Player{{Points: 4}}})
		r.Keep(missed, day(1))
	}
	if len(r.slips) != MostSlips || !r.slips[0].PicksDie() || !slices.Equal(merged(r, old).Lines(), r.Lines()) {
		t.Errorf("kept %q", r.Lines())
	}
}

func TestABadLineIsRefused(t *testing.T) {
	t.Parallel()
	code := coinsMiss(t, 14).code
	for _, text := range []string{
		"practice 1 1", "practice -1 0 " + code, "practice 1 1 ABC", "level last-coin 12 1", "level last-coin 1 1 mine",
		"slip x " + code + " -", "slip 1 - -", "slip 1 " + code + " ABC", "slip 1 " + code + " - 2026-13-01", "other 1 2 3",
	} {
		var r Record
		word, value := linefile.CutWord(text)
		if understood := r.Set(linefile.Line{Word: word, Value: value}); understood || !r.Empty() {
			t.Errorf("%q was taken in", text)
		}
	}
}
