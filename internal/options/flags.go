package options

import (
	"fmt"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/talk"
	"lastone/internal/usertext"
)

// commandName is a command as it is typed.
type commandName string

const theMenu commandName = "the menu"

// flagSpec is one row of the table from which parsing, errors and help are made.
type flagSpec struct {
	name         string
	meaning      string
	allowed      string
	commands     []commandName
	startsGame   bool
	terminalOnly bool
	freeText     bool // any punctuation may be part of its value
	set          func(o *Options, value string) bool
}

const onOrOff = "true or false"

func (f flagSpec) isSwitch() bool { return f.allowed == onOrOff }

func (f flagSpec) usedWith() string {
	names := make([]string, len(f.commands))
	for i, command := range f.commands {
		names[i] = string(command)
	}
	return talk.List(names)
}

func flags() []flagSpec {
	piles := []commandName{"coins", "bomb"}
	games := []commandName{"coins", "dice", "bomb"}
	anyPlay := []commandName{"coins", "dice", "bomb", theMenu}
	everywhere := []commandName{"coins", "dice", "bomb", "replay", "review", "odds", theMenu}
	number := func(name, meaning string, commands []commandName, low, high int, field func(*Options) *int) flagSpec {
		return flagSpec{name: name, meaning: meaning, allowed: fmt.Sprintf("%d to %d", low, high), commands: commands, startsGame: true,
			set: func(o *Options, value string) bool { return setNumber(field(o), value, low, high) }}
	}
	return []flagSpec{
		{name: "text", meaning: "play in the terminal", allowed: onOrOff, commands: everywhere, terminalOnly: true,
			set: func(o *Options, value string) bool { return setSwitch(&o.Text, value) }},
		{name: "level", meaning: "the opponent", allowed: "easy, normal, tricky, perfect or human", commands: piles, startsGame: true,
			set: func(o *Options, value string) (ok bool) {
				o.Rules.Level, ok = engine.ParseLevel(usertext.Clean(value))
				return ok
			}},
		number("pile", "pieces at the start", piles, engine.MinPile, engine.MaxPile, func(o *Options) *int { return &o.Rules.Pile }),
		number("max", "the largest take", piles, engine.MinMax, engine.MaxMax, func(o *Options) *int { return &o.Rules.Max }),
		{name: "first", meaning: "who starts", allowed: "you or computer", commands: piles, startsGame: true, set: setFirst},
		number("faces", "faces on the die", []commandName{"dice", "odds"}, engine.MinFaces, engine.MaxFaces, func(o *Options) *int { return &o.Rules.Faces }),
		number("start", "points at the start", []commandName{"dice"}, engine.MinStart, engine.MaxStart, func(o *Options) *int { return &o.Rules.Start }),
		{name: "players", meaning: "who plays", commands: games, startsGame: true, freeText: true, set: setPlayers,
			allowed: fmt.Sprintf("%d to %d names of at most %d characters, with commas between", engine.MinPlayers, engine.MaxPlayers, usertext.NameLength)},
		{name: "seed", meaning: "the same seed gives the same luck", allowed: "any text", commands: anyPlay, startsGame: true,
			freeText: true,
			set: func(o *Options, value string) bool {
				o.Seed, o.HasSeed = value, true
				return true
			}},
		{name: "rolls", meaning: "the next outcomes of chance", allowed: "numbers from 1, with commas between", commands: anyPlay, startsGame: true, set: setRolls},
		{name: "hints", meaning: "whether hints are offered", allowed: "on or off", commands: anyPlay,
			set: func(o *Options, value string) bool {
				o.HintsOff = strings.EqualFold(value, "off")
				return o.HintsOff || strings.EqualFold(value, "on")
			}},
		number("lesson", "open a lesson", []commandName{theMenu}, 1, len(journey.All()), func(o *Options) *int { return &o.Lesson }),
		{name: "save", meaning: "with -text, write the game's record", allowed: "a file name", commands: anyPlay, terminalOnly: true,
			set: func(o *Options, value string) bool {
				o.Save = value
				return value != ""
			}},
		{name: "answer", meaning: "also tell the winning take and the computer's rule", allowed: onOrOff, commands: []commandName{"review"}, terminalOnly: true,
			set: func(o *Options, value string) bool { return setSwitch(&o.Answer, value) }},
		{name: "echo", meaning: "also print a window's table talk", allowed: onOrOff, commands: everywhere,
			set: func(o *Options, value string) bool { return setSwitch(&o.Echo, value) }},
	}
}

func findFlag(name string) (flagSpec, bool) {
	for _, flag := range flags() {
		if flag.name == name {
			return flag, true
		}
	}
	return flagSpec{}, false
}

func flagNames() string {
	var names []string
	for _, flag := range flags() {
		names = append(names, "-"+flag.name)
	}
	return talk.List(names)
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

func setFirst(o *Options, value string) bool {
	seats := map[string]engine.Seat{"you": engine.You, "computer": engine.Computer}
	seat, ok := seats[strings.ToLower(usertext.Clean(value))]
	o.Rules.First = seat
	return ok
}

func setPlayers(o *Options, value string) bool {
	texts := usertext.List(value)
	if len(texts) < engine.MinPlayers || len(texts) > engine.MaxPlayers {
		return false
	}
	names, err := usertext.Names(texts)
	o.Rules.Names = names
	return err == nil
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
	text.WriteString(`Last One: three small games. Can you find the trick?

  lastone                            the menu
  lastone coins|dice|bomb [flags]    straight into that game
  lastone replay FILE|CODE|LINK      watch a recorded game; -text prints it
  lastone review FILE|CODE|LINK      print the coach's review
  lastone odds -faces N POINTS...    print each player's chance to win or tie
  lastone help | version

Flags:
`)
	for _, flag := range flags() {
		fmt.Fprintf(&text, "  -%-8s %s", flag.name, flag.meaning)
		if !flag.isSwitch() {
			text.WriteString(": " + flag.allowed)
		}
		if len(flag.commands) < 3 {
			text.WriteString(" (" + flag.usedWith() + ")")
		}
		text.WriteByte('\n')
	}
	text.WriteString("\nGames and settings are kept in \"lastone\" under your configuration folder, or in $LASTONE_HOME.\n")
	return text.String()
}
