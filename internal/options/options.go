// Package options turns flags or query parameters into one checked value.
package options

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lastone/engine"
)

// Command is what the program is asked to do.
type Command uint8

// The commands.
const (
	Menu Command = iota
	Play
	Replay
	Review
	Odds
	Help
	Version
)

// Options are the checked wishes of a command line or an address.
type Options struct {
	Command Command
	// Rules are the game's defaults with the flags applied. Faces and Names stay
	// empty unless given, since they are asked for.
	Rules engine.Rules
	// Fresh says that a flag asks for a new game, where an old one would be resumed.
	Fresh    bool
	Seed     string
	HasSeed  bool
	Rolls    []int
	HintsOff bool
	Lesson   int // from 1; 0 for none

	Source string // Replay and Review: a file, a code or a link
	Points []int  // Odds
	Answer bool   // Review: give the trick away

	Text bool
	Echo bool
	Save string
}

// NewMatch starts a game under the given rules, with the seed, rolls and hints that were asked for.
func (o Options) NewMatch(rules engine.Rules) (*engine.Match, error) {
	seed := o.Seed
	if !o.HasSeed {
		seed = strconv.FormatUint(rand.Uint64N(1<<40), 36)
	}
	match, err := engine.NewMatch(rules, seed, o.Rolls...)
	if err != nil {
		return nil, err
	}
	match.Notes.HintsOff = o.HintsOff
	return match, nil
}

// setting is one flag as it was given.
type setting struct {
	flag  flagSpec
	value string
}

// FromArgs reads a command line, without the program's name. Flags may stand
// anywhere, which the flag package does not allow.
func FromArgs(args []string) (Options, error) {
	var words []string
	var settings []setting
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			words = append(words, args[i+1:]...)
			break
		}
		if len(arg) < 2 || arg[0] != '-' || arg[1] >= '0' && arg[1] <= '9' {
			words = append(words, arg)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		switch name {
		case "h", "help":
			return Options{Command: Help}, nil
		case "version":
			return Options{Command: Version}, nil
		}
		flag, known := findFlag(name)
		switch {
		case !known:
			return Options{}, fmt.Errorf("unknown flag %.40q; the flags are %s", "-"+name, flagNames())
		case hasValue:
		case flag.isSwitch():
			value = "true"
		case i+1 == len(args):
			return Options{}, fmt.Errorf("-%s needs a value: %s", name, flag.allowed)
		default:
			i++
			value = args[i]
		}
		settings = append(settings, setting{flag, value})
	}
	return build(words, settings, "-")
}

// build applies settings to a command. Errors spell a flag with the given prefix.
func build(words []string, settings []setting, prefix string) (Options, error) {
	var o Options
	command, err := o.readCommand(words)
	if err != nil {
		return Options{}, err
	}
	for _, s := range settings {
		if !slices.Contains(s.flag.commands, command) {
			return Options{}, fmt.Errorf("%s%s is for %s, not for %s", prefix, s.flag.name, s.flag.usedWith(), command)
		}
		if s.flag.name == "players" && !utf8.ValidString(s.value) {
			return Options{}, fmt.Errorf("%splayers must be written in UTF-8, not %.40q", prefix, s.value)
		}
		if !s.flag.set(&o, s.value) {
			return Options{}, fmt.Errorf("%s%s must be %s, not %.40q", prefix, s.flag.name, s.flag.allowed, s.value)
		}
		o.Fresh = o.Fresh || s.flag.startsGame
	}
	if err := o.check(); err != nil {
		return Options{}, fmt.Errorf("%s%w", prefix, err)
	}
	if o.Command == Odds {
		err = o.readPoints(words[1:])
	}
	return o, err
}

func (o *Options) readCommand(words []string) (name commandName, err error) {
	if len(words) == 0 {
		return theMenu, nil
	}
	name = commandName(strings.ToLower(words[0]))
	if game, ok := engine.ParseGame(words[0]); ok {
		o.Command, o.Rules = Play, engine.DefaultRules(game)
		o.Rules.Faces, o.Rules.Names = 0, nil
		if len(words) > 1 {
			err = fmt.Errorf("unexpected %.40q after %s; only flags may follow it", words[1], name)
		}
		return name, err
	}
	commands := map[commandName]Command{"replay": Replay, "review": Review, "odds": Odds, "help": Help, "version": Version}
	command, known := commands[name]
	if !known {
		return name, fmt.Errorf("unknown command %.40q; the commands are coins, dice, bomb, replay, review, odds, help and version", words[0])
	}
	o.Command = command
	if command == Replay || command == Review {
		// A wrapped code that is pasted without quotes arrives as several words.
		if o.Source = strings.Join(words[1:], " "); o.Source == "" {
			err = fmt.Errorf("%s needs a file, a code or a link", name)
		}
	}
	return name, err
}

// check holds the rules between flags. Each error begins with the flag to blame.
func (o *Options) check() error {
	rules, takeAway := o.Rules, o.Command == Play && o.Rules.Game != engine.Dice
	sides := engine.MaxFaces
	if takeAway {
		sides = rules.Max
	} else if rules.Faces > 0 {
		sides = rules.Faces
	}
	switch {
	case o.Save != "" && !o.Text:
		return errors.New("save needs -text; a game in a window saves itself")
	case o.Lesson > 0 && o.Text:
		return errors.New("lesson needs a window, and cannot go with -text")
	case o.Command == Odds && rules.Faces == 0:
		return errors.New("faces is needed for odds, as in: lastone odds -faces 8 50 50 50")
	case takeAway && rules.Names != nil && rules.Level != engine.Human:
		return errors.New("players names two people, so it needs the level human")
	case takeAway && len(rules.Names) > 2:
		return fmt.Errorf("players must be 2 names in %s, not %d", rules.Game, len(rules.Names))
	case len(o.Rolls) > 0 && slices.Max(o.Rolls) > sides:
		return fmt.Errorf("rolls must be 1 to %d, not %d", sides, slices.Max(o.Rolls))
	}
	return nil
}

func (o *Options) readPoints(words []string) error {
	highest := max(engine.MaxStart, 2*o.Rules.Faces)
	for _, word := range strings.Fields(strings.ReplaceAll(strings.Join(words, " "), ",", " ")) {
		var points int
		if !setNumber(&points, word, 2, highest) {
			return fmt.Errorf("points must be 2 to %d with this die, not %.40q", highest, word)
		}
		o.Points = append(o.Points, points)
	}
	if len(o.Points) < engine.MinPlayers || len(o.Points) > engine.MaxPlayers {
		return fmt.Errorf("odds needs the points of %d to %d players, not %d", engine.MinPlayers, engine.MaxPlayers, len(o.Points))
	}
	return nil
}
