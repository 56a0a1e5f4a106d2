//go:build !js

package library

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lastone/internal/progress"
	"lastone/internal/taskwork"
)

func TestADamagedListOfPlayersIsRestoredFromItsCopy(t *testing.T) {
	for name, damage := range map[string]func(path, whole string){
		"emptied": func(path, _ string) { write(t, path, "") },
		"cut off": func(path, whole string) { write(t, path, whole[:strings.LastIndex(whole, "player ")]) },
		"garbled": func(path, whole string) { write(t, path, strings.Replace(whole, "first 1", "first x", 1)) },
		"deleted": func(path, _ string) { _ = os.Remove(path) },
	} {
		folder := t.TempDir()
		l := open(t, folder)
		l.learn("a")
		withBob(l)
		whole, _ := l.store.Read("players.txt")
		damage(filepath.Join(folder, "players.txt"), whole)
		for range 2 {
			l = open(t, folder)
			_, hasBob := l.PlayerCalled("Bob")
			if ann, _ := l.PlayerCalled("Ann"); ann.ID != progress.FirstPlayer || !hasBob || len(l.Players()) != 2 || l.Chosen() {
				t.Errorf("%s: the players are %v", name, l.Players())
			}
			l.Flush()
		}
	}
}

func TestPlayersWithoutAnyListAreFoundByTheirFiles(t *testing.T) {
	for _, deleted := range []bool{false, true} {
		folder := fixture(t, "v2")
		write(t, folder+"/players.txt", "")
		if deleted {
			_ = os.Remove(folder + "/players.txt")
		}
		l := open(t, folder)
		l.Flush()
		l.Unchoose()
		if len(l.Players()) != 2 || l.Chosen() {
			t.Fatalf("the players are %v", l.Players())
		}
		l.Choose(l.Players()[1].ID)
		wantSummary(t, l, " map[last-coin:2] 1 true")
	}
}

func TestARemovalThatWasCutShortIsFinished(t *testing.T) {
	folder := t.TempDir()
	l := open(t, folder)
	bob := withBob(l)
	l.Choose(bob)
	l.learn("a")
	l.Start(parse(t, friends+"take 1"), Origin{})
	l.KeepWork(ottersWork())
	change(l, &l.roster, func(r *progress.Roster) { r.Remove(bob) }) // all that a killed removal got done
	l.Flush()
	l = open(t, folder)
	wantFiles(t, l, "players.txt players.txt.bak")
	if copied, _ := l.store.Read(rosterCopyName); strings.Contains(copied, "Bob") {
		t.Errorf("the copy is %q", copied)
	}
}

func TestAFileGivenToTheWrongChildIsAskedAboutAgain(t *testing.T) {
	file, _ := ParsePlayerFile(savedPlayer(t))
	l := open(t, t.TempDir())
	bob := withBob(l)
	change(l, &l.roster, func(r *progress.Roster) { r.AddTransferIDs(bob, file.transferIDs...) }) // as format 2's release did
	for _, id := range []progress.PlayerID{bob, progress.FirstPlayer} {
		l.Import(file, id)
		if player, sure := l.Recognise(file); sure || player.Name != "Ann" {
			t.Errorf("recognised %v, sure: %v", player, sure)
		}
	}
}

func TestTaskWorkTravelsAndNeverUndoesAny(t *testing.T) {
	home, school := open(t, t.TempDir()), open(t, t.TempDir())
	answers := func(l *Library) string {
		work, _ := l.Work(traps().ID)
		return fmt.Sprint(work.Task.Title, work.LatestTry().Answers())
	}
	home.KeepWork(ottersWork(1))
	carry(t, home, school, 0)
	school.KeepWork(ottersWork(1, 2))
	carry(t, home, school, 0)
	carry(t, school, home, 0)
	if answers(home) != "Tuesday's traps2" || answers(school) != answers(home) {
		t.Errorf("home has %s, and school %s", answers(home), answers(school))
	}
	other := taskwork.New(traps(), "Heron", 8, time.Now())
	other.Checks = ottersWork(1, 2, 3).Checks
	home.AdoptWork(progress.FirstPlayer, other)
	if answers(home) != "Tuesday's traps2" {
		t.Errorf("another attempt took its place: %s", answers(home))
	}
}

func TestFormat3LockAndPlayerFileOpen(t *testing.T) {
	l := open(t, fixture(t, "v3"))
	if now := time.Now(); l.TryCode("0852", now) || !l.TryCode("2580", now) {
		t.Error("the code is not 2580")
	}
	text, _ := l.store.Read("lastone-player-Otter.txt")
	if file, err := ParsePlayerFile(text); err != nil || len(file.work) != 1 || file.work[0].Task.Title != traps().Title {
		t.Errorf("read %+v: %v", file, err)
	}
}
