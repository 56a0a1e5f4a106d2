//go:build !js

package library

import (
	"fmt"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/progress"
)

// wantOwn checks how many games a player has, and what they have won, won with help and lost among other people.
func wantOwn(t *testing.T, l *Library, id progress.PlayerID, want string) {
	t.Helper()
	l.Choose(id)
	index, own := l.fresh(), Tally{}
	for _, tally := range index.Tallies {
		if tally.Player == progress.Self {
			own = tally
		}
	}
	if got := fmt.Sprint(len(index.Entries), own.Won, own.Helped, own.Lost); got != want {
		t.Fatalf("%s has %s, want %s: %+v", l.Player().Name, got, want, index.Tallies)
	}
}

func TestAResultGoesOnceToEachPlayerWhoSat(t *testing.T) {
	l := open(t, t.TempDir())
	ann, bob := progress.FirstPlayer, withBob(l)
	game := l.Start(parse(t, friends+"pile 3"), Origin{Seated: progress.Seating{ann, bob}})
	take(t, l, game, 3)
	game.Match.Undo()
	l.Save(game)
	wantOwn(t, l, bob, "1 1 0 0")
	wantOwn(t, l, ann, "1 0 0 1")
	game = l.Unfinished(engine.Bomb)
	take(t, l, game, 2)
	take(t, l, game, 1)
	wantOwn(t, l, ann, "1 0 1 0")
	l.RenamePlayer(bob, "Robert")
	l.RemovePlayer(ann)
	wantOwn(t, l, bob, "1 0 0 1")
}

func TestNamesakesAndBorrowedGamesGiveNoResult(t *testing.T) {
	l := open(t, t.TempDir())
	ann, bob := progress.FirstPlayer, withBob(l)
	const ended = "game bomb; level human; player Ann; player Bob; pile 3; take 3"
	l.Start(parse(t, ended), Origin{})
	l.Start(parse(t, ended), Origin{Borrowed: true, Seated: progress.Seating{ann, bob}})
	wantOwn(t, l, ann, "2 0 0 0")
	wantOwn(t, l, bob, "0 0 0 0")
}

func TestAWinAgainstARobotIsForWhoeverSat(t *testing.T) {
	l := open(t, t.TempDir())
	bob := withBob(l)
	l.Start(parse(t, "game dice; faces 2; start 2; computers 1; player Bob; roll 1 2"), Origin{Seated: progress.Seating{bob}})
	if l.fresh().Against(engine.Dice, engine.Normal).Beaten() {
		t.Error("Ann has Bob's crown")
	}
	l.Choose(bob)
	if !l.fresh().Against(engine.Dice, engine.Normal).Beaten() {
		t.Error("Bob has no crown")
	}
}

func TestPartiesCountApart(t *testing.T) {
	l := open(t, t.TempDir())
	l.Start(parse(t, "game bomb; pile 2; computers 2; take 2+8 3 3 2"), Origin{})
	got := l.fresh().Tallies
	if len(got) != 1 || !got[0].Party || got[0].Player != progress.Self || got[0].Lost != 1 {
		t.Errorf("counted %+v", got)
	}
}

func TestOneSeatsHintsDoNotMarkTheOthersWin(t *testing.T) {
	match := parse(t, friends+"pile 3; used hints; take 3")
	for seat, want := range []Outcome{Won, WonWithHelp} {
		match.Notes.HintsFor = engine.OnlySeat(engine.Seat(seat))
		if got := resultOf(match, "").For(1); got != want {
			t.Errorf("with hints for seat %d, the outcome is %d", seat, got)
		}
	}
}

func TestStoredSeatsOpenAndTravel(t *testing.T) {
	const ann, bob = progress.FirstPlayer, progress.PlayerID("00c0ffee00c0ffee")
	l := open(t, fixture(t, "v3-family"))
	if s := l.Settings(); s.Seats[engine.Bomb].Players != (progress.Seating{bob, ann}) || !s.Seats[engine.Dice].NoRobot {
		t.Errorf("the seats are %+v", s.Seats)
	}
	game, err := l.Load("20261229-100000.000-0001")
	if err != nil {
		t.Fatal(err)
	}
	take(t, l, game, 2)
	wantOwn(t, l, bob, "1 1 0 0")

	bobs, _, _ := l.Export(bob)
	if !strings.HasPrefix(bobs, "lastone-player 3") || strings.Contains(bobs, string(ann)+"\n") {
		t.Errorf("the file is\n%s", bobs)
	}
	cys, _ := l.store.Read("lastone-player-Cy.txt")
	other := open(t, t.TempDir())
	for _, text := range []string{bobs, cys} {
		file, err := ParsePlayerFile(text)
		if err != nil {
			t.Fatal(err)
		}
		player, _, _ := other.ImportAsNew(file, file.Name)
		other.Import(file, player.ID)
		wantOwn(t, other, player.ID, "1 1 0 0")
	}
	wantOwn(t, other, ann, "0 0 0 0")
}
