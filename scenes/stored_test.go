package scenes

import (
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/driver"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/linefile"
	"lastone/internal/lock"
	"lastone/internal/progress"
	"lastone/internal/settings"
	"lastone/internal/share"
	"lastone/internal/store"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/play"
)

// written lets the library finish, and the game take its news, with no time passing.
func (r *rig) written() *rig {
	for range 2 {
		r.Library.Flush()
		r.Tick(0)
	}
	return r
}

// hears is the host's word that another window has stored something.
func (r *rig) hears(other *rig) *rig {
	other.Library.Flush()
	r.Tick(0, input.Event{Kind: input.StoreChanged})
	return r.written()
}

// wantStoreSound checks that every file loads, and that the game on show is stored as it stands.
func (r *rig) wantStoreSound() {
	r.t.Helper()
	r.Library.Flush()
	names, _ := r.store.Names()
	for _, name := range names {
		text, err := r.store.Read(name)
		whole := true
		switch kind, _, _ := strings.Cut(text, " "); {
		case name == "erased.txt":
		case kind == "lastone-players":
			_, err = progress.ParseRoster(text)
		case kind == "lastone-tasks", kind == "lastone-handins":
			_, _, err = linefile.Format{Word: kind, Version: 2}.Read(text)
		case kind == "lastone-lock":
			_, err = lock.Parse(text)
		case name == "preferences.txt":
			s, refusal := settings.Parse(text)
			whole, err = s.Leftovers.Whole(), refusal
		case strings.HasPrefix(name, "progress"):
			p, refusal := progress.Parse(text)
			whole, err = p.Leftovers.Whole(), refusal
		case strings.HasPrefix(kind, "lastone-"): // the other lists
			_, _, err = linefile.Format{Word: kind, Version: 3}.Read(text)
		default:
			_, err = share.Parse(text)
		}
		if err != nil || !whole {
			r.t.Fatalf("%s does not load: %v\n%s", name, err, text)
		}
	}
	if p, ok := r.app.shell.Top().(*play.Screen); ok {
		var saved string
		for _, name := range names { // in the folder of whoever is playing
			if strings.HasSuffix(name, "/"+string(r.Library.ID(p.Kept))+".txt") {
				saved, _ = r.store.Read(name)
			}
		}
		if !strings.HasPrefix(saved, p.Match.Record()) {
			r.t.Fatalf("the save is\n%s\nbut the game is\n%s", saved, p.Match.Record())
		}
	}
}

func TestGamesAndResultsAgreeOnAnUndoneLoss(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 6 -level perfect").do(". 3 . 1 . U . U . 1 .")
	r.wantStoreSound()
	r.restart("").do(".").wantShown("Continue").do("R .").wantShown("Lost, then undone").do("2 .").wantShown("Streak")
	if got := r.do("Esc .").app.index.Tallies; len(got) != 1 || got[0].Lost != 1 {
		t.Errorf("counted %+v", got)
	}
}

func TestPlayingOnFromASharedGameCountsForNothing(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice -faces 6 -players A,B").do(". Esc .")
	const shared = "lastone 1\ngame dice\nfaces 2\nstart 5\nplayer Eve\nplayer Max\nseed a\nroll 1\nend\n"
	r.do("2 . Enter . Enter . Esc .").Tick(0, input.Event{Kind: input.Open, Text: shared})
	r.do(". N").written().wantShown("The last one is in Records").do(". A .")
	r.do("P . Home . N . A . N .").wantShown("Player 1").do("Esc . R .").wantShown("not counted")
	isBorrowed := func(entry *library.Entry) bool { return entry.Origin.Borrowed && entry.State.Over() }
	index := r.app.index
	if !isBorrowed(index.Entries[1]) || !isBorrowed(index.Entries[2]) || len(index.Tallies) > 0 || len(index.Dice) != 1 {
		t.Errorf("counted %+v and %+v", index.Tallies, index.Dice)
	}
}

func TestScriptedRollsStayOutOfTheChart(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice -faces 6 -start 50 -players A,B -rolls 6,6").do(". Enter . Enter . Enter . Esc .")
	if dice := r.app.index.Dice; len(dice) != 1 || dice[0].Rolls != 1 {
		t.Errorf("charted %+v", dice)
	}
}

func TestASeededGameOutlivesARestart(t *testing.T) {
	t.Parallel()
	if r := launch(t, "bomb -seed x").restart("bomb -level easy").do(". Esc ."); len(r.app.index.Entries) != 2 {
		t.Errorf("%d games are listed", len(r.app.index.Entries))
	}
}

func TestNoSaveIsClaimedThatWasNotMade(t *testing.T) {
	t.Parallel()
	r := launchOn(t, fullStore(), &driver.Host{}, "bomb").do(". 1 . N").written()
	r.wantHidden("is in Records").wantShown("could not be saved")
}

func TestTwoTabsMergeKeysAndFollowEachOther(t *testing.T) {
	t.Parallel()
	first := launch(t, "").do(".")
	second := first.restart("bomb").do(". 1 .")
	second.Library.ChangeSettings(func(s *settings.Settings) { s.Keys.Bind(input.Hint, "J") })
	second.Library.Flush()
	first.Library.ChangeSettings(func(s *settings.Settings) { s.Keys.Bind(input.Undo, "K") })
	first.hears(second).wantShown("Continue: 18 pebbles left")
	for _, tab := range []*rig{first, second.hears(first)} {
		if keys := tab.Library.Settings().Keys; keys.Command("J") != input.Hint || keys.Command("K") != input.Undo {
			t.Errorf("the settings are\n%s", tab.Library.Settings().Text())
		}
	}
	first.do("R .").hears(second.do("1 .")).wantShown("Unfinished: 14 pebbles left")
}

func TestReloadingAFinishedGameLeavesContinueAlone(t *testing.T) {
	t.Parallel()
	finished := launch(t, "bomb -pile 2").do(". 1 .")
	finished.restart("bomb -pile 22").do(". 1 .")
	reloaded := launchOn(t, finished.store, &driver.Host{Reloaded: finished.Host.Page.Place}, "bomb -hints off")
	reloaded.wantMoves(2).restart("").wantShown("Continue: 18 pebbles left")
}

func TestErasedNamesDoNotComeBack(t *testing.T) {
	t.Parallel()
	for _, told := range []bool{true, false} {
		playing := launch(t, "dice -faces 6 -players Zoe,Max").do(". Enter .")
		eraser := playing.restart("").do(". S . @erase . Right Enter .")
		if told {
			playing.hears(eraser)
		} else {
			playing.do("Enter M").written()
		}
		playing.wantScene("menu").wantShown("erased in another window").do(". R .").wantShown("No games yet")
		if names, _ := playing.store.Names(); !slices.Equal(names, []string{"erased.txt"}) {
			t.Errorf("the store holds %q", names)
		}
		playing.do("Esc . 3 . Enter . 1 .").restart("bomb").wantMoves(2)
	}
}

func TestEveryNoticeIsWholeSentences(t *testing.T) {
	t.Parallel()
	for kind := library.CannotSave; kind <= library.ErasedElsewhere; kind++ {
		for cause := store.Other; cause <= store.ReadOnly; cause++ {
			text := lang.English().Say(noticeText(library.Notice{Kind: kind, Cause: cause, File: "progress.txt"}))
			if !strings.HasSuffix(text, ".") || strings.Contains(text, "..") {
				t.Errorf("kind %d is told as %q", kind, text)
			}
		}
	}
}
