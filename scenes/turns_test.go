package scenes

import (
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/codes"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/lang"
	"lastone/internal/options"
	"lastone/internal/turns"
	"lastone/internal/ui/input"
	turnscreens "lastone/scenes/internal/turns"
)

func ninePebbles() engine.Rules {
	rules := engine.DefaultRules(engine.Bomb)
	rules.Pile = 9
	return rules
}

// turnCode is a game of nine pebbles after some takes. Without a guest, it is an invitation.
func turnCode(number uint32, host, guest string, takes ...int) string {
	game, err := turns.Invite(number, ninePebbles(), host)
	if err == nil && guest != "" {
		game, err = game.Join(guest)
	}
	for i := 0; err == nil && i < len(takes); i++ {
		game.Seat = game.State().Turn
		game, err = game.After(engine.Move{Take: takes[i]})
	}
	if err != nil {
		panic(err)
	}
	return game.Code()
}

func turnScreens() []screenCase {
	a, b := strings.Repeat("W", 23)+"A", strings.Repeat("W", 23)+"B"
	invited, wide := "^"+turnCode(1, "Ann", "", 1)+" . ", "^"+turnCode(2, a, b, 1, 2)+" . "
	joined := invited + "'Bo Enter . "
	several := joined + wide + "@receiver . 1 . @send . ^" + turnCode(3, "Cy", "Bo", 3, 3, 2, 1) + " . @sender . "
	return []screenCase{
		{"turn-invited", "turns.Seating", "", invited},
		{"turn-name-taken", "turns.Seating", "", "^" + turnCode(1, a, "", 1) + " . '" + a + " Enter"},
		{"turn-who", "turns.Seating", "", wide},
		{"turn-move", "turns", "", joined},
		{"turn-send", "turns", "", joined + "2"},
		{"turn-changed", "turns", "", wide + "@receiver . ^" + turnCode(2, a, b, 2, 2)},
		{"turn-ahead", "screen.Question", "", wide + "@receiver . ^" + turnCode(2, a, b, 1, 2, 1, 1)},
		{"turn-another", "screen.Question", "", wide + "@receiver . ^" + turnCode(2, a, "Cy", 1, 1)},
		{"turn-lost", "turns", "", "^" + turnCode(1, a, b, 3, 3, 2) + " . @receiver . 1"},
		{"turn-end", "turns", "", "^" + turnCode(1, "Ann", "Bo", 3, 3, 2) + " . @receiver . 1 . @send"},
		{"turn-ways", "turns.ways", "", joined + "2 . @more . @more-ways"},
		{"turn-menu", "menu", "bomb", ". 1 . " + several + "Esc"},
		{"turn-list", "turns.list", "", several + "Esc . @by-link-game-bomb"},
	}
}

// onPhone is the game on a page, with a share sheet and empty storage.
func onPhone(t *testing.T) *rig {
	r := prepare(t, &memstore.Store{}, &driver.Host{Sheet: true}, "", nil)
	r.app.shell.PageAddress = schoolSite
	return r.do(".")
}

func (r *rig) invite(name string) *rig {
	r.app.navigator.PlayByLink(ninePebbles())
	return r.do(". '" + name + " Enter .").wantScene("turns")
}

func (r *rig) follow(link string) *rig {
	r.Tick(0, input.Event{Kind: input.Visit, Text: link})
	return r.do(".")
}

// sendAfter plays a script, presses Send and returns the link.
func (r *rig) sendAfter(script string) string {
	r.t.Helper()
	r.Host.Shared = ""
	r.do(script + " . @send .")
	return r.Host.Shared
}

func (r *rig) turnTable() *turnscreens.Screen {
	r.t.Helper()
	return r.wantScene("turns").app.shell.Top().(*turnscreens.Screen)
}

func (r *rig) wantTurns(want int) *rig {
	r.t.Helper()
	if got := r.turnTable().Match.Len(); got != want {
		r.t.Fatalf("the table has %d moves, want %d", got, want)
	}
	return r
}

func TestTwoFriendsPlayAndMeetInOneRematch(t *testing.T) {
	t.Parallel()
	ann, bo := onPhone(t).invite("Ann").do("3 ."), onPhone(t)
	if ann.Host.Shared+ann.Host.Copied != "" {
		t.Fatal("something was sent unasked")
	}
	link := ann.sendAfter("1 U H")
	if !strings.HasPrefix(link, schoolSite+codes.TurnKey) || ann.wantTurns(1).sendAfter("") != link {
		t.Fatalf("the link is %q", link)
	}
	bo.follow(link).wantShown("Ann asks you to play").do("'ann Enter .").wantShown("is here already").do("Backspace*3 'Bo Enter")
	if bo.turnTable().Shown() != 0 {
		t.Error("the last move is not played")
	}
	for _, id := range []input.ID{"undo", "hint", "review", "replay", "share"} {
		if bo.do(".").app.frame.Find(id) != nil {
			t.Errorf("the table offers %s", id)
		}
	}
	ann.follow(bo.sendAfter("3")).wantTurns(2).wantShown("Bo")
	bo.follow(ann.sendAfter("2")).do("1 .").wantShown("Send this last move")
	end := bo.sendAfter("")
	for _, r := range []*rig{ann.follow(end).follow(end), bo} {
		r.wantShown("Ann wins").do("@rematch .").wantTurns(0)
		if entries := r.Library.Index().Entries; len(entries) != 1 || entries[0].Result.Winners[0] != turns.Host {
			t.Fatalf("Records has %d games", len(entries))
		}
	}
	opening := bo.sendAfter("1")
	bo.follow(ann.wantShown("Your friend starts").sendAfter("")).wantShown("same rematch").wantTurns(1)
	ann.follow(opening).wantTurns(1).do("2 .").wantTurns(2)
}

func TestEachStrayTurnIsToldAndLosesNothing(t *testing.T) {
	t.Parallel()
	held := turnCode(1, "Ann", "Bo", 1, 1, 1, 1)
	for text, said := range map[string]string{
		held:                                       "opened this link before",
		turnCode(1, "Ann", "Bo", 1, 1):             "older link",
		turnCode(1, "Ann", "Bo", 1, 1, 1):          "your own link",
		turnCode(1, "Ann", "Bo", 1, 2, 1, 1):       "changes earlier moves",
		turnCode(1, "Ann", "Bo", 1, 1, 1, 1, 2, 2): "a move of yours",
		turnCode(1, "Ann", "Cy", 1, 2):             "Now Cy has answered too",
		turnCode(1, "Ann", "Cy", 1, 2, 1, 1):       "another game with the same invitation",
		held[:30]:                                  "damaged or incomplete",
		codes.Seal(codes.TurnSign, 4, []byte{1}):   "newer Last One",
	} {
		r := launch(t, "turn "+held).do(". @receiver .").drop(text).do("+1").wantShown(said)
		r.restart("").do(". @by-link-game-bomb .").wantTurns(4).wantShown("Your turn")
	}
}

func TestAMoveMadeElsewhereAndAThirdAnswerCanBeTaken(t *testing.T) {
	t.Parallel()
	r := launch(t, "turn "+turnCode(1, "Ann", "Bo", 1, 1)).do(". @receiver .")
	r.drop(turnCode(1, "Ann", "Bo", 1, 1, 2, 2)).do(". @agree .").wantTurns(4)
	r.drop(turnCode(1, "Ann", "Cy", 1, 3)).do(". @agree .").wantTurns(2)
	r.do("Esc . @by-link-game-bomb .").wantShown("Bo", "Cy").do("@remove-1 . @agree . Esc . @by-link-game-bomb .").wantTurns(4)
}

func TestOnesOwnLinkOnANewDeviceGivesNoMove(t *testing.T) {
	t.Parallel()
	link := schoolSite + codes.TurnKey + turnCode(1, "Ann", "Bo", 1, 1)
	onPhone(t).follow(link).wantShown("I am Ann", "I am Bo").do("@sender . 1 .").wantTurns(2).wantShown("Send again")
	full := onPhone(t).do(fillStore).follow(link)
	if sent := full.sendAfter("@receiver . 2"); !strings.HasSuffix(sent, turnCode(1, "Ann", "Bo", 1, 1, 2)) {
		t.Errorf("without storage, %q was sent", sent)
	}
}

func TestSiblingsEachKeepTheirSide(t *testing.T) {
	t.Parallel()
	r := onPhone(t)
	r.Library.RenamePlayer(r.Library.Player().ID, "Ann")
	ann := r.Library.Player()
	bo, _ := r.Library.AddPlayer("Bo", 1)
	r.app.navigator.PlayByLink(ninePebbles())
	link := r.sendAfter(". Enter . 1")
	r.follow(link).wantShown("change player first").do("Esc .")
	r.Library.Choose(bo.ID)
	link = r.follow(link).sendAfter("Enter . 2")
	r.do("Esc .").Library.Choose(ann.ID)
	r.follow(link).wantTurns(2).drop(turnCode(7, "Cy", "Ann", 1)).do(". @receiver . Esc .")
	r.Library.Choose(bo.ID)
	r.drop(turnCode(7, "Cy", "Ann", 1)).do(".").wantShown("Ann has this game").do("@change-player .").wantScene("players")
	r.Library.Choose(ann.ID)
	r.do(".").wantTurns(1).wantShown("Cy")
}

func TestTwoWindowsMakeOneMoveByLink(t *testing.T) {
	t.Parallel()
	one := launch(t, "turn "+turnCode(1, "Ann", "Bo", 1)).do(". @receiver .")
	other, third := one.restart("").do(". @by-link-game-bomb ."), one.restart("").do(". @by-link-game-bomb .")
	one.do("2 .")
	other.do("3 .").wantShown("another window").do("@send .")
	if other.Host.Copied != turnCode(1, "Ann", "Bo", 1, 2) {
		t.Error("the second window has a move of its own")
	}
	one.do("@link-games . @remove-1 . @agree .")
	if kept := third.do("1 .").wantScene("menu").restart("").Library.LinkGames().All(); len(kept) != 0 {
		t.Error("a removed game came back")
	}
}

func TestAGameByLinkLeavesTheCardAsItWas(t *testing.T) {
	t.Parallel()
	joined := "^" + turnCode(1, "Ann", "Bo", 1) + " . @receiver . Esc . "
	launch(t, "").do(joined).wantShown("Ann: Your turn").do("3 Enter .").wantMoves(0)
	launch(t, "bomb").do(". 1 . " + joined + "3 .").wantMoves(2)
}

func TestWithoutASiteATurnIsACodeAndAFile(t *testing.T) {
	t.Parallel()
	ann := launch(t, "").do(".").invite("Ann").do("1 . @send . @ways . @save .")
	code, file := ann.Host.Copied, ann.Host.Files["lastone-turn.txt"]
	for _, bo := range []*rig{
		launch(t, "").drop(file), launch(t, "").do("^" + code), launch(t, "").do("R C '" + code), launch(t, "turn "+code),
	} {
		bo.do(".").wantShown("Ann asks you to play")
	}
	for _, address := range []string{schoolSite + "?lang=de#turn=" + code + ").", schoolSite + "?x=1%23turn%3D" + code} {
		if o, err := options.FromAddress(address); err != nil || o.Command != options.Turn {
			t.Errorf("%s is %v, %v", address, o.Command, err)
		}
	}
}

func TestATurnIsRefusedDuringATask(t *testing.T) {
	t.Parallel()
	code := turnCode(1, "Ann", "", 1)
	for _, event := range []input.Event{{Kind: input.Open, Text: code}, {Kind: input.Visit, Text: schoolSite + codes.TurnKey + code}} {
		r := inBrowser(t).giveName("Joe")
		before := r.scene()
		r.Tick(0, event)
		if !slices.Contains(r.Host.Said, r.say(lang.T("task.only-this"))) || r.scene() != before {
			t.Errorf("the scene is %s", r.scene())
		}
	}
}

func TestTheWaysToSendALinkFitEveryScreen(t *testing.T) {
	t.Parallel()
	r := onPhone(t).invite("Ann").do("1 . @send .")
	for _, script := range []string{"", "@ways ."} {
		r.showOn(device{w: 1280, h: 720})
		r.do(script)
		for _, d := range devices() {
			r.showOn(d)
			for _, fault := range layoutFaults(&r.app.frame) {
				t.Errorf("%s on %s: %s", r.scene(), d, fault)
			}
		}
	}
}
