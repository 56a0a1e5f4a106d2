package engine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"lastone/internal/codes"
)

func fixture(t fataler, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The fixtures are released formats. They are never edited: a new format adds its own.
func TestReleasedFormatsOpen(t *testing.T) {
	for name, want := range map[string]State{
		"v1/coins": {Players: []Player{{"You", 9, false}, {"Computer", 12, false}}, Turn: You, Winners: []Seat{Computer}},
		"v1/bomb":  {Players: []Player{{"Zoë", 4, false}, {"美咲", 6, false}}, Turn: You, Left: 20},
		"v1/dice":  {Players: []Player{{"Mike", 14, false}, {"Joe", 6, false}, {"Sam", 11, false}}, Turn: 1, Round: 2},
		"v2/coins": {Players: []Player{{"You", 3, false}, {"Computer", 5, false}}, Left: 4, Piles: []int{0, 3, 1}, Last: 1},
		"v2/bomb":  {Players: []Player{{"You", 2, false}, {"Computer", 1, false}}, Left: 19, Last: 1},
		"v2/dice":  {Players: []Player{{"Zoë", 2, false}, {"Overlord", 40, false}, {"Jinx", 18, false}}, Turn: 1, Round: 2},
		"v3/coins": {Players: []Player{{"Ann", 2, false}, {"Bo", 3, false}}, Turn: 1, Left: 16},
		"v3/bomb": {
			Players: []Player{{"Zoë", 3, false}, {"Bo", 4, false}, {"Mimi", 1, true}, {"Gobble", 3, false}},
			Turn:    3, Left: 4, Round: 2,
		},
	} {
		match, err := ParseRecord(fixture(t, name+".txt"))
		if err != nil || !reflect.DeepEqual(match.State(), want) || match.Record() != fixture(t, name+".txt") {
			t.Fatalf("%s: %v", name, err)
		}
		shared, err := ParseCode(fixture(t, name+".code"))
		if err != nil || shared.Record() != match.Fork(match.Len()).Record() ||
			match.Code() != strings.TrimSpace(fixture(t, name+".code")) {
			t.Errorf("%s.code: %v", name, err)
		}
	}
}

// TestSeedsAreForever also runs under js/wasm.
func TestSeedsAreForever(t *testing.T) {
	var got strings.Builder
	for _, seed := range []string{"", "1", "class 4b", " CLASS  4B", "Zoë 🎲"} {
		for _, rules := range []Rules{
			DefaultRules(Coins), diceRules(6, 100, "A", "B"), diceRules(1000, 100, "A", "B"),
		} {
			match := start(t, rules, seed)
			fmt.Fprintf(&got, "%q %s 1-%d:", seed, rules.Game, match.chance.sides)
			for match.Len() < 10 {
				fmt.Fprint(&got, " ", advance(t, match, 1).Number)
			}
			got.WriteByte('\n')
		}
	}
	if got.String() != fixture(t, "seeds.golden") {
		t.Errorf("seeds now give:\n%s", got.String())
	}
}

func TestRecordSurvivesEditors(t *testing.T) {
	text := fixture(t, "v1/coins.txt")
	for name, variant := range map[string]string{
		"CRLF":        strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(text, "\n", "\r"),
		"BOM":         "\ufeff" + text,
		"upper case":  strings.ToUpper(text),
		"blank lines": "\n# a note\n" + strings.ReplaceAll(text, "\n", "\n\n"),
		"spaces":      strings.NewReplacer(" ", " \t\u00a0", "\n", "  \n  ").Replace(text),
		"title":       "LastOne with class 4b\nFirst game of the term\n\n" + text,
		"colons":      strings.NewReplacer("take ", "take: ", "pile ", "pile = ", "seed ", "seed:").Replace(text),
		"commas":      strings.NewReplacer("1\ntake ", "1, ", "2\ntake ", "2;").Replace(text),
		"no last LF":  strings.TrimSpace(text),
	} {
		match, err := ParseRecord(variant)
		if err != nil || !strings.EqualFold(match.Record(), text) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestRecordErrorsGiveLineAndCause(t *testing.T) {
	const coins, dice = "lastone 1\ngame coins\n", "lastone 1\ngame dice\nplayer A\nplayer B\n"
	for _, c := range [][2]string{
		{"", "it is empty"},
		{"hello", `line 1: this is not a Last One record, which begins "lastone 1"`},
		{"Title\npile 9\n" + coins + "end", `line 2: this is not a Last One record, which begins "lastone 1"`},
		{"Title\n" + coins + "take ,\nend", `line 4: "take" needs a number`},
		{dice + "faces d\nend", `line 5: faces must be a whole number, not "d"`},
		{dice + "player Zo\xeb\nend", `line 5: player must be written in UTF-8, not "Zo\xeb"`},
		{"lastone 4\nanything", "line 1: it has format 4, from a newer Last One; update the game to open it"},
		{"lastone 1\ngame chess", `line 2: game must be coins, dice or bomb, not "chess"`},
		{coins + "pile 99\nseed x\ntake 1\nend", "line 3: pile must be 2 to 60, not 99"},
		{coins + "pile 9\npile 8\nend", `line 4: "pile" was already given on line 3`},
		{coins + "take 1\npile 8\nend", `line 4: "pile" must come before the moves`},
		{coins + "faces 6\nend", `line 3: "faces" has no meaning in a record of coins`},
		{coins + "player Ann\nend", `line 3: players have names only at "level human"`},
		{coins + "take 4\nend", "line 3: take must be 1 to 3, not 4"},
		{coins + "take two\nend", `line 3: take must be a whole number, not "two"`},
		{coins + "roll 2\nend", "line 3: roll: not a move in this game"},
		{coins + "pile 2\ntake 2\ntake 1\nend", "line 5: take 1: the game is already over"},
		{coins + "take 1\nundone 2\nend", "line 4: undone must be 0 to 1, the number of moves, not 2"},
		{coins + "take 1\n", `line 3: it is cut off: the last line must be "end"`},
		{coins + "end\ntake 1", `line 4: there is text after "end"`},
		{"lastone 1\ngame bomb\npile 2\ntake 3\nend", "line 4: take 3: more than are left"},
		{dice + "player A\nend", `line 5: player must be a name of its own, not "A"`},
		{coins + "pile 3,4\ntake 2\nend", `line 4: take must be written like B2, not "2"`},
		{coins + "pile 3,4\ntake c1\nend", "line 4: take C1: there is no such pile"},
		{coins + "twist nocopy\ntake 2 2\nend", "line 4: take 2: the same as the take before"},
		{coins + "takes 1,4\nmax 4\nend", "line 3: takes cannot go with max; give only one of them"},
		{dice + "dice 4,6\nroll d4:5\nend", "line 6: roll must be 1 to 4, not 5"},
		{dice + "dice 4,6\nroll d5:5\nend", "line 6: roll d5:5: there is no such die"},
		{dice + "roll 3 7\nend", "line 5: roll must be 1 to 6, not 7"},
		{strings.Repeat("\n", MaxRecordSize+1), "it is larger than 4 MiB, the most that a game can need"},
	} {
		match, err := ParseRecord(c[0])
		if _, typed := errors.AsType[*RecordError](err); !typed || match != nil || err.Error() != c[1] {
			t.Errorf("%.60q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestEveryCutOffRecordIsRefused(t *testing.T) {
	text := strings.TrimSpace(fixture(t, "v1/dice.txt"))
	for length := range len(text) {
		if _, err := ParseRecord(text[:length]); err == nil {
			t.Errorf("the first %d bytes opened", length)
		}
	}
}

func TestDamagedCodesAreRefused(t *testing.T) {
	code := strings.TrimSpace(fixture(t, "v1/dice.code"))
	for i := range len(code) {
		damaged := []string{code[:i], code[:i] + code[i+1:], code[:i] + "7" + code[i:]}
		for _, letter := range "0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
			if byte(letter) != code[i] {
				damaged = append(damaged, code[:i]+string(letter)+code[i+1:])
			}
		}
		for _, text := range damaged {
			if _, err := ParseCode(text); err == nil {
				t.Fatalf("%s opened", text)
			}
		}
	}
	wrapped := "(" + strings.ToLower(code[:9]) + "-\r\n> " + code[9:20] + "\u200b" + code[20:] + ")."
	if match, err := ParseCode(wrapped); err != nil || match.Code() != code {
		t.Errorf("a wrapped code gave %v", err)
	}
}

// The slowest rules, two players with a d1000, pass 100,000 rolls less than once in 10^20 games.
func TestLongestLikelyGameFits(t *testing.T) {
	text := longMatch(t, 100_000).Record()
	if match, err := ParseRecord(text); err != nil || match.Len() != 100_000 || len(text) > MaxRecordSize/2 {
		t.Errorf("%d bytes: %v", len(text), err)
	}
}

func TestMarksThatBeginASeedOrANameAreKept(t *testing.T) {
	match, err := ParseRecord("lastone 1\ngame dice\nfaces D8\nplayer :)\nplayer: =B\nseed : x\nend")
	if err != nil || match.Seed() != ": x" || !reflect.DeepEqual(match.Rules(), diceRules(8, 50, ":)", "=B")) {
		t.Errorf("got %+v, %v", match, err)
	}
}

func TestAGameNeverOutgrowsItsRecordOrCode(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays over a million rolls")
	}
	// From 2, a roll of 1000 leads to 1002 and back.
	const head = "lastone 1\ngame dice\nfaces 1000\nstart 2\nplayer A\nplayer B\nroll"
	for _, c := range []struct{ rolls, room int }{{523_260, 4}, {800_000, 0}} {
		match, err := ParseRecord(head + strings.Repeat(" 1000", c.rolls) + "\nend")
		if err != nil {
			t.Fatal(err)
		}
		for err == nil {
			_, err = match.Roll()
		}
		if !errors.Is(err, ErrTooLong) || match.Len() != c.rolls+c.room {
			t.Fatalf("after %d rolls: %v", match.Len(), err)
		}
		_, recordErr := ParseRecord(match.Record())
		if _, codeErr := ParseCode(match.Code()); recordErr != nil || codeErr != nil {
			t.Errorf("%d rolls: record %v, code %v", match.Len(), recordErr, codeErr)
		}
	}
}

func TestCodesOfEveryLengthAreFoundAmongWords(t *testing.T) {
	for length := range 12 {
		code := start(t, DefaultRules(Bomb), strings.Repeat("s", length)).Code()
		found := codes.FindPlain("At 10:00, look" + code[:7] + " > " + strings.ToLower(code[7:]) + "ok, " + code)
		if !reflect.DeepEqual(found, []string{code}) || codes.FindPlain(code[:len(code)-1]) != nil {
			t.Errorf("%s: found %q", code, found)
		}
	}
}

// BenchmarkLoad shows linear time: the cost of a roll is the same at both lengths.
func BenchmarkLoad(b *testing.B) {
	for _, rolls := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(rolls, "-rolls"), func(b *testing.B) {
			text := longMatch(b, rolls).Record()
			for b.Loop() {
				if _, err := ParseRecord(text); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*rolls), "ns/roll")
		})
	}
}

func fuzzReader(f *testing.F, extension string, parse func(string) (*Match, error), write func(*Match) string) {
	for _, game := range []string{"coins", "dice", "bomb"} {
		f.Add(fixture(f, "v1/"+game+extension))
		f.Add(fixture(f, "v2/"+game+extension))
	}
	f.Add(fixture(f, "v3/coins"+extension))
	f.Add(fixture(f, "v3/bomb"+extension))
	f.Fuzz(func(t *testing.T, text string) {
		match, err := parse(text)
		if err != nil {
			return
		}
		if again, err := parse(write(match)); err != nil || again.Record() != match.Record() {
			t.Fatalf("what was read cannot be written and read again: %v", err)
		}
	})
}

func FuzzRecord(f *testing.F) { fuzzReader(f, ".txt", ParseRecord, (*Match).Record) }

func FuzzCode(f *testing.F) { fuzzReader(f, ".code", ParseCode, (*Match).Code) }

// FuzzCodeBody reaches past the checksum, which random text never passes.
func FuzzCodeBody(f *testing.F) {
	for _, name := range []string{"v1/dice", "v2/coins", "v2/dice", "v2/bomb", "v3/coins", "v3/bomb"} {
		body, whole := codes.Decode(strings.TrimSpace(fixture(f, name+".code")))
		if !whole {
			f.Fatal(name, "is damaged")
		}
		f.Add(body[0], body[1:])
	}
	f.Fuzz(func(t *testing.T, format byte, body []byte) {
		reader := bitReader{Reader: codes.NewReader(body), format: int(format)}
		if match, err := reader.match(); err == nil {
			if _, err := ParseRecord(match.Record()); err != nil {
				t.Fatalf("a code holds a game that cannot be saved: %v", err)
			}
		}
	})
}
