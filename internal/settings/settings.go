// Package settings holds what the game remembers apart from its games, and the
// text format in which that is kept.
package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/input"
	"lastone/internal/lessons"
	"lastone/internal/record"
	"lastone/internal/typed"
)

const version = 1

// MaxVolume is the top of the volume's scale, which starts at 0.
const MaxVolume = 10

// Speed is the pace of animations.
type Speed int

// The speeds.
const (
	Slow Speed = iota
	Normal
	Fast
	Instant
)

// SpeedWords names the speeds in order.
func SpeedWords() []string { return []string{"slow", "normal", "fast", "instant"} }

// Motion says whether pieces fly and the table shakes.
type Motion int

// The choices for motion.
const (
	SystemMotion Motion = iota // as the browser prefers; full on the desktop
	FullMotion
	ReducedMotion
)

// MotionWords names the choices for motion in order.
func MotionWords() []string { return []string{"automatic", "full", "reduced"} }

// TextSize is how far the whole layout is enlarged.
type TextSize int

// The sizes of text.
const (
	UsualText TextSize = iota
	LargeText
	LargerText
	LargestText
)

// GameID names a stored game. IDs sort by the time at which their games began.
type GameID string

// Valid reports whether the ID is safe as a file's name.
func (id GameID) Valid() bool {
	return id != "" && id[0] != '.' && !strings.ContainsAny(string(id), `/\:`) && typed.Clean(string(id)) == string(id)
}

// Settings is a plain value, but for the slices, which are replaced and never edited.
type Settings struct {
	Volume       int
	Muted        bool
	Speed        Speed
	Motion       Motion
	LargeText    bool
	TextSize     TextSize
	Shortcuts    bool // a letter or digit works a control that lacks the focus
	HighContrast bool
	FullScreen   bool
	Hints        bool
	Odds         bool
	Keys         input.Keymap

	Learned []lessons.Slug
	Current [engine.Bomb + 1]GameID       // the latest game of each kind
	Setup   [engine.Bomb + 1]engine.Rules // what set-up last started
}

// Default returns the settings of a first visit.
func Default() Settings {
	s := Settings{Volume: 7, Speed: Normal, Hints: true, Shortcuts: true, Odds: true}
	for game := range s.Setup {
		s.Setup[game] = engine.DefaultRules(engine.Game(game))
	}
	return s
}

// Learn marks a lesson as done.
func (s *Settings) Learn(slug lessons.Slug) {
	if !slices.Contains(s.Learned, slug) {
		s.Learned = append(slices.Clip(s.Learned), slug)
	}
}

type namedSwitch struct {
	word string
	on   *bool
}

func (s *Settings) switches() []namedSwitch {
	return []namedSwitch{
		{"mute", &s.Muted}, {"large-text", &s.LargeText}, {"high-contrast", &s.HighContrast},
		{"full-screen", &s.FullScreen}, {"hints", &s.Hints}, {"odds", &s.Odds},
	}
}

// Text returns the settings as Parse reads them.
func (s Settings) Text() string {
	lines := []string{
		fmt.Sprint("lastone-settings ", version),
		fmt.Sprint("volume ", s.Volume),
		"speed " + SpeedWords()[s.Speed],
		"motion " + MotionWords()[s.Motion],
	}
	for _, named := range s.switches() {
		state := " off"
		if *named.on {
			state = " on"
		}
		lines = append(lines, named.word+state)
	}
	for _, command := range input.Commands() {
		if s.Keys.Changed(command) {
			lines = append(lines, fmt.Sprintf("key %s %s", command.Word(), s.Keys.Keys(command)[0]))
		}
	}
	for _, slug := range s.Learned {
		lines = append(lines, "learned "+string(slug))
	}
	for game, id := range s.Current {
		if id != "" {
			lines = append(lines, fmt.Sprintf("current %s %s", engine.Game(game), id))
		}
	}
	for _, rules := range s.Setup {
		if friends := rules; rules.HasComputer() { // whose code has no room for the last two friends' names
			friends.Level = engine.Human
			lines = appendSetup(lines, friends)
		}
		lines = appendSetup(lines, rules)
	}
	return strings.Join(lines, "\n") + "\nend\n"
}

func appendSetup(lines []string, rules engine.Rules) []string {
	if unplayed, err := engine.NewMatch(rules, ""); err == nil {
		return append(lines, "setup "+unplayed.Code())
	}
	return lines
}

// Parse reads a settings file wholly or not at all. An error gives the line and the cause.
func Parse(data string) (Settings, error) {
	s, started, ended := Default(), false, false
	for i, line := range strings.Split(typed.Text(data), "\n") {
		word, value := cutWord(line)
		var err error
		switch {
		case word == "" || word[0] == '#':
		case !started:
			started, err = true, checkVersion(word, value)
		case ended:
			err = errors.New(`there is text after "end"`)
		case word == "end":
			ended, err = true, s.Keys.Check()
		default:
			err = s.read(word, value)
		}
		if err != nil {
			return Default(), fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	switch {
	case !started:
		return Default(), errors.New("it is empty")
	case !ended:
		return Default(), errors.New("it is cut off")
	}
	return s, nil
}

func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(strings.ReplaceAll(text, "\t", " ")), " ")
	return strings.ToLower(word), strings.TrimSpace(rest)
}

func checkVersion(word, value string) error {
	switch found, _ := strconv.Atoi(value); {
	case word != "lastone-settings" || found < 1:
		return errors.New("these are not Last One's settings")
	case found > version:
		return errors.New("they are from a newer Last One")
	}
	return nil
}

func (s *Settings) read(word, value string) error {
	if s.set(word, value) {
		return nil
	}
	return fmt.Errorf("%.40q is not a setting that the game knows", word+" "+value)
}

func (s *Settings) set(word, value string) (ok bool) {
	first, rest := cutWord(value)
	lower := strings.ToLower(value)
	switch word {
	case "volume":
		s.Volume, ok = typed.Number(value)
		return ok && s.Volume >= 0 && s.Volume <= MaxVolume
	case "speed":
		s.Speed = Speed(slices.Index(SpeedWords(), lower))
		return s.Speed >= 0
	case "motion":
		s.Motion = Motion(slices.Index(MotionWords(), lower))
		return s.Motion >= 0
	case "key":
		return s.setKey(first, rest)
	case "learned":
		s.Learn(lessons.Slug(lower))
		return value != ""
	case "current":
		game, known := engine.ParseGame(first)
		s.Current[game] = GameID(rest)
		return known && GameID(rest).Valid()
	case "setup":
		unplayed, err := record.ParseShared(value)
		if err == nil {
			rules := unplayed.Rules()
			if rules.Names == nil {
				rules.Names = s.Setup[rules.Game].Names
			}
			s.Setup[rules.Game] = rules
		}
		return err == nil
	}
	for _, named := range s.switches() {
		if named.word == word {
			*named.on = lower == "on"
			return lower == "on" || lower == "off"
		}
	}
	return false
}

func (s *Settings) setKey(commandWord, keyWord string) bool {
	key, ok := input.ParseKey(keyWord)
	for _, command := range input.Commands() {
		if ok && command.Word() == commandWord {
			s.Keys.Set(command, key)
			return true
		}
	}
	return false
}
