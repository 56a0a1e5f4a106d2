package scenes

import (
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

func TestEnterAloneGetsIntoEachGame(t *testing.T) {
	t.Parallel()
	for script, game := range map[string]engine.Game{"": engine.Coins, "Right": engine.Dice, "Right Right": engine.Bomb} {
		if got := launch(t, "").do(script + " Enter Enter").match().Rules().Game; got != game {
			t.Errorf("%q led to %s", script, got)
		}
	}
}

func TestTalkFollowsTheGame(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -pile 6 -rolls 1,3").do(". 4 0 3 .")
	want := []string{
		"6 coins remaining", "Computer takes 1 coin", "5 coins remaining",
		"You can only take 1 to 3.", "You cannot take more than 3 coins each turn.",
		"You can only take 1 to 3.", "You need to take at least 1 coin each turn.",
		"You take 3 coins", "2 coins remaining", "Computer takes 2 coins", "The computer won, bow to your AI overlord",
	}
	talk := slices.DeleteFunc(r.Host.Said, func(line string) bool { return strings.HasPrefix(line, "Jinx says: ") })
	if !slices.Equal(talk, want) || r.Host.Sounds[len(r.Host.Sounds)-1] != sound.Lose {
		t.Errorf("said %q with sounds %v", talk, r.Host.Sounds)
	}
}

func TestNothingIsToldBeforeItIsShown(t *testing.T) {
	t.Parallel()
	launch(t, "dice -faces 8 -start 7 -players A,B -rolls 7").do(". Enter +0.5").wantHidden("ADDING").
		wantHidden("Roll: 7").
		do("+0.4").wantShown("ADDING", "7 + 7 = ?").wantHidden("New points").do(".").wantShown("A rolled 7", "= 14")
	launch(t, "bomb -pile 2").do(". 1 +2").wantHidden("BOOM").wantHidden("Winner").do(".").
		wantShown("BOOM! Computer lost, you are the winner!")
}

func TestKeysDuringAnAnimationOnlyFinishIt(t *testing.T) {
	t.Parallel()
	launch(t, "bomb").do("+0.2 2").wantMoves(0).do("2 +0.2 3").wantMoves(2).wantShown("There are 18 pebbles")
	launch(t, "dice -faces 6 -players A,B").do(". Space +0.1 Space").wantMoves(1).do("Space").wantMoves(2)
}

func TestAHeldKeyIsOneMove(t *testing.T) {
	t.Parallel()
	for _, key := range []input.Key{"3", input.KeyEnter} {
		r := launch(t, "bomb").do(". " + string(key))
		for range 100 {
			r.Tick(0.05, input.Event{Kind: input.Press, Key: key, Repeat: true})
		}
		r.wantMoves(2)
	}
}

func TestTheResultSurvivesAStrayKey(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 2").do(". 2 Space Space +0.3 N Esc").wantShown("BOOM! You lost, computer is the winner!")
	r.do("+0.3 Space").wantMoves(0)
}

func TestTheComputersMoveNeverLandsElsewhere(t *testing.T) {
	t.Parallel()
	launch(t, "bomb").do(". 3 +0.7 U .").wantMoves(0).wantHidden("Computer took")
	launch(t, "bomb").do(". 3 +0.7 N .").wantMoves(0).wantHidden("Computer took")
	launch(t, "bomb").do(". 3 +0.7 Esc 1 Enter . Esc 3 .").wantMoves(2).wantShown("18 pebbles left")
}

func TestIllegalTakeCostsNoTurn(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 2").do(". 3").wantMoves(0).wantShown("Error, not enough pebbles remaining, enter again")
	if !r.app.frame.Moving || r.Host.Sounds[len(r.Host.Sounds)-1] != sound.Refusal {
		t.Error("the button did not shake and buzz")
	}
}

func TestAutoRoll(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice -faces 1 -players Ann,Bo,Cy").do(". A +2 A")
	stopped := r.match().Len()
	r.do(".").wantMoves(stopped)
	if stopped < 2 || stopped > 4 {
		t.Errorf("two seconds of auto-roll made %d rolls", stopped)
	}
	r.do("A .").wantShown("The game was won by Ann, Bo and Cy")

	r = launch(t, "dice -faces 1000 -players A,B -seed 2").do(". A")
	r.Settle()
	if !r.match().State().Over() || r.match().Len() < 500 || r.Host.Clock > 75 {
		t.Errorf("%d rolls took %.0f seconds of the game's time", r.match().Len(), r.Host.Clock)
	}
}

func TestPointerAndTouchReachTheSameActions(t *testing.T) {
	t.Parallel()
	for _, touch := range []bool{false, true} {
		r := launchOn(t, &memstore.Store{}, &driver.Host{Screen: platform.Display{Scale: 1.5, Touch: touch}}, "")
		r.pointer(input.Tap, "game-bomb").do(". @numbers .").pointer(input.Tap, "max-more").pointer(input.Tap, "start").
			do(".").
			pointer(input.Point, "piece-4")
		if lifted := r.chosenTake(); lifted != 4 || r.shows("Esc") == touch {
			t.Errorf("touch %v: %d pieces are lifted, and the screen reads %q", touch, lifted, r.drawn())
		}
		r.pointer(input.Tap, "piece-4").do(".").wantShown("You took 4").pointer(input.Tap, "undo").wantMoves(0)
	}
}

func TestNamesAreOnlyText(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice").do(">faces 8 Down 3 Down 'Zoe\u0308👍🏽 Backspace Left M 1 Space 'x Enter 'Zoxë Enter Enter Enter")
	if rules := r.match().Rules(); rules.Faces != 8 ||
		!slices.Equal(rules.Names, []string{"Zoxë", "Zoxë (2)", "Player 3"}) || r.Library.Settings().Muted {
		t.Errorf("set-up gave %+v", rules)
	}
	r.restart("").do("2").wantShown("Zoxë (2)")
}

func TestAnInputMethodsWordIsShownButNotKept(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice").do(">name-1 'A")
	r.Tick(0, input.Event{Kind: input.Compose, Text: "mi"})
	if !slices.ContainsFunc(r.app.frame.Texts, func(box ui.TextBox) bool { return box.Shown == "Ami" }) {
		t.Error("the unfinished word is not shown")
	}
	r.Tick(0, input.Event{Kind: input.Type, Text: "美"})
	if got := r.do("'" + strings.Repeat("x", 30) + " @start").match().
		Rules().Names[0]; got != "A美"+strings.Repeat("x", 22) {
		t.Errorf("the name is %q", got)
	}
}

func TestSetupWarnsOfAnUnbeatableStart(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("1 @level-perfect").wantShown("the Overlord cannot be beaten").do("@swap").
		wantShown("you can beat it").do("@start")
	if rules := r.match().Rules(); rules.Level != engine.Perfect || rules.First != engine.You {
		t.Errorf("set-up gave %+v", rules)
	}
	launch(t, "").do("1 @numbers @pile-less 1 Enter").wantScene("setup.numbersPage").
		wantShown("Coins: choose from 2 to 60, not 1.")
}

func TestSettingsTakeEffect(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("S @mute @speed-more @speed-more Esc 3 Enter +0.04 3 +0.04").wantShown("18 pebbles left")
	if len(r.Host.Sounds) > 0 || r.do("F").Host.Full != true {
		t.Errorf("muted, it played %v; full screen is %v", r.Host.Sounds, r.Host.Full)
	}
	if s := r.restart("").Library.Settings(); !s.Muted || s.Speed != settings.Instant || !s.FullScreen {
		t.Errorf("a restart found %+v", s)
	}
}

func TestReducedMotionDropsShakeAndFlash(t *testing.T) {
	t.Parallel()
	for _, calm := range []bool{false, true} {
		r, lively := launchOn(t, &memstore.Store{}, &driver.Host{Screen: platform.Display{ReducedMotion: calm}}, "bomb -pile 2"),
			false
		r.AfterTick = func() { lively = lively || r.app.frame.Flash > 0 || r.app.frame.Shake.Len() > 0 }
		r.do(". 2 .").wantShown("BOOM!")
		if lively == calm {
			t.Errorf("reduced motion %v: flash or shake %v", calm, lively)
		}
	}
}

func TestChangingKeys(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("S @keys @key-hint U").wantShown("U is already used for “Undo”").do("U").
		wantShown("“Undo” is now H")
	r = r.restart("bomb").do(". 1 . H").wantMoves(0).do("U").wantShown("You could still win here")
	r.do("S @keys @restore Esc Esc 1 . U").wantMoves(0)
}

func TestTinyWindowsAndBack(t *testing.T) {
	t.Parallel()
	for _, c := range tour() {
		r := c.visit(t)
		for _, size := range [][2]float64{{1280, 0}, {1280, 1}, {1, 1}, {1, 720}, {40, 30}} {
			r.W, r.H = size[0], size[1]
			r.Tick(0.1)
		}
		r.showOn(device{w: 1280, h: 720})
		if faults := layoutFaults(&r.app.frame); len(faults) > 0 {
			t.Errorf("%s: %q", c.name, faults)
		}
	}
}

func TestEverySceneComesToRestAndThenAllocatesNothing(t *testing.T) {
	for _, c := range tour() {
		r := c.visit(t)
		if allocations := testing.AllocsPerRun(20, func() { r.Tick(0.016) }); !r.Host.Resting || allocations > 0 {
			t.Errorf("%s: resting %v, with %.0f allocations a tick", c.name, r.Host.Resting, allocations)
		}
	}
}

func TestBackspaceCorrectsATypedNumber(t *testing.T) {
	t.Parallel()
	if faces := launch(t, "").do("2 >faces 1 3 Backspace 2 Enter").match().Rules().Faces; faces != 12 {
		t.Errorf("the die has %d faces", faces)
	}
	launch(t, "").do("2 >faces 8 Backspace Backspace").wantScene("setup").do("Down Backspace").wantScene("menu")
}

func TestFriendsAreRememberedAcrossAGameWithTheComputer(t *testing.T) {
	t.Parallel()
	launch(t, "").do("1 @level-human >name-1 'Ann @start Esc N @level-easy Enter").restart("").do("N @level-human").
		wantShown("Ann")
}

func TestSpaceStillRollsAfterTheMousePassesOverAutoRoll(t *testing.T) {
	t.Parallel()
	launch(t, "dice -faces 6 -players A,B").do(".").pointer(input.Point, "auto").do("Space .").wantMoves(1)
}

func TestUnusualKeysKeepEverySceneWorking(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("S @keys @key-confirm PageDown @key-back 0 0 0").wantScene("menu")
	for r.W = 600; r.W < 900; r.W += 4 {
		r.Tick(0)
	}
	r.do("2").wantScene("setup").do("0").wantScene("menu")
}

func TestAPieceOutOfReachShowsThoseWithinIt(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(".").pointer(input.Tap, "piece-9").wantMoves(0).
		wantShown("Choose one of the ringed pebbles")
	if lifted := r.chosenTake(); lifted != 3 {
		t.Errorf("%d pebbles are ringed", lifted)
	}
}

func TestTheClosingSentenceIsShownOnce(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -pile 3 -first you").do(". 3 .")
	for _, screen := range []device{{w: 390, h: 844, touch: true}, {w: 1280, h: 720}} {
		r.showOn(screen)
		if times := strings.Count(strings.Join(r.drawn(), " "), "The human player won"); times != 1 {
			t.Errorf("%s shows it %d times", screen, times)
		}
	}
}
