package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastone/internal/lang"
)

// Command is what a key means, whichever key that is.
type Command uint8

// The commands, in the order of the list of keys.
const (
	None Command = iota
	Confirm
	Back
	Left
	Right
	Up
	Down
	Help
	Hint
	Undo
	Redo
	NewGame
	Auto
	Odds
	Review
	Replay
	Share
	Mute
	FullScreen
	Journey
	Records
	Settings
	Delete
	Daily // from here on, the commands are newer than some players' keys
	Marks
	Players
	Teachers
	Language
	Aloud
	Take1        // Take1+n-1 takes n
	commandCount = Take1 + 9
)

// Take is the command of the digit n, from 1 to 9.
func Take(n int) Command { return Take1 + Command(n-1) }

// Commands lists every command that has a key.
func Commands() []Command {
	commands := make([]Command, 0, commandCount)
	for c := Confirm; c < commandCount; c++ {
		commands = append(commands, c)
	}
	return commands
}

// Takes returns n for the command of the digit n, and 0 for any other.
func (c Command) Takes() int {
	if c < Take1 {
		return 0
	}
	return int(c-Take1) + 1
}

// Repeats reports whether holding the command's key repeats it.
func (c Command) Repeats() bool { return c >= Left && c <= Down }

// IsShortcut reports whether a key of the command is a single character that a player may switch off.
// Those that confirm, go back or move the focus always work.
func (c Command) IsShortcut(key Key) bool { return c > Down && len(key) == 1 }

// binding holds a command's keys. The second may be empty.
type binding [2]Key

type commandSpec struct {
	word string
	keys binding
}

func (c Command) spec() commandSpec {
	if n := c.Takes(); n > 0 {
		return commandSpec{fmt.Sprint("take", n), binding{Key(fmt.Sprint(n))}}
	}
	return [...]commandSpec{
		Confirm:    {"confirm", binding{KeyEnter, KeySpace}},
		Back:       {"back", binding{KeyEsc, KeyBackspace}},
		Left:       {"left", binding{KeyLeft}},
		Right:      {"right", binding{KeyRight}},
		Up:         {"up", binding{KeyUp}},
		Down:       {"down", binding{KeyDown}},
		Help:       {"help", binding{"F1", "?"}},
		Hint:       {"hint", binding{"H"}},
		Undo:       {"undo", binding{"U"}},
		Redo:       {"redo", binding{"Y"}},
		NewGame:    {"new", binding{"N"}},
		Auto:       {"auto", binding{"A"}},
		Odds:       {"odds", binding{"O"}},
		Review:     {"review", binding{"V"}},
		Replay:     {"replay", binding{"P"}},
		Share:      {"share", binding{"C"}},
		Mute:       {"mute", binding{"M"}},
		FullScreen: {"fullscreen", binding{"F"}},
		Journey:    {"lessons", binding{"L"}},
		Records:    {"records", binding{"R"}},
		Settings:   {"settings", binding{"S"}},
		Delete:     {"delete", binding{KeyDelete}},
		Daily:      {"daily", binding{"D"}},
		Marks:      {"marks", binding{"K"}},
		Players:    {"players", binding{"W"}},
		Teachers:   {"teachers", binding{"T"}},
		Language:   {"language", binding{"G"}},
		Aloud:      {"aloud", binding{"B"}},
	}[c]
}

// Word is the command's name in the settings file.
func (c Command) Word() string { return c.spec().word }

// Meaning is the command's name on screen.
func (c Command) Meaning() lang.Text {
	if n := c.Takes(); n > 0 {
		return lang.T("command.take").N(n)
	}
	return lang.T("command." + lang.Key(c.Word()))
}

// A Keymap gives each command its keys. Its zero value holds the defaults.
type Keymap struct {
	changed [commandCount]binding
}

// Keys returns a command's one or two keys.
func (m *Keymap) Keys(c Command) []Key {
	keys := m.changed[c]
	if keys[0] == "" {
		keys = m.usual(c)
	}
	if keys[1] == "" {
		return keys[:1]
	}
	return keys[:]
}

// usual gives a command's default keys. That of a newer command gives way to a player's own choice, for the first
// key that is free.
func (m *Keymap) usual(c Command) binding {
	keys := c.spec().keys
	if c < Daily || c >= Take1 || !m.chosen(keys[0]) {
		return keys
	}
	// Each newer command has spare keys of its own, so that two never meet.
	const newer = int(Take1 - Daily)
	for i, key := range "IJQXZ-=[];,./" {
		if spare := Key(key); i%newer == int(c-Daily) && !m.chosen(spare) {
			return binding{spare}
		}
	}
	return binding{Key("F" + strconv.Itoa(6+int(c-Daily)))}
}

func (m *Keymap) chosen(key Key) bool { return slices.Contains(m.changed[:], binding{key}) }

// Caps spells a command's keys for a list.
func (m *Keymap) Caps(c Command) lang.Text {
	return lang.Choices(lang.Each(m.Keys(c), func(key Key) lang.Text { return lang.Raw(key.Cap()) })...)
}

// Changed reports whether a command's keys are not its defaults.
func (m *Keymap) Changed(c Command) bool { return m.changed[c] != binding{} }

// Command returns what a key means, or None.
func (m *Keymap) Command(key Key) Command {
	for c := Confirm; c < commandCount; c++ {
		if slices.Contains(m.Keys(c), key) {
			return c
		}
	}
	return None
}

// Set gives a command one key without looking for conflicts.
func (m *Keymap) Set(c Command, key Key) {
	m.changed[c] = binding{key}
	if m.changed[c] == c.spec().keys {
		m.changed[c] = binding{}
	}
}

// Bind gives a command one key, unless it has that key already. Another command that had the key keeps its
// second one, or else gets this command's old key, so that none is left without.
func (m *Keymap) Bind(c Command, key Key) {
	owner := m.Command(key)
	if owner == c {
		return
	}
	if owner != None {
		others := slices.DeleteFunc(m.Keys(owner), func(k Key) bool { return k == key })
		m.Set(owner, append(others, m.Keys(c)[0])[0])
	}
	m.Set(c, key)
}

// ParseKey reads a key as the settings file spells it, in any letter case.
// Tab is not one: it always moves the focus.
func ParseKey(word string) (Key, bool) {
	if len(word) == 1 {
		key := Identify("", rune(word[0]))
		return key, key != ""
	}
	for _, code := range []string{"Enter", "Space", "Escape", "Backspace", "Delete", "Left", "Right", "Up", "Down",
		"Home", "End", "PageUp", "PageDown", "Insert", strings.ToUpper(word)} {
		if key := Identify(code, 0); key != "" && strings.EqualFold(word, string(key)) {
			return key, true
		}
	}
	return "", false
}
