package scenes

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/engine"
	"lastone/internal/dev/driver"
	"lastone/internal/dev/memstore"
	"lastone/internal/store"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/play"
)

func TestAMoveIsSavedBeforeItsAnimation(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". 3").wantShown("22 pebbles left")
	r.restart("").wantShown("Continue: 18 pebbles left").do("3").wantMoves(2)
	r.restart("bomb").wantMoves(2).do("U").wantMoves(0).restart("bomb").do("Y").wantMoves(2)
}

func TestUndoAfterTheEndAndTheSameRollAgain(t *testing.T) {
	t.Parallel()
	r := launch(t, "dice -faces 20 -start 5 -players A,B").do(". A .")
	ended := r.match().State()
	r.do("U U").wantShown("Roll for A").restart("dice").do("Enter . Enter .").
		wantShown("The game was won by " + ended.Players[ended.Winners[0]].Name)
}

func TestAGameLeftForANewOneIsInRecords(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". 3 . N").written().wantShown("The last one is in Records").do(". N . N . Esc R .")
	if got := len(r.app.index.Entries); got != 2 {
		t.Errorf("%d games are listed; unplayed ones should not pile up", got)
	}
	r.do("Down Down Enter . Enter").wantMoves(2)
	r.restart("bomb -level easy").wantMoves(0).do("Esc R .").wantShown("Unfinished: 18 pebbles left")
}

func TestReloadingALinkResumes(t *testing.T) {
	t.Parallel()
	const link = "bomb -level easy"
	r := launch(t, link).do(". 3 .")
	launchOn(t, r.store, &driver.Host{Reloaded: r.Host.Page.Place}, link).wantMoves(2)
	launchOn(t, r.store, &driver.Host{Reloaded: r.do("Esc").Host.Page.Place}, link).wantScene("menu")
	launchOn(t, r.store, &driver.Host{}, link).wantMoves(0)
}

func TestPlayAgainDrawsANewSeed(t *testing.T) {
	t.Parallel()
	r := launch(t, "coins -seed one -rolls 3 -hints off").do(". N")
	if match := r.match(); match.Seed() == "one" || !match.Notes.HintsOff {
		t.Errorf("the new game is\n%s", match.Record())
	}
}

func TestSharingAndReplay(t *testing.T) {
	t.Parallel()
	sender := launch(t, "bomb").do(". 3 . 2 . C @record @transcript")
	if files := sender.Host.Files; !strings.HasSuffix(files["lastone-bomb.txt"], "take 2\nend\n") ||
		!strings.Contains(files["lastone-bomb-transcript.txt"], "draw 1-3: 2\n") {
		t.Errorf("saved %q", files)
	}
	for _, shared := range []string{sender.Host.Copied + ".", sender.Host.Files["lastone-bomb.txt"]} {
		r := launch(t, "bomb -pile 9").do(". 1 .")
		r.Tick(0, input.Event{Kind: input.Open, Text: shared})
		r.wantScene("replay.Shared").do(".").wantShown("4 of 4", "14 pebbles left")
		r.do("Home Right Right . Right Left").wantShown("2 of 4", "18 pebbles left").do("Enter +0.3 Enter .").
			wantShown("3 of 4")
		r.pointer(input.Tap, "position").wantShown("2 of 4")
		r.restart("bomb").wantShown("5 pebbles left")
		r.do("N").wantMoves(2).do("Esc R .").wantShown("18 pebbles left", "5 pebbles left")
	}
	sender.Tick(0, input.Event{Kind: input.Open, Text: sender.Host.Copied[:len(sender.Host.Copied)-2]})
	sender.wantScene("sharing").wantShown("damaged")
}

func TestResultsCountHelpApart(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb -pile 2").do(". 1 . N . 1 . N . H 1 . N . 2 . Esc .").wantShown("Won 3 of 4, 1 helped")
	if tally := r.app.index.Tallies[0]; tally.Won != 2 || tally.Helped != 1 || tally.Lost != 1 || tally.Best != 2 ||
		tally.Streak != 0 {
		t.Errorf("counted %+v", tally)
	}
}

func TestDeletingAndErasingAskFirst(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". 1 . N . 2 . Esc R . Down Delete Enter .").wantShown("18 pebbles")
	r.do("Delete Right Enter .")
	if len(r.app.index.Entries) != 1 {
		t.Errorf("%d games are left", len(r.app.index.Entries))
	}
	r.do("Esc S @mute @erase Right Enter .").wantScene("menu")
	if names, _ := r.store.Names(); !slices.Equal(names, []string{"erased.txt"}) || r.Library.Settings().Muted {
		t.Errorf("erasing left %q", names)
	}
}

func fullStore() *memstore.Store {
	s := &memstore.Store{}
	s.SetFull(true)
	return s
}

func TestAFullStoreIsToldOnceAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	const notice = "Games and stars cannot be saved: the storage is full. You can still play, and save a player's file."
	r := launchOn(t, fullStore(), &driver.Host{}, "bomb").do(".").wantShown(notice).do("1 . 1 . Esc 3").wantMoves(4)
	if told := strings.Count(strings.Join(r.Host.Said, "\n"), notice); told != 1 || r.shows(notice) {
		t.Errorf("told %d times", told)
	}
}

func TestADamagedSaveIsToldAndKept(t *testing.T) {
	t.Parallel()
	r := launch(t, "bomb").do(". 1 .")
	name := "games/" + string(r.app.library.ID(r.app.shell.Top().(*play.Screen).Kept)) + ".txt"
	whole, _ := r.store.Read(name)
	if err := r.store.Swap(name, whole, whole[:40]); err != nil {
		t.Fatal(err)
	}
	r.restart("bomb").do(".").wantShown("could not be opened (line").wantMoves(0).do("1 . Esc R .").
		wantShown("Cannot be opened")
	if kept, _ := r.store.Read(name); kept != whole[:40] {
		t.Errorf("the file now holds %q", kept)
	}
}

func shelve(t testing.TB, games int) store.Store {
	match, err := engine.ParseRecord("lastone 1\ngame bomb\npile 2\ntake 1 1\nend")
	s := &memstore.Store{}
	for i := range games {
		err = errors.Join(err, s.Swap(fmt.Sprintf("games/%06d.txt", i), "", match.Record()))
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestALongListCostsNoMoreThanAShortOne(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it stores thousands of games")
	}
	r := launchOn(t, shelve(t, 10_000), &driver.Host{}, "").do(".").wantShown("Won 10000 of 10000")
	r.do("R . " + strings.Repeat("Down +0.06 ", 31) + ".").wantShown("009969").do("End .").wantShown("000000")
	if nodes := len(r.app.frame.Nodes); nodes > 40 || !r.app.frame.Focused().Scrolls ||
		r.app.frame.Focused().Rect.Empty() {
		t.Errorf("the list has %d nodes, with the focus on %s", nodes, r.app.frame.State.Focus)
	}
}

func BenchmarkRecords(b *testing.B) {
	for _, games := range []int{20, 10_000} {
		s := shelve(b, games)
		b.Run(fmt.Sprint("start-", games), func(b *testing.B) {
			for b.Loop() {
				launchOn(b, s, &driver.Host{}, "")
			}
		})
		b.Run(fmt.Sprint("scroll-", games), func(b *testing.B) {
			r := launchOn(b, s, &driver.Host{}, "").do("R .")
			for step := 0.0; b.Loop(); step = 40 - step {
				r.Tick(0.016, input.Event{Kind: input.Scroll, Y: step - 20})
			}
		})
	}
}

func BenchmarkAtRest(b *testing.B) {
	r, window := launch(b, "coins").do("."), ebiten.NewImage(1280, 720)
	r.app.Draw(window)
	b.Run("tick", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			r.Tick(0.016)
		}
	})
	b.Run("draw", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			r.app.Draw(window)
		}
	})
}

func TestReloadingKeepsWhatALinkAskedFor(t *testing.T) {
	t.Parallel()
	reload := func(r *rig, link string) *rig {
		r.Library.Flush()
		return launchOn(t, r.store, &driver.Host{Reloaded: r.Host.Page.Place}, link)
	}
	const bomb, dice = "bomb -level easy", "dice -faces 8 -seed class"
	reload(launch(t, bomb).do(". 1 . Esc R . Down Enter P").wantScene("replay"), bomb).
		wantScene("replay").do("Esc Esc .").wantScene("records").wantShown("18 pebbles left")
	reload(launch(t, bomb+" -pile 2").do(". 1 . P").wantScene("replay"), bomb).do("Esc").wantMoves(2)
	if seed := reload(launch(t, dice), dice).wantScene("setup").do("Enter").match().Seed(); seed != "class" {
		t.Errorf("the seed is %q", seed)
	}
}

func TestNewGameByAccidentLosesNothing(t *testing.T) {
	t.Parallel()
	launch(t, "dice -faces 8 -players A,B -seed class").do(". N").written().wantShown("The last one is in Records").
		do("Esc R . Down Down Enter . Enter").wantScene("play")
	launch(t, "coins -pile 3 -first you").do(". 3 N").written().wantShown("The last one is in Records").do("Esc R .").
		wantShown("Won")
}

func TestUndoAfterTheEndLeavesTheResultAsItWas(t *testing.T) {
	t.Parallel()
	for script, want := range map[string][3]int{ // won, helped, lost
		"1 . U Y .": {1, 0, 0}, "1 . U": {1, 0, 0}, "2 . U N": {0, 0, 1}, "2 . U 1 .": {0, 1, 0},
	} {
		tally := launch(t, "bomb -pile 2").do(". " + script + " Esc .").app.index.Tallies[0]
		if got := [3]int{tally.Won, tally.Helped, tally.Lost}; got != want {
			t.Errorf("%s counted %v, want %v", script, got, want)
		}
	}
}

func TestAWindowFollowsWhatAnotherHasDone(t *testing.T) {
	t.Parallel()
	first := launch(t, "bomb").do(". 1 . Esc .")
	second := first.restart("bomb").do("1 .")
	first.do("3").wantMoves(4)
	second.do("N .")
	first.do("1 . Esc .").restart("").wantShown("Continue: 10 pebbles left").do("S @erase Right Enter .")
	first.do("3").wantScene("menu").wantShown("erased in another window").do(". 3").wantScene("setup")
}

func TestAStoreThatRecoversGetsEverything(t *testing.T) {
	t.Parallel()
	s := fullStore()
	r := launchOn(t, s, &driver.Host{}, "bomb").do(". M 1 .")
	s.SetFull(false)
	if !r.do("1 .").restart("bomb").wantMoves(4).Library.Settings().Muted {
		t.Error("the setting was lost")
	}
}
