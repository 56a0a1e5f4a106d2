package share

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"lastone/engine"
)

const sample = "lastone 1\ngame dice\nfaces 8\nstart 50\nplayer Zoë\nplayer 🎲\nseed x\nroll 7 2\nend\n"

func TestEveryFormOpens(t *testing.T) {
	match, err := engine.ParseRecord(sample)
	if err != nil {
		t.Fatal(err)
	}
	code := match.Code()
	link := "https://school.example/games/?game=dice" + LinkKey + code
	notepad, _ := binary.Append(nil, binary.LittleEndian,
		utf16.Encode([]rune("\ufeff"+strings.ReplaceAll(sample, "\n", "\r\n"))))
	sources := []string{
		code, code + ".", `"` + code[:10] + "\n" + code[10:] + `"`,
		link, "Look: <" + link + ">!", link[:44] + "\n> " + link[44:], link + "&utm_source=chat",
		link[:60] + "%0A" + link[60:], strings.Replace(link, "#replay=", "%23replay%3D", 1),
		"[" + link + "](" + link + ")",
		"[" + code + "]", "«" + code + "»", "\u200b" + code, "Try this: " + code,
		"Won by 0 to 1? " + code[:9] + "\n" + code[9:] + " good luck",
		link + " good luck", link + "\n-- \nSent from my phone", strings.ToUpper(link),
		"Code:" + code, "lastone replay " + code, "Game: dice\nCode: " + code,
		strings.Repeat("good luck ", 3000) + code,
		"> Try " + code[:9] + " > > " + code[9:] + " > Bye", code[:9] + "<br>&amp;gt; " + code[9:],
		link[:60] + "%250D%250A" + link[60:], link + "?utm_source=chat).", "100% " + code + "good luck",
	}
	for i, data := range []string{sample, string(notepad), link + "\r\n", code} {
		path := filepath.Join(t.TempDir(), string(rune('a'+i)))
		if err := os.WriteFile(path, []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
		sources = append(sources, path)
	}
	for _, source := range sources {
		if got, err := Open(source); err != nil || got.Record() != sample {
			t.Errorf("%q: %v", source, err)
		}
	}
	if _, err := Open(code[:len(code)-3]); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("a cut code gave %v", err)
	}
	for _, name := range []string{"0-missing-game.txt", "our-game.rec", "oldgame01", "01-first.rec"} {
		if _, err := Open(name); err == nil || !strings.HasPrefix(err.Error(), `cannot open "`+name) {
			t.Errorf("the missing %s gave %v", name, err)
		}
	}
	if _, err := Parse(strings.Replace(sample, "seed x", "seed replay=\nroll 9", 1)); err == nil ||
		!strings.HasPrefix(err.Error(), "line 8") {
		t.Errorf("a wrong record gave %v", err)
	}
}

func TestNoOtherGameIsOpenedInstead(t *testing.T) {
	const other = "0425AE19NK6XHSE55AMGG064N1YP6"
	rematch := "# rematch of " + other + "\n" + sample
	for text, want := range map[string]string{
		strings.Replace(rematch, "roll 7", "roll 9", 1):       "line 9: roll must be 1 to 8, not 9",
		strings.Replace(rematch[2:], "roll 7", "roll 9", 1):   "line 9: roll must be 1 to 8, not 9",
		strings.Replace(rematch, "lastone 1", "lastnoe 1", 1): "line 4: this is not a Last One record",
		strings.TrimSuffix(rematch, "end\n"):                  "line 9: it is cut off",
		strings.ReplaceAll(rematch[2:], "\n", " "):            "this is a record, not a code",
		other + " or 0405AE20T70XBTC9KQ8CTAN91004XTA82M":      "there are codes of several games",
		"Code:" + other[:len(other)-2]:                        "the code is damaged",
	} {
		if _, err := Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if match, err := Parse(rematch[2:]); err != nil || match.Record() != sample {
		t.Errorf("a code in the title gave %v", err)
	}
}

func TestNamesAreChecked(t *testing.T) {
	for name, want := range map[string]string{
		strings.Repeat("n", 25): "line 5: a name can have at most 24 characters",
		"A\u202eb":              `line 5: the name "Ab" has hidden characters in it`,
	} {
		if _, err := Parse(strings.Replace(sample, "Zoë", name, 1)); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestHugeFileIsRefusedAtOnce(t *testing.T) {
	var file endless
	if _, err := Read(&file); err == nil || !strings.Contains(err.Error(), "4 MiB") ||
		file.read > engine.MaxRecordSize+1 {
		t.Errorf("after %d bytes: %v", file.read, err)
	}
}
