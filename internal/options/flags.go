package options

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/usertext"
)

// The commands that flags depend on, besides the games, as errors name them.
const (
	theMenu       = "the menu"
	replayCommand = "replay"
	taskCommand   = "task"
	turnCommand   = "turn"
	reviewCommand = "review"
	oddsCommand   = "odds"
	solveCommand  = "solve"
	reportCommand = "report"
)

// flagSpec is one row of the table from which parsing, errors and help are made.
type flagSpec struct {
	name         string
	meaning      string
	allowed      allowance
	commands     []string
	startsGame   bool
	isRule       bool
	isNames      bool
	terminalOnly bool
	freeText     bool // any punctuation may be part of its value
	needsUTF8    bool
	set          func(o *Options, value string) bool
	// setList reads what set does not, and has its own words for what is wrong.
	setList func(o *Options, value string) error
}

func (f flagSpec) isSwitch() bool { return f.allowed.phrase == oneOf("true", "false").phrase }

func switchFlag(name, meaning string, commands []string, field func(*Options) *bool) flagSpec {
	return flagSpec{name: name, meaning: meaning, allowed: oneOf("true", "false"), commands: commands,
		set: func(o *Options, value string) bool { return setSwitch(field(o), value) }}
}

func terminalOnly(flag flagSpec) flagSpec {
	flag.terminalOnly = true
	return flag
}

func flags() flagTable {
	anyPlay := append(gameWords(), theMenu)
	everywhere := append(gameWords(), replayCommand, reviewCommand, oddsCommand, theMenu)
	text := switchFlag("text", "play in the terminal", everywhere, func(o *Options) *bool { return &o.Text })
	return slices.Concat([]flagSpec{terminalOnly(text)}, ruleFlags(), []flagSpec{
		{name: "seed", meaning: "the same seed gives the same luck", allowed: allowance{phrase: "any text"},
			commands: anyPlay, startsGame: true, freeText: true,
			set: func(o *Options, value string) bool {
				o.Seed, o.HasSeed = value, true
				return true
			}},
		{name: "rolls", meaning: "the next outcomes of chance", allowed: listOfRolls(),
			commands: anyPlay, startsGame: true, set: setRolls},
		{name: "hints", meaning: "whether hints are offered", allowed: oneOf("on", "off"), commands: anyPlay,
			set: func(o *Options, value string) bool {
				o.HintsOff = strings.EqualFold(value, "off")
				return o.HintsOff || strings.EqualFold(value, "on")
			}},
		{name: "lesson", meaning: "open a lesson", allowed: numbersFrom(1, journey.StopCount),
			commands: []string{theMenu}, startsGame: true,
			set: func(o *Options, value string) bool { return setNumber(&o.Stop, value, 1, journey.StopCount) }},
		switchFlag("daily", "open today's five", []string{theMenu}, func(o *Options) *bool { return &o.Daily }),
	}, teachingFlags(), []flagSpec{
		{name: "lang", meaning: "the window's language", allowed: oneOf(languageTags()...),
			commands: append(slices.Clip(everywhere), taskCommand, turnCommand),
			set: func(o *Options, value string) bool {
				info, known := lang.Match(lang.Tag(value))
				o.Language = info.Tag
				return known
			}},
		{name: "save", meaning: "with -text, write the game's record", allowed: allowance{phrase: "a file name"},
			commands: anyPlay, terminalOnly: true,
			set: func(o *Options, value string) bool {
				o.Save = value
				return value != ""
			}},
		terminalOnly(switchFlag("answer", "also tell the winning take and the computer's rule",
			[]string{reviewCommand}, func(o *Options) *bool { return &o.Answer })),
		terminalOnly(switchFlag("csv", "print a table for a spreadsheet",
			[]string{reportCommand}, func(o *Options) *bool { return &o.CSV })),
		switchFlag("echo", "also print a window's table talk", everywhere, func(o *Options) *bool { return &o.Echo }),
	})
}

func languageTags() (tags []string) {
	for _, info := range lang.Supported() {
		tags = append(tags, string(info.Tag))
	}
	return tags
}

// flagTable holds the rows of flags. A name has several if games allow it different values.
type flagTable []flagSpec

func (t flagTable) find(name string) (flagSpec, bool) {
	for _, flag := range t {
		if flag.name == name {
			return flag, true
		}
	}
	return flagSpec{}, false
}

// findFor returns the row that a command uses, or an error that says which commands have the flag.
func (t flagTable) findFor(command, name string) (flagSpec, error) {
	var others []string
	for _, flag := range t {
		if flag.name != name {
			continue
		}
		if slices.Contains(flag.commands, command) {
			return flag, nil
		}
		others = append(others, flag.commands...)
	}
	users := lang.List(lang.Each(others, lang.Raw)...)
	sentence := lang.T("trouble.other-game").With("games", users).Raw("game", command)
	if command == theMenu {
		sentence = lang.T("trouble.not-for-menu").With("games", users)
	} else if slices.Contains(others, theMenu) {
		sentence = lang.T("trouble.only-for-menu").Raw("game", command)
	}
	return flagSpec{}, &talk.Refusal{
		Terminal: fmt.Sprintf("%s is for %s, not for %s", name, allOf(others), command),
		Sentence: sentence.Raw("word", talk.Capital(name)),
	}
}

func (t flagTable) names() string {
	var names []string
	for _, flag := range t {
		if !slices.Contains(names, "-"+flag.name) {
			names = append(names, "-"+flag.name)
		}
	}
	return allOf(names)
}

func setSwitch(field *bool, value string) bool {
	on, err := strconv.ParseBool(value)
	*field = on
	return err == nil
}

func setNumber(field *int, value string, low, high int) (ok bool) {
	*field, ok = usertext.Number(value)
	return ok && *field >= low && *field <= high
}

func setRolls(o *Options, value string) bool {
	texts := usertext.List(value)
	o.Rolls = make([]int, len(texts))
	for i, text := range texts {
		roll, ok := usertext.Number(text)
		if !ok || roll < 1 {
			return false
		}
		o.Rolls[i] = roll
	}
	return true
}

// Usage is the text of "lastone help".
func Usage() string {
	var text strings.Builder
	fmt.Fprintf(&text, `Last One: three small games. Can you find the trick?

  lastone                            the menu
  lastone %-26s straight into that game
  lastone turn LINK|CODE|FILE        play your turn in a game by link
  lastone task LINK|CODE             do a task that a teacher has set
  lastone replay FILE|CODE|LINK      watch a recorded game; -text prints it
  lastone review FILE|CODE|LINK      print the coach's review
  lastone odds -faces N POINTS...    print each player's chance to win or tie
  lastone solve GAME [rule flags]    print the winning takes and the traps, or the fastest die
  lastone report FILE...             print a class's report from the hand-ins in a chat or a CSV
  lastone help | version

Flags:
`, strings.Join(gameWords(), "|")+" [flags]")
	for _, flag := range flags() {
		fmt.Fprintf(&text, "  -%-10s %s", flag.name, flag.meaning)
		if !flag.isSwitch() {
			text.WriteString(": " + flag.allowed.phrase)
		}
		if len(flag.commands) < len(engine.Games()) {
			text.WriteString(" (" + allOf(flag.commands) + ")")
		}
		text.WriteByte('\n')
	}
	text.WriteString(`
Games and settings are kept in "lastone" under your configuration folder, or in $LASTONE_HOME.
`)
	return text.String()
}
