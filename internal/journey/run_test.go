package journey_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/answerkey"
	"lastone/internal/journey"
)

// A child picks one of the answers on offer. Its turn counts its answers so far.
type child func(offered []journey.Answer, turn int, random *rand.Rand) journey.Answer

func atRandom(offered []journey.Answer, _ int, random *rand.Rand) journey.Answer {
	return offered[random.IntN(len(offered))]
}

func theMost(offered []journey.Answer, _ int, _ *rand.Rand) journey.Answer {
	size := func(a journey.Answer) int { return a.Number + a.Move.Take + a.Move.Die }
	return slices.MaxFunc(offered, func(a, b journey.Answer) int { return size(a) - size(b) })
}

// onOffer leaves out hints and undo, and the numbers that were marked already.
func onOffer(run *journey.Run) (offered []journey.Answer) {
	a := run.Attempt
	if a.AwaitsMove() {
		for _, move := range a.Match.Legal() {
			offered = append(offered, journey.Answer{Kind: journey.Play, Move: move})
		}
	}
	for _, n := range a.Numbers() {
		if a.Activity.Kind != journey.Mark || !slices.Contains(a.Chosen, n) {
			offered = append(offered, journey.Answer{Kind: journey.Choose, Number: n})
		}
	}
	return offered
}

// playWhile has a child go on, and take up any dare.
func playWhile(run *journey.Run, c child, random *rand.Rand, goesOn func() bool) {
	for turn := 0; goesOn() && (!run.Finished() || run.CanTryFresh()); {
		if offered := onOffer(run); offered != nil {
			run.Give(c(offered, turn, random))
			turn++
		} else if !run.Give(journey.Answer{Kind: journey.TryFresh}) {
			run.Give(answerkey.Answer(run)) // the only way on
		}
	}
}

func everyStop() (stops []journey.Stop) {
	for _, island := range journey.Islands() {
		stops = append(stops, island.Stops...)
	}
	return stops
}

func TestKnowingEarnsThreeStarsWhateverTheLuck(t *testing.T) {
	for _, stop := range everyStop() {
		for seed := range uint64(3) {
			run := journey.NewRun(stop, seed)
			knows := func([]journey.Answer, int, *rand.Rand) journey.Answer { return answerkey.Answer(run) }
			playWhile(run, knows, nil, func() bool { return run.Slips().None() && len(run.Answers) < 1000 })
			if run.Stars != journey.MostStars {
				t.Errorf("%s, seed %d: %d stars after %v", stop.Slug, seed, run.Stars, run.Answers)
			}
		}
	}
}

func TestALogGivesTheSameRunAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	verbs := []journey.AnswerKind{journey.Hint, journey.Undo, journey.Again, journey.Next, journey.Prove, journey.TryFresh, 'x'}
	for _, stop := range everyStop() {
		run, again := journey.NewRun(stop, 7), journey.NewRun(stop, 7)
		for range 80 {
			stars, wild := run.Stars, engine.Move{Pile: random.IntN(7) - 1, Take: random.IntN(12) - 1}
			run.Give(atRandom(append(onOffer(run), journey.Answer{Kind: verbs[random.IntN(len(verbs))]},
				journey.Answer{Kind: journey.Play, Move: wild}, journey.Answer{Kind: journey.Choose, Number: wild.Take},
			), 0, random))
			if run.Stars < stars {
				t.Fatalf("%s took a star away", stop.Slug)
			}
		}
		for _, answer := range run.Answers {
			parsed, _ := journey.ParseAnswer(answer.String())
			again.Give(parsed)
		}
		if !slices.Equal(again.Answers, run.Answers) || again.Slips() != run.Slips() || again.Stars != run.Stars ||
			again.Attempt.Match.Record() != run.Attempt.Match.Record() {
			t.Errorf("%s went otherwise on %v", stop.Slug, run.Answers)
		}
	}
	for _, word := range []string{"", "p1", "c", "c1x", "h2", "p1.2.3.4"} {
		if answer, ok := journey.ParseAnswer(word); ok {
			t.Errorf("%q was read as %v", word, answer)
		}
	}
}

func TestALostDuelStartsAgainWithOtherGames(t *testing.T) {
	stop, _, _ := journey.Find(13)
	run := journey.NewRun(stop, 1)
	for run.Index == 0 {
		run.Give(answerkey.Answer(run))
	}
	if run.Give(journey.Answer{Kind: journey.Again}) {
		t.Error("other starts were drawn for nothing")
	}
	first := run.Activities
	playWhile(run, theMost, nil, func() bool { return run.Attempt.Outcome == journey.Open && !run.CanUndo() })
	run.Give(journey.Answer{Kind: journey.Again})
	samePile := func(a, b journey.Activity) bool { return a.Rules.Pile == b.Rules.Pile }
	if run.Index != 0 || run.Slips() != (journey.Slips{Wrong: 1}) || slices.EqualFunc(first, run.Activities, samePile) {
		t.Errorf("it is at game %d, with %+v", run.Index+1, run.Slips())
	}
}

func TestAPupilsRuleIsProvedOrBeaten(t *testing.T) {
	for _, c := range []struct {
		rules   engine.Rules
		replies []int
		lines   int
	}{
		{engine.Rules{Game: engine.Coins, Pile: 12, Max: 3}, []int{3, 2, 1}, 27},
		{engine.Rules{Game: engine.Coins, Pile: 13, Max: 3}, []int{3, 2, 1}, 0},
		{engine.Rules{Game: engine.Coins, Pile: 12, Max: 3}, []int{3, 2, 2}, 0},
		{engine.Rules{Game: engine.Bomb, Pile: 9, Max: 3}, []int{3, 2, 1}, 9},
		{engine.Rules{Game: engine.Coins, Pile: 8, Max: 3, Twist: engine.NoCopy}, []int{3, 2, 1}, 0},
		{engine.Rules{Game: engine.Coins, Pile: 4, Piles: []int{2, 2}, Max: 2}, []int{1, 2}, 6},
	} {
		a := journey.NewAttempt(journey.Activity{Kind: journey.Teach, Rules: c.rules}, "")
		for _, reply := range c.replies {
			a.Give(journey.Answer{Kind: journey.Choose, Number: reply})
		}
		a.Give(journey.Answer{Kind: journey.Prove})
		beaten := a.Outcome == journey.Failed && a.Match.Len() > 0 && a.Slips.Wrong == 1 &&
			!slices.Contains(a.Match.State().Winners, journey.PupilSeat)
		if a.Lines != c.lines || beaten != (c.lines == 0) {
			t.Errorf("%v proved %d lines, want %d, in\n%s", c.replies, a.Lines, c.lines, a.Match.Record())
		}
	}
}
