package scenes

import (
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/ui/input"
)

const twoPeople = " -level human -players Mike,Joe"

func pileScreens() []screenCase {
	const lost, playOut = "coins -pile 2,3 -level perfect -first you", ". Down 3 ."
	return []screenCase{
		{"piles", "play", "coins -pile 5,7,7 -level mimi -first you", ". 2 . Down Right"},
		{"piles-least", "play", "bomb -pile 1,1", ""},
		{"piles-uneven", "play", "coins -pile 57,1,1,1 -twist double -first you", ". H H"},
		{"piles-powers", "play", "coins -pile 3,5,7 -max 9 -first you", ". H H"},
		stopCase("piles-bundling", func(a journey.Activity) bool {
			return a.Kind == journey.Handle && a.Rules.Pile == 15 &&
				a.Rules.Piles != nil
		}, "2 . 1 . 4"),
		stopCase("piles-joining", func(a journey.Activity) bool { return a.Kind == journey.Handle && len(a.Rules.Piles) == 4 },
			"2 . 2 . 1 . 4 . 4 . 1"),
		stopCase("piles-bundles", func(a journey.Activity) bool {
			return a.Kind == journey.Win && a.Rules.Pile == 21 &&
				a.Rules.Piles != nil
		}, ""),
		{"piles-even", "play", "coins -pile 6,11 -first you", ". H H"},
		{"piles-box", "play", "bomb -pile 3,5,7 -twist nocopy" + twoPeople, ". 2 . Down"},
		{"piles-box-largest", "play", "bomb -pile 15,15,15,15 -max 9", ". H H"},
		{"piles-box-uneven", "play", "bomb -pile 57,1,1,1 -takes 1,3,4", ". Down 3"},
		{"piles-result", "play", "bomb -pile 2,1" + twoPeople, ". 2 . 1 ."},
		{"piles-review", "review.Moves", lost, playOut + " V H"},
		{"piles-help", "help", "bomb -pile 3,5,7 -twist double -takes 1,3,4", ". F1"},
		{"twist-traps", "play", "coins -pile 20 -twist double" + twoPeople, ". 2 . H H"},
		{"twist-box-traps", "play", "bomb -takes 1,3,4", ". H H"},
	}
}

func (r *rig) wantPiles(want ...int) *rig {
	r.t.Helper()
	if got := r.match().State().Piles; !slices.Equal(got, want) {
		r.t.Fatalf("the piles are %v, want %v", got, want)
	}
	return r
}

func (r *rig) wantFocus(label string) *rig {
	r.t.Helper()
	if n := r.app.frame.Focused(); n.Label != label || n.Disabled {
		r.t.Fatalf("the focus is on %+v, want %q", n.Description, label)
	}
	return r
}

func TestUpAndDownChooseAPileThatIsNotEmpty(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -pile 3,2,5 -first you"+twoPeople).do(".").wantShown("Choose a pile", "from one pile")
	r.do("Right Down").wantFocus("Take 2 from pile B, which has 2").do("Enter .").wantPiles(3, 0, 5)
	r.wantShown("Mike takes 2 coins from B", "Piles of 3, 0 and 5 remaining").wantFocus("Take 2 from pile C, which has 5")
	r.do("Up").wantFocus("Take 2 from pile A, which has 3").do("Up 3 .").wantPiles(3, 0, 2)
	r.wantFocus("Take 2 from pile C, which has 2").do("3").wantShown("Pile C has only 2.").do("U .").wantPiles(3, 0, 5)
	r.restart("coins").wantPiles(3, 0, 5)

	shared := launch(t, "")
	shared.Tick(0, input.Event{Kind: input.Open, Text: r.match().Code()})
	shared.do(".").wantShown("Piles of 3, 0 and 5 remaining")
}

func TestPilesByPointerAndScreenReader(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 3,4,5"+twoPeople).do(".")
	r.pointer(input.Point, "piece-102").wantFocus("Take 2 from pile B, which has 4")
	r.pointer(input.Tap, "piece-102").do(".").wantPiles(3, 2, 5)
	r.pointer(input.Tap, "piece-205").do(".").wantMoves(1).wantFocus("Take 3 from pile C, which has 5")
	r.pointer(input.Tap, "piece-201").do(".").wantPiles(3, 2, 4)
	r.do("@pile-1 .").pointer(input.Point, "piece-201").wantFocus("Take 1 from pile A, which has 3")
	if n := r.app.frame.Find("pile-1"); n.Label != "Pile A: 3 pebbles" || !n.On || r.app.frame.Find("pile-2").On {
		t.Errorf("the first pile is %+v", n.Description)
	}
}

func TestPressingAPieceTakesItFromAnyPile(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -pile 3,4,5"+twoPeople).do(".")
	click := func(element, on input.ID) *rig { // in a browser, a piece lies on its tray's element
		at := r.app.frame.Find(on).Rect.Centre().Mul(r.app.frame.Scale)
		if on != element {
			at.X += 4 // no hand is exact
		}
		r.Tick(0, input.Event{Kind: input.Activate, ID: element, X: at.X, Y: at.Y})
		return r.do(".")
	}
	click("pile-1", "piece-1").wantPiles(2, 4, 5)
	click("pile-2", "piece-103").wantPiles(2, 1, 5)
	click("pile-3", "pile-3").wantPiles(2, 1, 5).wantFocus("Take 1 from pile C, which has 5") // as a screen reader does
	r.pointer(input.Tap, "piece-2").do(".").wantPiles(0, 1, 5)
}

func TestAForbiddenTakeSaysWhy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ args, before, take, why string }{
		{"coins -twist nocopy", "2", "2", "No copying! They just took 2."},
		{"bomb -twist double", "1", "3", "They took 1, so you can take 2 at most."},
		{"coins -pile 4 -twist double", "", "4", "You cannot take them all on the first turn."},
		{"coins -pile 6 -takes 1,3,4", "4", "3", "There are only 2 left."},
	} {
		for _, try := range []input.ID{"", "take-", "piece-"} {
			r := launch(t, c.args+twoPeople).do(". " + c.before + " .")
			moves := r.match().Len()
			if try == "" {
				r.do(c.take)
			} else if id := try + input.ID(c.take); r.app.frame.Find(id) != nil {
				r.pointer(input.Tap, id)
			} else {
				continue // the pile has no such piece
			}
			r.do(".").wantShown(c.why).wantMoves(moves)
			if !r.app.frame.Find(input.ID("take-"+c.take)).Disabled || r.app.frame.Focused().Disabled {
				t.Errorf("%s, %s: the take is not marked, or has the focus", c.args, try)
			}
		}
	}
}

func TestOnlyAllowedTakesAreButtons(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -takes 1,3,4 -first you").do(". Right").wantFocus("Take three").wantHidden("Take two")
	r.do("2").wantShown("You can only take 1, 3 or 4.").wantMoves(0)
}

func TestALiftedTwistIsAnnounced(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -pile 3 -twist nocopy -first you"+twoPeople).do(". 2 .").wantHidden("copying is allowed")
	r.do("U . 1 .").wantHidden("copying is allowed")
	launch(t, "coins -pile 2 -twist nocopy"+twoPeople).do(". 1 .").wantShown("so copying is allowed").do("1 .").
		wantMoves(2)
}

func TestHintsShowTheRulesOwnPattern(t *testing.T) {
	t.Parallel()
	for args, want := range map[string][2]string{
		"coins -pile 17 -takes 1,3,4": {"traps are 16, 14 and 9.", "Take 1. That leaves 16,"},
		"coins -pile 4,7 -max 9":      {"Compare the two piles.", "Take 3 from B. That leaves 4 and 4,"},
		"coins -pile 3,5,7 -max 9":    {"fours, twos and ones", "2 other takes win too."},
		"bomb -pile 1,1,3":            {"odd number of ones", "Take 2 from C."},
	} {
		launch(t, args+" -first you").do(". H H").wantShown(want[0]).do("H").wantShown(want[1]).wantHidden("add up")
	}
}

func TestPilesAreReviewedReplayedAndRetried(t *testing.T) {
	t.Parallel()
	finished := func() *rig { return launch(t, "coins -pile 2,3 -level perfect -first you").do(". Down 3 .") }
	finished().do("P End .").wantScene("replay").wantShown("Computer takes 2 coins from A")
	r := finished().do("V").wantShown("you took 3 from B. You could still win here").do("H").wantShown("Take 1 from B.")
	r.do("@retry .").wantPiles(2, 3)
	r = finished().do("V Right").wantShown("Computer took 2 from A, leaving 0 and 0. That was a winning").do("@retry .").
		wantPiles(2, 0)
	if state := r.do("2 .").match().State(); !slices.Equal(state.Winners, []engine.Seat{engine.You}) {
		t.Errorf("in the computer's place, the winners are %v", state.Winners)
	}
}

func TestEveryComputersRuleIsToldWithoutTheClassicsTraps(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"coins -level easy":    "the largest take that still lets you win",
		"coins -level normal":  "an allowed take by chance",
		"bomb -level normal":   "add up to 4. It takes the nearest it may, from the largest pile.",
		"coins -level gobble":  "wants the most it may take",
		"bomb -level mimi":     "wants what you just took",
		"coins -level tick":    "wants 1, 2, 3 in turn",
		"coins -level tricky":  "by chance until 1 or fewer are left",
		"coins -level perfect": "a winning take if there is one",
	} {
		launch(t, args+" -pile 1,1 -first you").do(". 1 . V @rule").wantShown(want).wantHidden("leaves a trap")
	}
}

func TestEchoPrintsWhatIsShown(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ args, script, line string }{
		{"bomb -pile 4", "H", "You could still win here. Can you see how?"},
		{"bomb -pile 5", "H", "This is a tricky spot. You can only win if they slip up."},
		{"bomb", "7", "Error, out of allowable range, enter number 1-3"},
		{"bomb -pile 2", "3", "Error, not enough pebbles remaining, enter again"},
		{"bomb -pile 4", "1 . 1 . V", "The turning point was move 1: with 4 left, you took 1. You could still win here!"},
		{"bomb -pile 4", "1 . 1 . V Right", "Move 2: Computer took 2, leaving 1. That was a winning take!"},
		{"bomb -pile 5", "1 . 1 . V", "You were in a trap from the start, and never got a chance to win."},
		{"-lesson 1", "1 .", "Not this time. " + lang.English().Say(journey.Stops()[0].Activities[0].Tip)},
	} {
		var echo strings.Builder
		prepare(t, &memstore.Store{}, &driver.Host{}, c.args, &echo).do(". " + c.script).wantShown(c.line)
		if !strings.Contains(echo.String(), c.line+"\n") {
			t.Errorf("%s, %s printed %q", c.args, c.script, echo.String())
		}
	}
}

func TestARefusalHasAKindHeadline(t *testing.T) {
	t.Parallel()
	launch(t, "bomb").do(". 7").wantShown("You can only take 1 to 3.")
	launch(t, "bomb -pile 2").do(". 3").wantShown("There are only 2 left.")
}

func TestTheClassicBombCrossesOutWhatIsNotThere(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 2").do(".")
	if !r.app.frame.Find("take-3").Disabled || r.app.frame.Find("take-2").Disabled {
		t.Error("with 2 pebbles, Take 3 alone should look forbidden")
	}
	if launch(t, "coins -pile 2 -first you").do(".").app.frame.Find("take-3").Disabled {
		t.Error("in coins, 3 takes what is left")
	}
}
