package scenes

import (
	"fmt"
	"slices"
	"testing"

	"lastone/engine"
	"lastone/internal/progress"
	"lastone/scenes/internal/play"
)

const (
	// asSam leaves the menu showing, with Sam playing. Set-up then offers Sam, Mike and Joe.
	asSam = addFamily + "Esc . "
	// diceForTwo opens First to One from the menu, and sends away the robot that someone alone is given.
	diceForTwo = "2 @computers-less "
)

func familyScreens() []screenCase {
	return []screenCase{
		{"family-alone", "setup", "", "2"},
		{"family-two", "setup", "", asSam + "3 @level-human . @family-2 @hints-for-more"},
		{"family-dice", "setup", "", asSam + "2 @family-1 @family-2 @family-3"},
		{"family-party", "setup", "", asSam + "3 @party . @family-1 @family-3"},
		{"family-class", "setup", "", addClass() + "Esc . 3 @party . @family-2"},
		{"family-far", "setup", "", "1 @far"},
		{"family-results", "records", "", asSam + "3 @level-human @family-1 @family-2 @numbers @pile-enter '2 Enter @start . 2 . Esc R . 2"},
	}
}

// seated names the players at the table, by seat.
func (r *rig) seated() (names []string) {
	for _, id := range r.wantScene("play").app.shell.Top().(*play.Screen).Kept.Origin().Seated {
		if i := slices.IndexFunc(r.Library.Players(), func(p progress.Player) bool { return p.ID == id }); i >= 0 {
			names = append(names, r.Library.Players()[i].Name)
		}
	}
	return names
}

func (r *rig) wantTable(want string) *rig {
	r.t.Helper()
	if got := fmt.Sprint(r.match().Rules().SeatNames(), r.seated(), r.match().Notes.HintsFor); got != want {
		r.t.Fatalf("the names, the players and the seat with hints are %s, want %s", got, want)
	}
	return r
}

func TestOneTapSeatsAPlayerWhoGetsTheResult(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(asSam + "3 @level-human @family-2 @family-3 @family-1").wantShown("Every seat is taken").
		do("@leave-2 'Joe @numbers @pile-enter '2 Enter").reload("").do("@start").wantTable("[Mike Joe] [Mike] 0")
	r.do(". 2 . Enter .").wantTable("[Mike Joe] [Mike] 0").do("Esc . W .").pick("Joe").do("R .").wantShown("No games yet")
	r.do("Esc . W .").pick("Mike").do("R .").wantShown("Lost", "Won by Joe").do("2 .").wantShown("Bomb Box: Mike")

	r.Library.RenamePlayer(r.Library.Player().ID, "Mick")
	r.restart("").do(".").pick("Sam").do("3 . @start").wantTable("[Mick Joe] [Mick] 0")
}

func TestSeatsAndHintsFollowThePeopleThroughASeries(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(asSam + "2 @twist-pick @family-1 @family-2 @series @hints-for-more @numbers @start-on-enter '2 Enter @start").
		wantTable("[Sam Mike] [Sam Mike] 1")
	for !r.match().State().Over() {
		r.do(". 1 Space .")
	}
	r.do(". N .").wantTable("[Mike Sam] [Mike Sam] 2").restart("").do(".").pick("Sam").do("2 .").wantTable("[Mike Sam] [Mike Sam] 2")

	launch(t, "").do("3 @level-human @series @hints-for-less @numbers @pile-enter '2 Enter @start . 2 . Enter .").
		wantTable("[Player 1 Player 2] [] 2")
	launch(t, "").do("3 @level-human @hints-for-less @party @start").wantTable("[You Gobble Mimi] [] 0")
	launch(t, "-hints off").do("3 @level-human").wantHidden("Hints for")
}

func TestOnlySomeoneAloneWhoHasChosenNothingGetsARobot(t *testing.T) {
	t.Parallel()
	const two = "[Player 1 Player 2] [] 0"
	r := launch(t, "").do("2").wantShown("All luck").do("Enter").wantTable("[You Jinx] [] 0")
	r.restart("dice -start 20").do("@start").wantTable(two)
	launch(t, "dice").do("@start").wantTable(two)
	launch(t, "").do(asSam + "2 Enter").wantTable(two)
	launch(t, "").do(diceForTwo + "@start").wantTable(two).restart("").do("2 Enter").wantTable(two)
}

func TestAPartyIsSetUpAndRemembered(t *testing.T) {
	t.Parallel()
	const table = "[Sam Joe Tick Mimi] [Sam Joe] 0"
	r := launch(t, "").do(asSam + "3 @party @family-1 @family-3 @robot-1-more @twist-nocopy").reload("").do("@start").
		wantTable(table)
	if twist := r.match().Rules().Twist; twist != engine.NoCopy {
		t.Errorf("the twist is %v", twist)
	}
	r = r.restart("").do(".").pick("Sam").do("3 . Enter").wantTable(table)
	if r.match().Rules().Twisted() {
		t.Error("set-up did not open on the classic")
	}
	r.do("Esc . 3 @level-easy @start").wantTable("[] [] 0")

	launch(t, "").do("3 @party @computers-less*2 @start").wantTable("[Player 1 Player 2 Player 3] [] 0")
	launch(t, "").do("3 @party @computers-more*4 @players-more @start").wantTable("[Player 1 Player 2 Gobble Mimi Tick] [] 0")
	launch(t, "").do("3 @party @robot-1-more >name-1 'Tick @start").wantTable("[Tick Mimi Gobble] [] 0")
}

func TestAFriendFarAwayIsNotRemembered(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("1 @far").reload("").wantShown("After each move, send a code").wantHidden("First to three").do("@start")
	if rules := r.restart("").do("N Enter").match().Rules(); rules.Level != engine.Normal {
		t.Errorf("set-up opened on %+v", rules)
	}
}

func TestWhoeverTapsOnlyAFriendHasTheOtherSeat(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(asSam + "3 @level-human @family-2 @start .")
	_, origin := r.app.shell.Top().(*play.Screen).Recorded()
	if names := r.match().Rules().Names; !slices.Equal(names, []string{"Mike", "Sam"}) || origin.Seated[1] != r.Library.Player().ID {
		t.Errorf("%q play, seated as %q", names, origin.Seated)
	}
	r = launch(t, "").do(asSam + "3 @level-human @family-2 >name-2 'Gran @start .")
	_, origin = r.app.shell.Top().(*play.Screen).Recorded()
	if origin.Seated[1] != "" || r.match().Rules().Names[1] != "Gran" {
		t.Errorf("a guest's seat went to %q", origin.Seated[1])
	}
}
