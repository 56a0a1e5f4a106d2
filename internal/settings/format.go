package settings

import (
	"fmt"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/linefile"
	"lastone/internal/progress"
	"lastone/internal/share"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
)

func format() linefile.Format { return linefile.Format{Word: "lastone-settings", Version: 3} }

type namedSwitch struct {
	word string
	on   *bool
}

func (s *Settings) switches() []namedSwitch {
	return []namedSwitch{
		{"mute", &s.Muted}, {"shortcuts", &s.Shortcuts}, {"high-contrast", &s.HighContrast},
		{"full-screen", &s.FullScreen}, {"hints", &s.Hints}, {"odds", &s.Odds},
	}
}

// Text returns the settings as Parse reads them, in the oldest format that holds them.
func (s Settings) Text() string {
	lines := []string{
		fmt.Sprint("volume ", s.Volume),
		"speed " + SpeedWords()[s.Speed],
		"motion " + MotionWords()[s.Motion],
		"text-size " + TextSizeWords()[s.TextSize],
	}
	for _, named := range s.switches() {
		state := " off"
		if *named.on {
			state = " on"
		}
		lines = append(lines, named.word+state)
	}
	if s.Site != "" {
		lines = append(lines, "site "+string(s.Site))
	}
	for _, command := range input.Commands() {
		if s.Keys.Changed(command) {
			lines = append(lines, fmt.Sprintf("key %s %s", command.Word(), s.Keys.Keys(command)[0]))
		}
	}
	for _, rules := range s.Setup {
		if friends := rules; !rules.KeepsNames() { // its code has no room for two friends' names
			friends.Level = engine.Human
			lines = appendSetup(lines, friends)
		}
		lines = appendSetup(lines, rules)
	}
	oldest, seats := format(), s.seatLines()
	if len(seats) == 0 && !slices.ContainsFunc(s.Setup, engine.Rules.IsParty) {
		oldest.Version = 2
	}
	return oldest.Text(append(lines, seats...), s.Leftovers)
}

func appendSetup(lines []string, rules engine.Rules) []string {
	if unplayed, err := engine.NewMatch(rules, ""); err == nil {
		return append(lines, "setup "+unplayed.Code())
	}
	return lines
}

// Parse reads a settings file. Lines that it cannot use are in the Leftovers.
func Parse(data string) (Settings, error) {
	return parse(data, func(linefile.Line) bool { return false })
}

// ParseCombined reads a file of format 1, which held progress too, and adds that to p.
func ParseCombined(data string, p *progress.Progress) (Settings, error) { return parse(data, p.Set) }

func parse(data string, takenElsewhere func(linefile.Line) bool) (Settings, error) {
	lines, rest, err := format().Read(data)
	s := Default()
	s.Leftovers = rest
	var bindings []binding
	for _, line := range lines {
		if b, ok := parseBinding(line); ok {
			bindings = append(bindings, b)
			continue
		}
		understood := s.set(line.Word, line.Value) || takenElsewhere(line)
		if !understood {
			s.Leftovers.Skip(line)
		}
	}
	s.bind(bindings)
	return s, err
}

// set takes in one line, and reports whether it could. If not, it changes nothing.
func (s *Settings) set(word, value string) bool {
	switch word {
	case "volume":
		volume, ok := usertext.Number(value)
		ok = ok && volume >= 0 && volume <= MaxVolume
		if ok {
			s.Volume = volume
		}
		return ok
	case "speed":
		return choose(&s.Speed, SpeedWords(), value)
	case "motion":
		return choose(&s.Motion, MotionWords(), value)
	case "text-size":
		return choose(&s.TextSize, TextSizeWords(), value)
	case "large-text": // format 1 had two sizes
		return choose(&s.TextSize, []string{UsualText: "off", LargeText: "on"}, value)
	case "site":
		site, err := ParseSite(value)
		if err == nil {
			s.Site = site
		}
		return err == nil
	case "seat", "no-robot":
		return s.setSeats(word, value)
	case "setup":
		return s.setSetup(value)
	}
	on := strings.EqualFold(value, "on")
	for _, named := range s.switches() {
		if named.word == word && (on || strings.EqualFold(value, "off")) {
			*named.on = on
			return true
		}
	}
	return false
}

func choose[Choice ~int](choice *Choice, words []string, word string) bool {
	i := slices.Index(words, strings.ToLower(word))
	if i >= 0 {
		*choice = Choice(i)
	}
	return i >= 0
}

func (s *Settings) setSetup(code string) bool {
	unplayed, err := share.ParseShared(code)
	if err != nil {
		return false
	}
	rules := unplayed.Rules()
	if rules.Names == nil {
		rules.Names = s.Setup[rules.Game].Names
	}
	s.Setup[rules.Game] = rules
	return true
}

type binding struct {
	line    linefile.Line
	command input.Command
	key     input.Key
}

func parseBinding(line linefile.Line) (binding, bool) {
	commandWord, keyWord := linefile.CutWord(line.Value)
	if key, ok := input.ParseKey(keyWord); ok && line.Word == "key" {
		for _, command := range input.Commands() {
			if command.Word() == commandWord {
				return binding{line, command, key}, true
			}
		}
	}
	return binding{}, false
}

// bind judges the lines together, since two commands may have swapped keys, and skips those that clash, last first.
func (s *Settings) bind(bindings []binding) {
	for {
		s.Keys = input.Keymap{}
		for _, b := range bindings {
			s.Keys.Set(b.command, b.key)
		}
		clash := -1
		for i, b := range bindings {
			shares := func(other input.Command) bool {
				return other != b.command && slices.Contains(s.Keys.Keys(other), b.key)
			}
			if s.Keys.Keys(b.command)[0] == b.key && slices.ContainsFunc(input.Commands(), shares) {
				clash = i
			}
		}
		if clash < 0 {
			return
		}
		s.Leftovers.Skip(bindings[clash].line)
		bindings = slices.Delete(bindings, clash, clash+1)
	}
}
