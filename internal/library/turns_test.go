//go:build !js

package library

import (
	"path/filepath"
	"testing"

	"lastone/engine"
	"lastone/internal/turns"
)

// lastPebble is a game by link that its host is about to lose.
func lastPebble(t *testing.T, number uint32) (before, after turns.Game) {
	t.Helper()
	rules := engine.DefaultRules(engine.Bomb)
	rules.Pile = 2
	before, err := turns.Invite(number, rules, "Ann")
	if err == nil {
		after, err = before.After(engine.Move{Take: 2})
	}
	if err != nil {
		t.Fatal(err)
	}
	return before, after
}

func TestGamesByLinkOfFormat3Open(t *testing.T) {
	all := open(t, fixture(t, "v3")).LinkGames().All()
	if len(all) != 2 || all[0].Stage() != turns.Finished || all[1].Stage() != turns.ToSend || all[1].Name(turns.Guest) != "Бо" {
		t.Errorf("the games are %v", all)
	}
}

func TestAFinishedGameByLinkCountsOnce(t *testing.T) {
	folder := t.TempDir()
	one, other := open(t, folder), open(t, folder)
	before, after := lastPebble(t, 1)
	one.AddLinkGame(before)
	if len(one.fresh().Entries) != 0 {
		t.Fatal("Records has a game that is going")
	}
	one.SaveLinkGame(after)
	one.Flush()
	other.SaveLinkGame(after)
	other.RemoveLinkGame(after.ID())
	other.AddLinkGame(after)
	if index := other.fresh(); len(index.Entries) != 1 || index.Entries[0].Result.For(turns.Host) != Lost {
		t.Errorf("Records has %d games", len(index.Entries))
	}
	if seat, known := other.Index().Entries[0].OwnSeat(); !known || seat != turns.Host {
		t.Error("it is not counted as the player's own")
	}
	if len(one.Progress().Current) != 0 {
		t.Error("it took Continue")
	}
}

func TestOnlyOldFinishedGamesByLinkAreDropped(t *testing.T) {
	l := open(t, t.TempDir())
	going, _ := lastPebble(t, 1000)
	l.AddLinkGame(going)
	for number := range uint32(finishedKept + 5) {
		_, finished := lastPebble(t, number)
		finished.Sent = true
		l.AddLinkGame(finished)
	}
	all := l.LinkGames().All()
	if len(all) != finishedKept+2 || all[0].ID() != going.ID() || all[1].ID().Number != 4 {
		t.Errorf("%d games are kept, from %v", len(all), all[1].ID())
	}
	l.Flush()
}

func TestGamesByLinkGoWithTheirPlayerAndWithEverything(t *testing.T) {
	folder := t.TempDir()
	l := open(t, folder)
	going, _ := lastPebble(t, 1)
	l.AddLinkGame(going)
	l.RenamePlayer(l.Player().ID, "Ann")
	bo, _ := l.AddPlayer("Bo", 1)
	l.Choose(bo.ID)
	l.AddLinkGame(going)
	for i, remove := range []func(){func() {}, func() { l.RemovePlayer(bo.ID) }, l.EraseAll} {
		remove()
		l.Flush()
		if files, _ := filepath.Glob(filepath.Join(folder, "turns*")); len(files) != 2-i {
			t.Errorf("after step %d there are %q", i, files)
		}
	}
}

func TestGamesByLinkTravelInAPlayersFile(t *testing.T) {
	phone, tablet := open(t, t.TempDir()), open(t, t.TempDir())
	going, _ := lastPebble(t, 1)
	_, ended := lastPebble(t, 2)
	phone.AddLinkGame(going)
	phone.AddLinkGame(ended)
	tablet.AddLinkGame(ended)
	text, _, _ := phone.Export(phone.Player().ID)
	file, err := ParsePlayerFile(text)
	if err != nil {
		t.Fatal(err)
	}
	tablet.Import(file, tablet.Player().ID)
	if held, counted := len(tablet.LinkGames().All()), len(tablet.fresh().Entries); held != 2 || counted != 1 {
		t.Errorf("%d games are held, and %d counted", held, counted)
	}
}

func TestAGamePlayedOnFromOneByLinkTravelsBesideIt(t *testing.T) {
	phone, tablet := open(t, t.TempDir()), open(t, t.TempDir())
	_, ended := lastPebble(t, 1)
	phone.AddLinkGame(ended)
	branch := phone.Start(ended.Match().Fork(0), Origin{})
	take(t, phone, branch, 1)
	take(t, phone, branch, 1)
	text, _, _ := phone.Export(phone.Player().ID)
	file, err := ParsePlayerFile(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []int{2, 0} {
		if added := tablet.Import(file, tablet.Player().ID); added != want {
			t.Errorf("%d games came, want %d", added, want)
		}
	}
	tablet.Flush()
}
