//go:build !js

package library

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lastone/engine"
	"lastone/internal/linefile"
	"lastone/internal/progress"
)

func savedPlayer(t testing.TB) string {
	text, err := os.ReadFile("testdata/v2/lastone-player-Ann.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func exported(t *testing.T, l *Library) *PlayerFile {
	t.Helper()
	text, _, err := l.Export(l.Player().ID)
	if err != nil {
		t.Fatal(err)
	}
	file, err := ParsePlayerFile(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return file
}

func carry(t *testing.T, from, to *Library, wantNew int) {
	t.Helper()
	file := exported(t, from)
	if first, again := to.Import(file, to.Player().ID), to.Import(file, to.Player().ID); first != wantNew || again != 0 {
		t.Fatalf("%d games were new, and then %d; want %d and none", first, again, wantNew)
	}
}

func TestASavedPlayerArrivesWhole(t *testing.T) {
	home, school := open(t, fixture(t, "v2")), open(t, t.TempDir())
	file, err := ParsePlayerFile(savedPlayer(t))
	if err != nil {
		t.Fatal(err)
	}
	player, sure := school.Recognise(file)
	if !sure || school.Import(file, player.ID) != 4 {
		t.Fatal("an unused device did not take the file")
	}
	if got := exported(t, school).Text(); got != exported(t, home).Text() || got != savedPlayer(t) {
		t.Errorf("arrived as\n%s", got)
	}
	if fmt.Sprint(school.fresh().Tallies) != fmt.Sprint(home.fresh().Tallies) || school.Unfinished(engine.Dice) == nil {
		t.Errorf("the results are %v", school.Index().Tallies)
	}
}

func TestOnlyAMarkOrAnUnusedDeviceLeavesNoDoubt(t *testing.T) {
	file, _ := ParsePlayerFile(savedPlayer(t))
	l := open(t, t.TempDir())
	l.learn("a")
	_, whenUsed := l.Recognise(file)
	withBob(l)
	if _, byName := l.Recognise(file); whenUsed || byName {
		t.Errorf("sure on a used device: %v, and of a namesake: %v", whenUsed, byName)
	}
	if player, sure := l.Recognise(exported(t, l)); !sure || player.Name != "Ann" {
		t.Errorf("recognised %v, %v", player, sure)
	}
	wantSummary(t, l, "Ann map[a:1] 0 false")
}

func TestMergingKeepsTheMostStarsAndTheFirstAnswers(t *testing.T) {
	file, _ := ParsePlayerFile(savedPlayer(t))
	l := open(t, t.TempDir())
	l.ChangeProgress(func(p *progress.Progress) {
		p.Award("coin-traps", 1)
		p.Award("last-coin", 2)
		p.Answer("2026-12-25", "A2")
		p.Language = "de"
	})
	l.Import(file, progress.FirstPlayer)
	l.fresh()
	if p := l.Progress(); fmt.Sprintf("%v %v %s", p.Stars, p.Days, p.Language) !=
		"map[coin-traps:3 last-coin:2] map[2026-12-25:A2 A3 B2] de" {
		t.Errorf("merged into %+v", p)
	}
}

func TestAGameGoesToAndFroAndCountsOnce(t *testing.T) {
	home, school := open(t, t.TempDir()), open(t, t.TempDir())
	take := func(l *Library, sizes ...int) *Game {
		game := l.Unfinished(engine.Bomb)
		for _, size := range sizes {
			if _, err := game.Match.Play(engine.Move{Take: size}); err != nil {
				t.Fatal(err)
			}
		}
		l.Save(game)
		return game
	}
	home.Start(parse(t, friends+"pile 9; take 1"), Origin{})
	carry(t, home, school, 1)
	take(school, 1)
	carry(t, home, school, 0) // an older copy
	carry(t, school, home, 1) // a longer one
	wantSummary(t, home, " map[] 1 true")

	take(home, 1)
	take(school, 2)
	carry(t, school, home, 1) // both went on, so both are kept
	finished := take(school, 3, 2)
	carry(t, school, home, 1)
	wantSummary(t, home, " map[] 2 true")
	finished.Match.Undo()
	school.Save(finished)
	take(school, 1)
	carry(t, home, school, 1)
	wantSummary(t, school, " map[] 2 true")
	if tally := school.Index().Tallies[0]; tally.Won+tally.Lost+tally.Helped != 1 {
		t.Errorf("counted %+v", tally)
	}
}

func TestAGameWithAnAwkwardNameTravelsAndADamagedOneIsCounted(t *testing.T) {
	l := open(t, t.TempDir())
	_ = l.store.Swap("games/"+strings.Repeat("я", 110)+".txt", "", parse(t, friends+"take 1").Record())
	_ = l.store.Swap("games/torn.txt", "", "lastone 1\n")
	if _, unread, _ := l.Export(progress.FirstPlayer); unread != 1 {
		t.Errorf("%d games were left out", unread)
	}
	carry(t, l, l, 0)
	carry(t, l, open(t, t.TempDir()), 1)
}

func TestUntidyPlayerFilesOpen(t *testing.T) {
	text := savedPlayer(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, untidy := range map[string]string{
		"CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "BOM": "\ufeff" + text, "UTF-16": wide,
		"spaced": strings.ReplaceAll(text, "\n", " \n\n  "), "in a message": "Here is Ann:\n" + text + "\nLove, Dad",
	} {
		if file, err := ParsePlayerFile(untidy); err != nil || file.Text() != text {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadPlayerFilesAreRefusedWithTheirReason(t *testing.T) {
	const head = "lastone-player 2\nname Ann\n"
	for text, want := range map[string]error{
		"":                         linefile.ErrForeign,
		"lastone 1\nend":           linefile.ErrForeign,
		"lastone-player 4\nend":    linefile.ErrNewer,
		head:                       ErrCutOff,
		head + "stars a many\nend": DamagedLine(3),
		head + "token 41\nend":     DamagedLine(3),
		head + "name Bob\nend":     DamagedLine(3),
		head + "end\n" + head:      DamagedLine(4),
		head + "game ../x\n| lastone 1\n| game bomb\n| end\nend":        DamagedLine(3),
		head + "game x\n| lastone 1\n| game bomb\n| take 9\n| end\nend": DamagedLine(6),
		head + strings.Repeat("\n", largestPlayerFile) + "end":          ErrTooLarge,
	} {
		if _, err := ParsePlayerFile(text); !errors.Is(err, want) {
			t.Errorf("%.80q gives %v, want %v", text, err, want)
		}
	}
}

func FuzzPlayerFile(f *testing.F) {
	f.Add(savedPlayer(f))
	f.Add("lastone-player 2\nname =1+1\nday 2026-01-01 A1\ngame x\n| lastone 1\n| game bomb\n| end\nend")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := ParsePlayerFile(text)
		if err != nil {
			return
		}
		again, err := ParsePlayerFile(file.Text())
		if err != nil || again.Text() != file.Text() {
			t.Fatalf("%v on reading back\n%s", err, file.Text())
		}
		m := newMerger(map[progress.GameID]*Game{})
		for _, game := range file.games {
			m.place(game)
			if m.place(game) != nil {
				t.Fatalf("%s is new twice", game.id)
			}
		}
	})
}
