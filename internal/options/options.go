// Package options turns flags or query parameters into one checked value.
package options

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/turns"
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
	Solve
	Task
	HandIn
	Report
	Turn
)

// Options are what a command line or an address asks for, once it has been checked.
type Options struct {
	Command Command
	// Rules are the game's defaults with the flags applied. Faces and Names stay
	// empty unless given, since they are asked for. Solve and the front of the room ask nothing, so their rules are whole.
	Rules engine.Rules
	// Fresh says that a flag asks for a new game, where an old one would be resumed.
	Fresh    bool
	Seed     string
	HasSeed  bool
	Rolls    []int
	HintsOff bool
	Stop     int // from 1; 0 for none
	Daily    bool
	Language lang.Tag // of the window; empty for the player's own

	Front      Front          // who plays at the front of the room, if that is where the game or the stop opens
	Proposal   classroom.Task // what Set a task is filled in with, if it has stops
	Tournament bool

	Source string   // Replay, Review and Turn: a file, a code or a link. Task and HandIn: a code or a link
	Points []int    // Odds
	Answer bool     // Review: give the trick away
	Files  []string // Report
	CSV    bool     // Report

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
	name, value string
}

// FromArgs reads a command line, without the program's name. Flags may stand
// anywhere, which the flag package does not allow.
func FromArgs(args []string) (Options, error) {
	var words []string
	var settings []setting
	table := flags()
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			words = append(words, args[i+1:]...)
			break
		}
		if len(arg) < 2 || arg[0] != '-' || strings.IndexFunc(arg, unicode.IsDigit) == 1 {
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
		flag, known := table.find(name)
		switch {
		case !known:
			return Options{}, fmt.Errorf("unknown flag %.40q; the flags are %s", "-"+name, table.names())
		case hasValue:
		case flag.isSwitch():
			value = "true"
		case i+1 == len(args):
			return Options{}, fmt.Errorf("-%s needs a value: %s", name, flag.allowed.phrase)
		default:
			i++
			value = args[i]
		}
		settings = append(settings, setting{name, value})
	}
	return table.build(words, settings, "-")
}

// build applies settings to a command. Errors spell a flag with the given prefix.
func (t flagTable) build(words []string, settings []setting, prefix string) (Options, error) {
	var o Options
	command, err := o.readCommand(words)
	if err != nil {
		return Options{}, err
	}
	err = t.applyAll(&o, command, settings)
	if err != nil {
		return Options{}, fmt.Errorf("%s%w", prefix, err)
	}
	if err := o.check(); err != nil {
		return Options{}, fmt.Errorf("%s%w", prefix, err)
	}
	if o.Command == Odds {
		err = o.readPoints(words[1:])
	}
	return o, err
}

// applyAll reads the names last, since the other rules decide how many there may be.
func (t flagTable) applyAll(o *Options, command string, settings []setting) (err error) {
	var given []string
	for _, names := range []bool{false, true} {
		for _, s := range settings {
			if row, _ := t.find(s.name); row.isNames != names {
				continue
			}
			flag, err := t.findFor(command, s.name)
			if err == nil {
				err = o.apply(flag, s.value)
			}
			if err != nil {
				return err
			}
			given = append(given, s.name)
		}
	}
	err = o.settleTeaching(given)
	if err != nil {
		return err
	}
	o.Rules, err = o.Rules.Settled(given)
	if o.Command == Solve || o.Command == Play && o.Front != "" {
		o.Rules = withUsualAnswers(o.Rules)
	}
	return err
}

func (o *Options) apply(flag flagSpec, value string) error {
	if o.Command == Solve && !flag.isRule && !flag.isSwitch() {
		return fmt.Errorf("%s is not for solve, which takes only a game's rules", flag.name)
	}
	if flag.needsUTF8 && !utf8.ValidString(value) {
		return allowance{"written in UTF-8", lang.T("trouble.not-utf8")}.refuse(flag.name, value)
	}
	o.Fresh = o.Fresh || flag.startsGame
	switch {
	case flag.set != nil && flag.set(o, value):
		return nil
	case flag.setList != nil:
		return flag.setList(o, value)
	}
	return flag.allowed.refuse(flag.name, value)
}

func (o *Options) readCommand(words []string) (name string, err error) {
	if len(words) == 0 {
		return theMenu, nil
	}
	name = strings.ToLower(words[0])
	if game, ok := engine.ParseGame(words[0]); ok {
		o.Command, o.Rules = Play, rulesToAsk(game)
		if len(words) > 1 {
			err = fmt.Errorf("unexpected %.40q after %s; only flags may follow it", words[1], name)
		}
		return name, err
	}
	if name == solveCommand {
		return o.readSolve(words[1:])
	}
	commands := map[string]Command{
		replayCommand: Replay, reviewCommand: Review, oddsCommand: Odds, taskCommand: Task, "help": Help,
		reportCommand: Report, turnCommand: Turn, "version": Version,
	}
	command, known := commands[name]
	if !known {
		all := append(gameWords(), replayCommand, reviewCommand, oddsCommand, solveCommand, taskCommand, reportCommand,
			turnCommand, "help", "version")
		return name, fmt.Errorf("unknown command %.40q; the commands are %s", words[0], allOf(all))
	}
	o.Command = command
	if command == Report {
		o.Files = words[1:]
		if len(o.Files) == 0 {
			err = errors.New("report needs one or more files with hand-ins in them")
		}
	}
	if command == Task {
		o.Source = strings.Join(words[1:], " ")
		if o.Source == "" {
			err = fmt.Errorf("%s needs a link or a code", name)
		}
	}
	if command == Replay || command == Review || command == Turn {
		// A wrapped code that is pasted without quotes arrives as several words.
		o.Source = strings.Join(words[1:], " ")
		if o.Source == "" {
			err = fmt.Errorf("%s needs a file, a code or a link", name)
		} else if command != Turn && turns.IsIn(o.Source) {
			err = fmt.Errorf("that is a turn of a game by link; open it with %q", "lastone "+turnCommand)
		}
	}
	return name, err
}

// readSolve returns the game's name, since the flags are that game's.
func (o *Options) readSolve(words []string) (game string, err error) {
	games := oneOf(gameWords()...).phrase
	if len(words) == 0 {
		return "", fmt.Errorf("solve needs a game: %s", games)
	}
	if _, ok := engine.ParseGame(words[0]); !ok {
		return "", fmt.Errorf("solve needs a game: %s, not %.40q", games, words[0])
	}
	game, err = o.readCommand(words)
	o.Command = Solve
	return game, err
}

// check refuses flags that cannot go together. Each error begins with the flag to blame.
func (o *Options) check() error {
	switch {
	case o.Save != "" && !o.Text:
		return errors.New("save needs -text; a game in a window saves itself")
	case o.Stop > 0 && o.Text:
		return errors.New("lesson needs a window, and cannot go with -text")
	case o.Daily && o.Stop > 0:
		return &talk.Refusal{Terminal: "daily cannot go with -lesson", Sentence: lang.T("daily.not-with-lesson")}
	case o.Command == Task && o.Text:
		return errors.New("text cannot go with a task, which needs a window")
	case o.Command == Turn && o.Text:
		return errors.New("text cannot go with a turn, which needs a window")
	case o.Daily && o.Text:
		return errors.New("daily needs a window, and cannot go with -text")
	case o.Front != "" && o.Rules.IsParty():
		return &talk.Refusal{
			Terminal: "front has two sides, so it cannot go with a party", Sentence: lang.T("trouble.party-at-front"),
		}
	case o.Command == Odds:
		return o.checkOdds()
	case o.Command == Play || o.Command == Solve:
		return checkGame(o.Rules, o.Rolls)
	case len(o.Rolls) > 0 && slices.Max(o.Rolls) > engine.MaxFaces:
		// No game is chosen yet, and none has more outcomes than the largest die.
		return rollOutOfRange(o.Rolls, 1, engine.MaxFaces)
	}
	return nil
}
