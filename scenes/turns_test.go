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
	"lastone/internal/ui/sound"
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
	invited, wide := "^"+turnCode(1, "Sam", "", 1)+" . ", "^"+turnCode(2, a, b, 1, 2)+" . "
	joined := invited + "'Joe Enter . "
	several := joined + wide + "@receiver . 1 . @send . ^" + turnCode(3, "Mike", "Joe", 3, 3, 2, 1) + " . @sender . "
	return []screenCase{
		{"turn-begin", "turns.Seating", "", "3 @level-human . @far . @start"},
		{"turn-invited", "turns.Seating", "", invited},
		{"turn-name-taken", "turns.Seating", "", "^" + turnCode(1, a, "", 1) + " . '" + a + " Enter"},
		{"turn-who", "turns.Seating", "", wide},
		{"turn-move", "turns", "", joined},
		{"turn-send", "turns", "", joined + "2"},
		{"turn-changed", "turns", "", wide + "@receiver . ^" + turnCode(2, a, b, 2, 2)},
		{"turn-ahead", "screen.Question", "", wide + "@receiver . ^" + turnCode(2, a, b, 1, 2, 1, 1)},
		{"turn-another", "screen.Question", "", wide + "@receiver . ^" + turnCode(2, a, "Mike", 1, 1)},
		{"turn-lost", "turns", "", "^" + turnCode(1, a, b, 3, 3, 2) + " . @receiver . 1"},
		{"turn-end", "turns", "", "^" + turnCode(1, "Sam", "Joe", 3, 3, 2) + " . @receiver . 1 . @send"},
		{"turn-ways", "turns.ways", "", joined + "2 . @more . @more-ways . @copy"},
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
	sam, joe := onPhone(t).invite("Sam").do("3 ."), onPhone(t)
	if sam.Host.Shared+sam.Host.Copied != "" {
		t.Fatal("something was sent unasked")
	}
	link := sam.sendAfter("1 U H")
	if !strings.HasPrefix(link, schoolSite+codes.TurnKey) || sam.wantTurns(1).sendAfter("") != link {
		t.Fatalf("the link is %q", link)
	}
	joe.follow(link).wantShown("Sam asks you to play").do("'sam Enter .").wantShown("is here already").do("Backspace*3 'Joe Enter")
	if joe.turnTable().Shown() != 0 {
		t.Error("the last move is not played")
	}
	for _, id := range []input.ID{"undo", "hint", "review", "replay", "share"} {
		if joe.do(".").app.frame.Find(id) != nil {
			t.Errorf("the table offers %s", id)
		}
	}
	sam.follow(joe.sendAfter("3")).wantTurns(2).wantShown("Joe")
	joe.follow(sam.sendAfter("2")).do("1 .").wantShown("Send this last move")
	end := joe.sendAfter("")
	for _, r := range []*rig{sam.follow(end).follow(end), joe} {
		r.wantShown("Sam wins").do("@rematch .").wantTurns(0)
		if entries := r.Library.Index().Entries; len(entries) != 1 || entries[0].Result.Winners[0] != turns.Host {
			t.Fatalf("Records has %d games", len(entries))
		}
	}
	opening := joe.sendAfter("1")
	joe.follow(sam.wantShown("Your friend starts").sendAfter("")).wantShown("same rematch").wantTurns(1)
	sam.follow(opening).wantTurns(1).do("2 .").wantTurns(2)
}

func TestEachStrayTurnIsToldAndLosesNothing(t *testing.T) {
	t.Parallel()
	held := turnCode(1, "Sam", "Joe", 1, 1, 1, 1)
	for text, said := range map[string]string{
		held:                                        "opened this code before",
		turnCode(1, "Sam", "Joe", 1, 1):             "older code",
		turnCode(1, "Sam", "Joe", 1, 1, 1):          "your own code",
		turnCode(1, "Sam", "Joe", 1, 2, 1, 1):       "changes earlier moves",
		turnCode(1, "Sam", "Joe", 1, 1, 1, 1, 2, 2): "a move of yours",
		turnCode(1, "Sam", "Mike", 1, 2):            "Now Mike has answered too",
		turnCode(1, "Sam", "Mike", 1, 2, 1, 1):      "another game with the same invitation",
		held[:30]:                                   "damaged or incomplete",
		codes.Seal(codes.TurnSign, 4, []byte{1}):    "newer Last One",
	} {
		r := launch(t, "turn "+held).do(". @receiver .").drop(text).do("+1").wantShown(said)
		r.restart("").do(". @by-link-game-bomb .").wantTurns(4).wantShown("Your turn")
	}
}

func TestTurnsAreCalledLinksOnlyWhereThereIsASite(t *testing.T) {
	t.Parallel()
	const begin = ". 3 . @level-human . @far . @start ."
	launch(t, "").do(begin).wantShown("Play by code").wantShown("send a code").wantShown("The codes hold")
	onPhone(t).do(begin).wantShown("Play by link").wantShown("send a link").wantShown("The links hold")
}

func TestAMoveMadeElsewhereAndAThirdAnswerCanBeTaken(t *testing.T) {
	t.Parallel()
	r := launch(t, "turn "+turnCode(1, "Sam", "Joe", 1, 1)).do(". @receiver .")
	r.drop(turnCode(1, "Sam", "Joe", 1, 1, 2, 2)).do(". @agree .").wantTurns(4)
	r.drop(turnCode(1, "Sam", "Mike", 1, 3)).do(". @agree .").wantTurns(2)
	r.do("Esc . @by-link-game-bomb .").wantShown("Joe", "Mike").do("@remove-1 . @agree . Esc . @by-link-game-bomb .").wantTurns(4)
}

func TestOnesOwnLinkOnANewDeviceGivesNoMove(t *testing.T) {
	t.Parallel()
	link := schoolSite + codes.TurnKey + turnCode(1, "Sam", "Joe", 1, 1)
	onPhone(t).follow(link).wantShown("I am Sam", "I am Joe").do("@sender . 1 .").wantTurns(2).wantShown("Send again")
	full := onPhone(t).do(fillStore).follow(link)
	if sent := full.sendAfter("@receiver . 2"); !strings.HasSuffix(sent, turnCode(1, "Sam", "Joe", 1, 1, 2)) {
		t.Errorf("without storage, %q was sent", sent)
	}
}

func TestSiblingsEachKeepTheirSide(t *testing.T) {
	t.Parallel()
	r := onPhone(t)
	r.Library.RenamePlayer(r.Library.Player().ID, "Sam")
	sam := r.Library.Player()
	joe, _ := r.Library.AddPlayer("Joe", 1)
	r.app.navigator.PlayByLink(ninePebbles())
	link := r.sendAfter(". Enter . 1")
	r.follow(link).wantShown("change player first").do("Esc .")
	r.Library.Choose(joe.ID)
	link = r.follow(link).sendAfter("Enter . 2")
	r.do("Esc .").Library.Choose(sam.ID)
	r.follow(link).wantTurns(2).drop(turnCode(7, "Mike", "Sam", 1)).do(". @receiver . Esc .")
	r.Library.Choose(joe.ID)
	r.drop(turnCode(7, "Mike", "Sam", 1)).do(".").wantShown("Sam has this game").do("@change-player .").wantScene("players")
	r.Library.Choose(sam.ID)
	r.do(".").wantTurns(1).wantShown("Mike")
}

func TestTwoWindowsMakeOneMoveByLink(t *testing.T) {
	t.Parallel()
	one := launch(t, "turn "+turnCode(1, "Sam", "Joe", 1)).do(". @receiver .")
	other, third := one.restart("").do(". @by-link-game-bomb ."), one.restart("").do(". @by-link-game-bomb .")
	one.do("2 .")
	other.do("3 .").wantShown("another window").do("@send .")
	if other.Host.Copied != turnCode(1, "Sam", "Joe", 1, 2) {
		t.Error("the second window has a move of its own")
	}
	one.do("@link-games . @remove-1 . @agree .")
	if kept := third.do("1 .").wantScene("menu").restart("").Library.LinkGames().All(); len(kept) != 0 {
		t.Error("a removed game came back")
	}
}

func TestAGameByLinkLeavesTheCardAsItWas(t *testing.T) {
	t.Parallel()
	joined := "^" + turnCode(1, "Sam", "Joe", 1) + " . @receiver . Esc . "
	launch(t, "").do(joined).wantShown("Your turn with Sam").do("3 Enter .").wantMoves(0)
	launch(t, "bomb").do(". 1 . " + joined + "3 .").wantMoves(2)
	launch(t, "").do(joined).pointer(input.Tap, "by-link-game-bomb").wantTurns(1)
	launch(t, "").do(joined + ">game-bomb C").wantTurns(1)
}

func TestWithoutASiteATurnIsACodeAndAFile(t *testing.T) {
	t.Parallel()
	sam := launch(t, "").do(".").invite("Sam").do("1 . @send . @ways . @save .")
	code, file := sam.Host.Copied, sam.Host.Files["lastone-turn.txt"]
	for _, joe := range []*rig{
		launch(t, "").drop(file), launch(t, "").do("^" + code), launch(t, "").do("R C '" + code), launch(t, "turn "+code),
		launch(t, "").do("R C '" + code[:3] + " '" + code[3:] + " Enter"),
	} {
		joe.do(".").wantShown("Sam asks you to play")
	}
	for _, address := range []string{schoolSite + "?lang=de#turn=" + code + ").", schoolSite + "?x=1%23turn%3D" + code} {
		if o, err := options.FromAddress(address); err != nil || o.Command != options.Turn {
			t.Errorf("%s is %v, %v", address, o.Command, err)
		}
	}
}

func TestATurnIsRefusedDuringATask(t *testing.T) {
	t.Parallel()
	code := turnCode(1, "Sam", "", 1)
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
	r := onPhone(t).invite("Sam").do("1 . @send .")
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

func TestAPlayersFileThatDisagreesWithAGameByLinkSaysSo(t *testing.T) {
	t.Parallel()
	after := func(takes ...int) *rig {
		return launch(t, "").do("^" + turnCode(1, "Sam", "Joe", takes...) + " . @receiver . Esc .")
	}
	for _, c := range []struct {
		takes []int
		want  string
	}{
		{[]int{1}, "all the stars and games"}, {[]int{1, 1, 1, 1, 1}, "all the stars and games"},
		{[]int{1, 2, 1}, "1 game with a friend far away is different"},
	} {
		elsewhere := after(c.takes...).Library
		file, _, _ := elsewhere.Export(elsewhere.Player().ID)
		after(1, 1, 1).drop(file).do(".").pick("Player 1").do("@agree").wantShown(c.want)
	}
}

func TestTheMenusTagSaysWhoHasWhatToDo(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("^" + turnCode(1, "Ann", "Joe", 1) + " . @receiver . 1 . Esc .").wantShown("Send it to Ann")
	r.do("@by-link-game-bomb . @send . Esc .").wantShown("Waiting for Ann")
}

func TestOnlyTheWinnerOfAGameByLinkHearsItCheered(t *testing.T) {
	t.Parallel()
	lost := launch(t, "").do("^" + turnCode(1, "Sam", "Joe", 3, 3, 2) + " . @receiver . 1 .").wantShown("Sam wins")
	won := launch(t, "").do("^" + turnCode(1, "Sam", "Joe", 3, 3, 2, 1) + " . @receiver .").wantShown("Sam wins")
	if slices.Contains(lost.Host.Sounds, sound.Win) || !slices.Contains(won.Host.Sounds, sound.Win) {
		t.Errorf("the loser heard %v, and the winner %v", lost.Host.Sounds, won.Host.Sounds)
	}
}
