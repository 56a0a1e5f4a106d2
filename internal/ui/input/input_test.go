package input

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestLayoutsAgree(t *testing.T) {
	for _, c := range []struct {
		why, code string
		typed     rune
		want      Key
	}{
		{"French digit row", "Digit1", '&', "1"},
		{"French digit row", "Digit2", 'é', "2"},
		{"French A", "KeyQ", 'a', "A"},
		{"French M", "Semicolon", 'm', "M"},
		{"French comma, where M would be", "KeyM", ',', ","},
		{"French question mark", "KeyM", '?', "?"},
		{"Russian, by position", "KeyH", 'р', "H"},
		{"Russian question mark", "Digit7", '?', "?"},
		{"Caps Lock", "KeyU", 'U', "U"},
		{"numpad without NumLock", "Numpad3", 0, "3"},
		{"numpad", "NumpadEnter", 0, KeyEnter},
		{"Ebitengine's spelling", "N", 0, "N"},
		{"space types a character", "Space", ' ', KeySpace},
		{"arrow", "ArrowLeft", 0, KeyLeft},
		{"modifier", "ShiftLeft", 0, ""},
		{"reload", "F5", 0, ""},
	} {
		if got := Identify(c.code, c.typed); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestBindingNeverLeavesAConflict(t *testing.T) {
	var keymap Keymap
	keymap.Bind(Hint, "U")
	keymap.Bind(Redo, KeyBackspace)
	if keymap.Command("U") != Hint || fmt.Sprint(keymap.Keys(Undo), keymap.Keys(Back)) != "[H] [Esc]" ||
		keymap.Command("Y") != None {
		t.Errorf("after two swaps: %v", keymap)
	}
	random, commands := rand.New(rand.NewPCG(1, 2)), Commands()
	for range 500 {
		command, donor := commands[random.IntN(len(commands))], commands[random.IntN(len(commands))]
		key := donor.spec().keys[0]
		keymap.Bind(command, key)
		if clash := clashIn(&keymap); clash != "" || keymap.Command(key) != command {
			t.Fatalf("binding %s to %s: %v", key, command.Word(), clash)
		}
		if parsed, ok := ParseKey(strings.ToLower(string(key))); !ok || parsed != key {
			t.Fatalf("%s cannot be read back", key)
		}
	}
}

// clashIn returns a key that has two meanings, if there is one.
func clashIn(keymap *Keymap) Key {
	for _, c := range Commands() {
		for _, key := range keymap.Keys(c) {
			if keymap.Command(key) != c {
				return key
			}
		}
	}
	return ""
}

func TestANewDefaultKeyGivesWay(t *testing.T) {
	var keymap Keymap
	keymap.Set(Hint, "D")
	keymap.Set(Undo, "B")
	clash := clashIn(&keymap)
	if clash != "" || keymap.Command("D") != Hint || keymap.Command(keymap.Keys(Daily)[0]) != Daily {
		t.Errorf("D means %s, and today's five are on %s: %v", keymap.Command("D").Word(), keymap.Keys(Daily), clash)
	}
}
