package scenes

import (
	"slices"
	"testing"

	"lastone/internal/dev/driver"
	"lastone/internal/journey"
	"lastone/internal/ui/input"
)

func (r *rig) reload(link string) *rig {
	r.Library.Flush()
	return launchOn(r.t, r.store, &driver.Host{Reloaded: r.Host.Page.Place}, link)
}

func (r *rig) wantDepth(want int) *rig {
	r.t.Helper()
	if r.Host.Page.Depth != want {
		r.t.Fatalf("%s is at depth %d, want %d", r.scene(), r.Host.Page.Depth, want)
	}
	return r
}

func TestBackDoesWhatEscDoesOnEveryScreen(t *testing.T) {
	t.Parallel()
	for _, c := range tour() {
		byKey, byBack := c.visit(t).do("Esc"), c.visit(t)
		byBack.Tick(0, input.Event{Kind: input.HistoryBack})
		if byBack.scene() != byKey.scene() {
			t.Errorf("%s: Back leads to %s, and Esc to %s", c.name, byBack.scene(), byKey.scene())
		}
	}
}

func TestOnlyTheFirstScreenOfAVisitHasNoDepth(t *testing.T) {
	t.Parallel()
	launch(t, "").wantDepth(0).do("3").wantDepth(1).do("Enter . F1").wantDepth(2).reload("").wantScene("help").
		wantDepth(2)
	launch(t, "bomb").wantDepth(0).do("F1").wantDepth(1).reload("bomb").wantDepth(1).do("Esc Esc").wantDepth(0).do("R").
		wantDepth(1)
	launch(t, "dice").wantDepth(0).do("Enter").wantDepth(1)
	launch(t, "-lesson 3").wantDepth(0).do("Esc").wantScene("journeymap").wantDepth(1)
}

func TestAReloadKeepsWhatWasTypedAndReached(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(diceForTwo + ">faces 8 Down 3 Down 'A&b=? Down Down '美咲").reload("")
	if rules := r.do("Up @start").match().Rules(); rules.Faces != 8 ||
		!slices.Equal(rules.Names, []string{"A&b=?", "Player 2", "美咲"}) {
		t.Errorf("set-up gave %+v", rules)
	}
	second, _, _ := journey.Find(2)
	fourth, _, _ := journey.Find(4)
	launch(t, "-lesson 2").do(". 1 . 3 . Enter").reload("-lesson 2").wantShown(r.say(second.Activities[1].Ask)).do("Esc").
		wantScene("journeymap")
	launch(t, "-lesson 4").do("@number-4 . @number-8").reload("-lesson 4").do("@number-12 .").
		wantShown(r.say(fourth.Activities[0].Moral))
}

func TestForwardAndASecondLink(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("L Right Right Enter")
	ahead := r.Host.Page.Place
	r.do("Esc Esc").Tick(0, input.Event{Kind: input.HistoryForward, Text: string(ahead)})
	r.wantShown("Coins 3").wantDepth(2)
	for range 2 {
		r.Tick(0, input.Event{Kind: input.Visit, Text: "https://school.example/#replay=0425AE19NK6XHSE55AMGG064N1YP6"})
		r.wantShown("Replay").reload("").wantShown("Replay")
		r.do("Esc").wantScene("menu")
	}
}

func TestALessonsTickIsKeptBeforeItsExplosion(t *testing.T) {
	t.Parallel()
	if launch(t, "-lesson 7").do(". 3 +0.5 Esc").restart("").Library.Progress().Stars["last-pebble"] == 0 {
		t.Error("the tick was lost")
	}
}

func TestAReloadKeepsThePlaceInAReplayAReviewAndRecords(t *testing.T) {
	t.Parallel()
	const (
		bomb  = "bomb -pile 9 -level perfect"
		lose  = ". 1 . 1 . 1 . "
		picks = "dice -dice 4,20 -start 3 -players A,B -rolls 2,1"
	)
	for _, c := range []struct{ link, script, scene string }{
		{bomb, lose + "P . Home Right . Right", "replay"},
		{bomb, lose + "P . Home", "replay"},
		{bomb, lose + "V . Right Right", "review.Moves"},
		{bomb, lose + "V . Right P . Home Right . V . Right", "review.Moves"},
		{bomb, lose + "Esc R . 2", "records"},
		{bomb, lose + "Esc R . Down Enter", "records.gamePage"},
		{bomb, lose + "Esc R . Down Enter V . Right", "review.Moves"},
		{picks, ". Enter . Enter . V . O", "review.Story"},
		{"dice -faces 4 -start 3 -players A,B -rolls 2,1", ". A . V", "review.Story"},
	} {
		before := launch(t, c.link).do(c.script + " .").wantScene(c.scene)
		after := before.reload(c.link).do(".").wantScene(c.scene).wantDepth(before.Host.Page.Depth)
		if after.Host.Page.Place != before.Host.Page.Place {
			t.Errorf("%s: the place %q became %q", c.script, before.Host.Page.Place, after.Host.Page.Place)
		}
	}
	launch(t, bomb).do(lose+"P . Home Right . Right .").reload(bomb).do(".").wantShown("2 of 5", "5 pebbles left")
	launch(t, bomb).do(lose + "V . Right Right .").reload(bomb).do(".").wantShown("Move 3: you took 1")
	launch(t, bomb).do(lose + "Esc R . 2").reload(bomb).do(".").wantShown("against Overlord")
}

func TestForwardDoesNotReplayADeletedGame(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 2").do(". 1 . Esc R . Down Enter P").wantScene("replay")
	ahead := r.Host.Page.Place
	r.do("Esc Delete Right Enter .").Tick(0, input.Event{Kind: input.HistoryForward, Text: string(ahead)})
	r.wantScene("records")
}
