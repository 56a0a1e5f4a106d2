//go:build !js

package library

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/progress"
	"lastone/internal/settings"
)

const friends = "game bomb; level human; player A; player B; seed s; "

// withBob gives a device its first two players.
func withBob(l *Library) progress.PlayerID {
	l.RenamePlayer(progress.FirstPlayer, "Ann")
	bob, _ := l.AddPlayer("Bob", 0)
	l.Flush()
	return bob.ID
}

func (l *Library) summary() string {
	games := len(l.fresh().Entries)
	return fmt.Sprint(l.Player().Name, " ", l.Progress().Stars, " ", games, " ", l.Unfinished(engine.Bomb) != nil)
}

func wantSummary(t *testing.T, l *Library, want string) {
	t.Helper()
	if got := l.summary(); got != want {
		t.Fatalf("the player is %q, want %q", got, want)
	}
}

func wantFiles(t *testing.T, l *Library, want string) {
	t.Helper()
	l.Flush()
	names, _ := l.store.Names()
	names = slices.DeleteFunc(names, func(name string) bool { return name == ".lock" })
	if got := strings.Join(slices.Sorted(slices.Values(names)), " "); got != want {
		t.Fatalf("the store holds %q, want %q", got, want)
	}
}

func TestEachPlayerHasTheirOwnButTheSettingsAreShared(t *testing.T) {
	folder := t.TempDir()
	l := open(t, folder)
	l.learn("a")
	l.Start(parse(t, friends+"take 1"), Origin{})
	bob := withBob(l)
	l.Choose(bob)
	wantSummary(t, l, "Bob map[] 0 false")
	l.learn("b")
	l.ChangeSettings(func(s *settings.Settings) { s.Volume = 2 })
	l.Flush()

	l = open(t, folder)
	if l.Chosen() || l.Settings().Volume != 2 || l.Players()[1].Token != 1 {
		t.Errorf("chosen is %v among %v, at volume %d", l.Chosen(), l.Players(), l.Settings().Volume)
	}
	wantSummary(t, l, "Ann map[a:1] 1 true")
	l.Choose(bob)
	wantSummary(t, l, "Bob map[b:1] 0 false")
}

func TestTheFixturesPlayersOpen(t *testing.T) {
	l := open(t, fixture(t, "v2"))
	if p := l.Progress(); fmt.Sprintf("%v %v %s", p.Stars, p.Days, p.Language) !=
		"map[coin-traps:3 last-coin:1] map[2026-12-25:A1 A3 B2] pt-BR" {
		t.Errorf("the first player has %+v", p)
	}
	l.Choose(l.Players()[1].ID)
	wantSummary(t, l, "李 <b> map[last-coin:2] 1 true")
}

func TestAFormat1TickIsOneStarOfTheFirstPlayerAlone(t *testing.T) {
	l := open(t, fixture(t, "v1"))
	bob := withBob(l)
	wantSummary(t, l, "Ann map[coin-traps:1 last-coin:1] 1 false")
	l.Choose(bob)
	wantSummary(t, l, "Bob map[] 0 false")
	l.RemovePlayer(progress.FirstPlayer)
	l.RemovePlayer(bob)
	wantSummary(t, l, " map[] 0 false")
	wantFiles(t, l, "players.txt players.txt.bak settings.txt")
}

func TestTwoWindowsKeepEachOthersPlayers(t *testing.T) {
	folder := t.TempDir()
	one := open(t, folder)
	bob := withBob(one)
	two := open(t, folder)
	two.Choose(bob)
	one.AddPlayer("Cy", 0)
	one.Flush()
	two.AddPlayer("Cy", 0)
	one.learn("a")
	two.learn("b")
	two.Flush()
	wantSummary(t, one, "Ann map[a:1] 0 false")
	wantSummary(t, two, "Bob map[b:1] 0 false")
	if all := two.Players(); len(all) != 4 || all[3].Name != "Cy (2)" || all[3].Token != 3 {
		t.Errorf("the players are %v", all)
	}
}

func TestAWindowNeverBringsBackWhatWasRemovedOrErased(t *testing.T) {
	for left, remove := range map[string]func(*Library, progress.PlayerID){
		"players.txt players.txt.bak progress-old.txt": (*Library).RemovePlayer,
		"erased.txt progress-old.txt":                  func(l *Library, _ progress.PlayerID) { l.EraseAll() },
	} {
		folder := t.TempDir()
		write(t, folder+"/progress-old.txt", "a copy that a person made")
		one := open(t, folder)
		bob := withBob(one)
		two := open(t, folder)
		two.Choose(bob)
		game := two.Start(parse(t, friends+"take 1"), Origin{})
		two.Flush()
		remove(one, bob)
		one.Flush()

		_, _ = game.Match.Play(engine.Move{Take: 1})
		two.Save(game)
		two.learn("b")
		two.RenamePlayer(bob, "Rob")
		two.Flush()
		two.RefreshAll()
		two.Save(game)
		wantFiles(t, two, left)
		if notice, _ := two.NextNotice(); len(two.Players()) != 1 || two.Progress().Stars["b"] > 0 ||
			notice.Kind != RemovedElsewhere && notice.Kind != ErasedElsewhere {
			t.Errorf("told %v, with %v and %v", notice, two.Players(), two.Progress())
		}
	}
}

func TestPlayersKeepTheirOwnWhileNothingCanBeStored(t *testing.T) {
	file := t.TempDir() + "/file"
	write(t, file, "not a folder")
	l := open(t, file)
	bob := withBob(l)
	l.learn("a")
	l.Start(parse(t, friends+"take 1"), Origin{})
	l.Choose(bob)
	wantSummary(t, l, "Bob map[] 0 false")
	if text, _, err := l.Export(progress.FirstPlayer); err != nil || !strings.Contains(text, "| take 1") {
		t.Errorf("saved %q, %v", text, err)
	}
	l.Choose(progress.FirstPlayer)
	wantSummary(t, l, "Ann map[a:1] 0 true")
}

func TestADeviceTakesFortyPlayersWithATokenEach(t *testing.T) {
	l, tokens := open(t, t.TempDir()), map[int]bool{}
	for i := range 45 {
		l.AddPlayer(fmt.Sprint("Child ", i), 0)
	}
	for _, player := range l.Players() {
		tokens[player.Token] = true
	}
	if len(l.Players()) != 40 || len(tokens) != 40 {
		t.Errorf("%d players have %d tokens", len(l.Players()), len(tokens))
	}
}

// learn gives a stop its first star.
func (l *Library) learn(slug journey.Slug) {
	l.ChangeProgress(func(p *progress.Progress) { p.Award(slug, 1) })
}
