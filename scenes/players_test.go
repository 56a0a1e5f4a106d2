package scenes

import (
	"fmt"
	"strings"
	"testing"

	"lastone/internal/dev/pseudo"
	"lastone/internal/lang"
	"lastone/internal/ui/input"
)

const addFamily = "@players @add 'Mike Enter @add 'Joe Enter @add 'Sam Enter "

func addClass() string {
	script := "@players "
	for i := range 40 {
		script += fmt.Sprintf("@add '%s%02d @accept ", strings.Repeat("W", 22), i)
	}
	return script
}

func playerScreens() []screenCase {
	return []screenCase{
		{"players-alone", "players", "", "@players"},
		{"players-family", "players", "", addFamily},
		{"players-class", "players", "", addClass()},
		{"players-name", "screen.Prompt", "", addFamily + "@add 'Joe Enter"},
		{"players-whom", "players.playerPicker", "", addFamily + "S"},
		{"players-card", "players.playerPage", "", addClass() + "S End Enter"},
		{"players-owner", "players.ownerPicker", "", addFamily + dropping("lastone-player 2\nname Mike\nend\n")},
		{"players-remove", "screen.Question", "", addFamily + "S Enter @remove"},
	}
}

// pick presses the control that a screen reader knows by a name.
func (r *rig) pick(label string) *rig {
	r.t.Helper()
	for _, n := range r.Host.Page.Nodes {
		if n.Label == label && n.Role == "button" {
			return r.do("@" + string(n.ID) + " .")
		}
	}
	r.t.Fatalf("%s has no %q, but %q", r.scene(), label, r.page())
	return r
}

func (r *rig) wantPlayer(name string) *rig {
	r.t.Helper()
	if got := r.Library.Player().Name; got != name || !r.Library.Chosen() {
		r.t.Fatalf("the player is %q (chosen: %v), want %q", got, r.Library.Chosen(), name)
	}
	return r
}

func (r *rig) drop(text string) *rig {
	r.Tick(0, input.Event{Kind: input.Open, Text: text})
	return r.written()
}

func mikesFile(t *testing.T) string {
	r := launch(t, "bomb").do(". 1 . Esc @players @add 'Mike Enter @change @save")
	return r.Host.Files["lastone-player-Mike.txt"]
}

func TestSomeoneAloneIsNeverAsked(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". 1 . Esc").restart("").wantScene("menu")
	r.do("@players @add 'Mike Enter").restart("bomb").wantPlayer("Mike").wantMoves(2)
}

func TestTheNextChildIsAskedAndInheritsNothing(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". 1 . Esc " + addFamily).restart("").wantScene("players").wantDepth(0)
	r.do("Esc").wantScene("players").reload("").wantScene("players")
	r.do("Right Enter").wantScene("menu").wantPlayer("Joe").wantDepth(0).reload("").wantScene("menu").wantPlayer("Joe")
	r.restart("bomb").pick("Mike").wantMoves(2).wantDepth(0)
	r.restart("bomb").reload("bomb").pick("Sam").wantMoves(0).do("1 .").reload("bomb").wantPlayer("Sam").wantMoves(2)
	r.restart("-lesson 3").pick("Joe").wantScene("journeystop")
}

func TestAGameDroppedOnTheQuestionWaitsForTheAnswer(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(addFamily).restart("").drop("lastone 1\ngame bomb\ntake 1\nend")
	r.wantScene("players").pick("Sam").wantScene("replay.Shared")
}

func TestANameMustBeSomethingShortAndNew(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(addFamily)
	r.do("@add '\u200b Enter").wantShown("Type a first name").do("Esc")
	r.do("@add 'JOE Enter").wantShown("Joe is here already").do("Esc")
	r.do("@add '" + strings.Repeat("é", 25) + " Enter").wantShown("at most 24").do("Esc")
	r.do("@add '<b>{n}/..\\=1 Enter").wantShown("<b>{n}/..\\=1").do("@change").pick("<b>{n}/..\\=1").do("@save")
	if r.Host.Files["lastone-player-b-n-1.txt"] == "" {
		t.Errorf("saved %v", r.Host.Files)
	}
	r.do("@rename Backspace*20 'Jo Enter Esc Esc").pick("Jo, playing now").wantPlayer("Jo")
	launch(t, "").do(addClass() + "@add").wantScene("players").wantShown("room for 40")
}

func TestRemovingAsksFirstAndAnotherTabFollows(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(addFamily)
	other := r.restart("bomb").pick("Joe").do("1 .")
	r.do("@change").pick("Joe").do("@remove Enter").wantScene("players.playerPage")
	other.hears(r).wantScene("play")
	r.do("@remove @agree").wantScene("players").wantPlayer("Sam")
	other.hears(r).wantScene("players").wantShown("removed in another window").do("Esc").wantScene("players")
	r.Library.EraseAll()
	other.hears(r).wantScene("menu").wantPlayer("")
}

func TestAFileAsksWhoseItIsOnlyWhenThatIsUnclear(t *testing.T) {
	t.Parallel()
	file := mikesFile(t)
	launch(t, "").drop(file).wantPlayer("Mike").restart("bomb").wantMoves(2)

	r := launch(t, "").do(addFamily)
	r.Host.Picked = []string{file}
	r.do("@open +0.1").wantScene("players.ownerPicker").wantFocus("Mike").do("@new Enter").wantShown("Mike is here already")
	r.do("'2 @accept").wantScene("players").drop(file).wantScene("players.ownerPicker").pick("Mike2").do("@agree")
	r.wantShown("all the stars and games")
	r.restart("bomb").pick("Mike2").wantMoves(2)

	r = launch(t, "").do(addFamily).drop(file).pick("Joe").wantScene("screen.Question").do("@agree")
	r.wantScene("players").restart("bomb").pick("Joe").wantMoves(2)

	launch(t, "bomb").do(". 1 .").drop(file).do("@new").wantShown("Player 1", "Mike").wantPlayer("Mike")
}

func TestABadPlayerFileSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	file := mikesFile(t)
	for text, want := range map[string]string{
		file[:len(file)/2]: "cut off", strings.Replace(file, "2", "4", 1): "newer",
		strings.Replace(file, "token", "taken", 1): "line 3", file + strings.Repeat(" ", 4<<20): "4 MiB",
	} {
		launch(t, "").drop(text).wantScene("menu").wantShown(want).wantPlayer("")
	}
}

func TestTheQuestionsAboutPlayersFitEveryScreen(t *testing.T) {
	t.Parallel()
	file := mikesFile(t)
	for _, words := range []*lang.Language{nil, pseudo.Language()} {
		class := screenCase{scene: "players", script: addClass()}.visitIn(t, words)
		asking := class.restart("")
		asking.app.shell.Words = class.app.shell.Words
		for _, r := range []*rig{asking, class.drop(file).wantScene("players.ownerPicker")} {
			for _, device := range devices() {
				r.showOn(device)
				for _, fault := range layoutFaults(&r.app.frame) {
					t.Errorf("%s on %s: %s", r.scene(), device, fault)
				}
			}
		}
	}
}
