package scenes

import (
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/scenes/internal/screen"
)

// missedDistances stands in for the keeper of slips, and notes how far from the end each one was.
type missedDistances []int

func (m *missedDistances) Missed(rules engine.Rules, state engine.State) {
	*m = append(*m, rules.Distance(state))
}

func (r *rig) wantMissed(script string, want ...int) *rig {
	r.t.Helper()
	var got missedDistances
	r.app.shell.Slips = &got
	r.do(script)
	if !slices.Equal(got, want) {
		r.t.Errorf("%q missed at %v, want %v", script, got, want)
	}
	return r
}

func TestAMissedDailyPuzzleIsASlipOnce(t *testing.T) {
	t.Parallel()
	launch(t, "-daily").wantMissed(dailyScript(5), 28).wantMissed("Enter . 2 . Enter .")
}

func TestAStopsWrongMovesAreSlips(t *testing.T) {
	t.Parallel()
	game := journey.Activity{Rules: coinsFrom(10)}
	openActivity(t, game).wantMissed("2 .")
	openActivity(t, game).wantMissed("1 .", 10).wantMissed("1 . 1 .")
	game.Kind = journey.Watch
	openActivity(t, game).wantMissed("1 .")

	dice := journey.Daily(string(testDay))[2].Rules
	openActivity(t, journey.Activity{Kind: journey.Pick, Rules: dice}).wantMissed("@die-4 .", 14)
	openActivity(t, journey.Activity{Kind: journey.Pick, Rules: dice}).wantMissed("@die-12 .")

	habit := journey.Activity{Rules: coinsFrom(9)}
	habit.Rules.Level = engine.Gobble
	openActivity(t, habit).wantMissed("3 . 3 .") // it leaves the solver's line, and wins
	openActivity(t, habit).wantMissed("1 .").wantMissed("2 .", 5)

	launch(t, "-lesson 2").wantMissed(". 2 .", 5).reload("").wantMissed(".")
}

func TestOnlyAPupilsOwnStopsGiveSlips(t *testing.T) {
	t.Parallel()
	const wrong = "@stop-2 . 2 . Esc ."
	inBrowser(t).giveName("Kim").wantMissed(wrong, 5)
	inBrowser(t).giveNames("Joe", "Ann").wantMissed(wrong)
	r := launch(t, "")
	r.app.navigator.Task(coinsTask())
	r.do(".").giveName("Test").wantMissed(wrong)
}

func TestAGameAgainstARobotGivesOneSlipThatCouldBeKnown(t *testing.T) {
	t.Parallel()
	const perfect = "coins -level perfect -first you -pile "
	launch(t, perfect+"7").wantMissed(". 1 .").wantMissed("1 .", 7).reload("").wantMissed(".")
	launch(t, perfect+"7").wantMissed(". 3 . 3 .")
	launch(t, perfect+"11").wantMissed(". 1 . 1 . 1 .")

	r := launch(t, perfect+"11")
	r.Library.ChangeProgress(func(p *progress.Progress) { p.Award("beat-perfect", 1) })
	r.wantMissed(". 1 . 1 . 1 .", 11)

	launch(t, "coins -level human -players Ann,Bo -pile 5").wantMissed(". 2 . 3 .")
	launch(t, perfect+"7").do(". 1 . 1 .").wantMissed("@replay . Esc . @review . Esc .")

	r = launch(t, "")
	match, _ := engine.NewMatch(coinsFrom(7), "lent")
	r.app.navigator.Replay(match, library.Origin{Borrowed: true}, screen.FromTheDeal)
	r.wantMissed(". @branch . 1 . 1 .").wantMoves(4)
}

func TestAnotherPlayersGameGivesNoSlip(t *testing.T) {
	t.Parallel()
	for seated, want := range [][]int{{7}, nil} {
		r := inBrowser(t).giveName("Kim").do("@another").giveName("Joe").restart("")
		players := r.Library.Players()
		r.Library.Choose(players[0].ID)
		r.do(".")
		origin := library.Origin{Seated: progress.Seating{players[seated].ID}}
		r.app.navigator.starter.BeginSeated(coinsFrom(7), origin, engine.Notes{})
		r.wantMissed(". 1 . 1 .", want...).wantMoves(4)
	}
}

func TestPartiesChecksAndTheFrontOfTheRoomGiveNoSlips(t *testing.T) {
	t.Parallel()
	// Gobble goes out, and then Ann passes over a sure win against Overlord.
	party := launch(t, "bomb -players Ann -robots gobble,overlord -pile 2 -rolls 9").wantMissed(". 1 . 1 . 1 . 1 .")
	party.wantShown("Overlord wins!")

	launch(t, "coins -pile 7 -level perfect -first you -front robot").wantMissed(". 9 Enter . 9 Enter .").wantLeft(0)
	launch(t, "-lesson 2 -front robot").wantMissed(". Right 9 Enter .").wantScene("front")

	var got missedDistances
	r := inBrowser(t).giveName("Joe").tryBothStops().do("@check")
	r.app.shell.Slips = &got
	if checks := r.answerTheCheck(false).work().Checks; len(checks) == 0 || len(got) > 0 {
		t.Errorf("%d checks missed at %v", len(checks), got)
	}
}
