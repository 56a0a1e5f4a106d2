package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/review"
)

// doubleTap taps a control, and then the same spot again.
func (r *rig) doubleTap(id input.ID) *rig {
	r.t.Helper()
	at := r.app.frame.Find(id).Rect.Centre().Mul(r.app.frame.Scale)
	for range 2 {
		r.Tick(0, input.Event{Kind: input.Tap, X: at.X, Y: at.Y})
		r.Wait(0.15)
	}
	return r
}

// page is what a screen reader would find, but for what differs between two runs.
func (r *rig) page() (labels []string) {
	r.written()
	for _, n := range r.app.frame.Nodes {
		if !strings.HasPrefix(string(n.ID), "entry-") && n.Role != ui.RoleText && n.Role != "" {
			labels = append(labels, n.Label+n.Value)
		}
	}
	return append(labels, r.scene(), fmt.Sprint(len(r.app.shell.Layers()), len(r.Host.Said)))
}

func TestASecondTapNeverLandsOnAnotherScreen(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it visits each screen again for every button")
	}
	seen := map[string]bool{}
	for _, c := range tour() {
		if !strings.HasSuffix(c.name, "result") && seen[c.scene] {
			continue
		}
		seen[c.scene] = true
		for _, n := range slices.Clone(c.visit(t).app.frame.Nodes) {
			if n.Role != ui.RoleButton || n.Rect.Empty() || strings.HasPrefix(string(n.ID), "entry-") || n.Scrolls {
				continue
			}
			once := c.visit(t)
			before := once.app.shell.State()
			once.pointer(input.Tap, n.ID).do("+0.3")
			if once.app.shell.State() == before || n.ID == "again" {
				continue // the screen stays, or the new one has luck of its own
			}
			if twice := c.visit(t).doubleTap(n.ID); !slices.Equal(twice.page(), once.page()) {
				t.Errorf("%s: %s tapped twice gives\n%q, not\n%q", c.name, n.ID, twice.page(), once.page())
			}
		}
	}
}

func TestExtraPressesLeaveWhatHasAppearedAlone(t *testing.T) {
	t.Parallel()
	const lost = ". 1 . 1 . 1 ."
	launch(t, "bomb").do(". F1 .").doubleTap("back").do(".").wantMoves(0)
	launch(t, "bomb").do(". F1 . Enter +0.2 Enter +0.2 Enter .").wantMoves(0).do("Enter").wantMoves(2)
	launch(t, "bomb -pile 8 -level perfect").do(lost).doubleTap("review").wantScene("review.Moves").wantHidden("leaving")
	launch(t, "bomb -pile 8 -level perfect").do(lost + " Right Enter +0.2 Enter").wantScene("review.Moves")
	launch(t, "bomb -pile 8 -level perfect").do(lost + " V . Enter +0.2 Enter .").wantMoves(0)
	for _, r := range []*rig{
		launch(t, "-lesson 16").do("1 .").doubleTap("next").do("."), launch(t, "-lesson 16").do("1 . Enter +0.2 Enter ."),
	} {
		if run := r.stopScreen().Run; run.Index != 1 || len(run.Answers) != 2 {
			t.Errorf("a double press gave %v", run.Answers)
		}
	}
	launch(t, "").do("Enter Enter Enter . ").wantMoves(1)
	launch(t, "").do("S @keys @key-hint Esc . Enter +0.1 Enter").wantShown("Press a key").wantHidden("already used")
}

func TestSteadyTappingPlaysOnButStopsAtAResultOrAnotherPersonsTurn(t *testing.T) {
	t.Parallel()
	launch(t, "dice -faces 1 -start 3 -players A,B").do(". " + strings.Repeat("Space +0.33 ", 30)).
		wantShown("The game was won").
		do("+0.5 Space").wantMoves(0)
	launch(t, "bomb").do(". 1 +0.33 1 +0.33 1").wantMoves(4)
	launch(t, "bomb").do(". 1 +0.12 1 +0.12 1 .").wantMoves(2)
	launch(t, "bomb -level human").do(". " + strings.Repeat("1 +0.33 ", 9)).wantMoves(1).do("2").wantMoves(2)
	launch(t, "bomb").do(". 1 . 1 . U U").wantMoves(0).do("F1 Esc Esc").wantScene("menu")
}

func TestASlowFrameDoesNotEndABurst(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". F1 . Enter")
	r.Tick(0.8, input.Event{Kind: input.Press, Key: input.KeyEnter})
	r.wantMoves(0)
}

func TestTapsAreTimedByWhenTheyWereMade(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		frames    int     // of a second each, before the second tap arrives
		gap       float64 // between the making of the taps; 0 if the host cannot tell
		wantMoves int
	}{
		"a double tap that arrives late":  {9, 0.15, 0},
		"again, before anything is shown": {9, 0.8, 0},
		"a tap that was meant":            {3, 2.5, 2},
		"a window's late second click":    {3, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := launch(t, "")
			r.Library.ChangeSettings(func(s *settings.Settings) { s.Speed = settings.Instant })
			r.do("3 .").showOn(device{w: 390, h: 844, touch: true})
			at := r.app.frame.Find("start").Rect.Centre().Mul(r.app.frame.Scale)
			tap := input.Event{Kind: input.Tap, X: at.X, Y: at.Y}
			if c.gap > 0 {
				tap.Made = r.Host.Clock
			}
			r.Tick(0, tap)
			for range c.frames {
				r.Tick(1)
			}
			tap.Made += c.gap
			r.Tick(0, tap)
			r.do(".").wantMoves(c.wantMoves)
		})
	}
}

func TestANumberOutOfRangeIsNeverAnotherNumber(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("1 @numbers @pile-less @pile-more 6 5").wantShown("Coins: choose from 2 to 60, not 65.").
		do("Enter").
		wantScene("setup.numbersPage")
	if pile := r.do("Enter").match().Rules().Pile; pile != 21 {
		t.Errorf("the pile is %d", pile)
	}
	r = launch(t, "").do("2 . >faces 2 0 0 5").wantShown("choose from 1 to 1000, not 2005.")
	if faces := r.do("Backspace Enter").match().Rules().Faces; faces != 200 {
		t.Errorf("the die has %d faces", faces)
	}
	launch(t, "-lesson 4").do("1 5").wantShown("The numbers go from 1 to 13, not to 15.")
	r = launch(t, "dice").do("@faces-enter")
	if !r.app.frame.Focused().Numeric {
		t.Error("the field asks for no number pad")
	}
}

func TestANameTooLongIsTold(t *testing.T) {
	t.Parallel()
	for _, kind := range []input.Kind{input.Type, input.Fill} {
		r := launch(t, "dice").do(">name-1")
		r.Tick(0, input.Event{Kind: kind, ID: "name-1", Text: strings.Repeat("n", 25)})
		r.wantShown("There is room for 24 characters here.")
	}
}

func TestAPastedMessageKeepsItsCode(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("R C")
	r.Tick(0, input.Event{Kind: input.Type, Text: "Look\n0425AE19NK6XHSE55AMGG064N1YP6\nbye\n"})
	r.do("Enter").wantShown("Replay")
}

func TestSingleKeyShortcutsCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". S @shortcuts Esc 2 0 H N M").wantMoves(0).wantHidden("still win").
		wantHidden("tricky spot").wantHidden("Error")
	if slices.Contains(r.drawn(), "H") || r.Library.Settings().Muted {
		t.Errorf("the screen reads %q", r.drawn())
	}
	r.do("Right Enter .").wantShown("You took 2").do("F1").wantScene("help")
}

func TestKeepingTheOldKeyKeepsItsSecond(t *testing.T) {
	t.Parallel()
	launch(t, "").do("S @keys @key-back Esc").wantShown("“Back” is now Esc or Backspace.")
}

func TestAHiddenWindowIsSilentAndAtRest(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice -faces 1 -players A,B").do(". A +1")
	r.Host.Unseen, r.Host.Sounds = true, nil
	rolls := r.match().Len()
	r.do("+5").wantMoves(rolls)
	if len(r.Host.Sounds) > 0 || !r.Host.Resting {
		t.Errorf("it played %v, and resting is %v", r.Host.Sounds, r.Host.Resting)
	}
	r.Host.Unseen = false
	r.do("+1 .").wantShown("The game was won")
}

func TestTheReviewsMovesPageUnderAMouse(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 40 -level human").do(". " + strings.Repeat("1 . ", 40) + "V Left*40")
	move := r.app.shell.Top().(*review.Moves).Shown
	r.pointer(input.Point, "later").pointer(input.Tap, "later")
	page, strip := move(), r.app.frame.Find("moves").Rect
	for range 10 { // a drag that rests on the page's last move
		r.Tick(0.02, input.Event{Kind: input.Point, X: strip.Right() - 5, Y: strip.Centre().Y, Held: true})
	}
	if page < 10 || move() != 2*page-1 {
		t.Errorf("the second page begins at move %d, and the drag ended on %d", page, move())
	}
}

func TestALesserActionWorksAsSoonAsAQuestionIsSeen(t *testing.T) {
	t.Parallel()
	launch(t, "").do("D +0.2").pointer(input.Tap, "practice").wantScene("practice")
	launch(t, "").do("D +0.2 Esc").wantScene("menu")
}
