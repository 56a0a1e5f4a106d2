package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A RecordError reports why a record or a code was refused.
type RecordError struct {
	Line  int // from 1; 0 where no line is to blame
	Cause error
}

func (e *RecordError) Error() string {
	if e.Line == 0 {
		return e.Cause.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Cause)
}

func (e *RecordError) Unwrap() error { return e.Cause }

func tooLarge() error {
	return &RecordError{Cause: errors.New("it is larger than 4 MiB, the most that a game can need")}
}

func newerFormat(version int) *RecordError {
	return &RecordError{Cause: fmt.Errorf("it has format %d, from a newer Last One; update the game to open it", version)}
}

// ParseRecord replays a record through the rules. It returns the whole game or
// a [*RecordError], never a part.
func ParseRecord(text string) (*Match, error) {
	if len(text) > MaxRecordSize {
		return nil, tooLarge()
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))
	reader := recordReader{seen: map[string]int{}}
	for line := range strings.Lines(text) {
		reader.line++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if err := reader.read(splitLine(line)); err != nil {
			return nil, reader.blame(err)
		}
	}
	switch {
	case len(reader.seen) == 0 && reader.title > 0:
		return nil, &RecordError{Line: reader.title, Cause: errors.New(notARecord)}
	case len(reader.seen) == 0:
		return nil, &RecordError{Cause: errors.New("it is empty")}
	case reader.seen["end"] == 0:
		return nil, reader.blame(errors.New(`it is cut off: the last line must be "end"`))
	}
	return reader.match, nil
}

const notARecord = `this is not a Last One record, which begins "lastone 1"`

// splitLine reads "take 3", "Take: 3" and "take = 3" alike.
func splitLine(line string) (word, value string) {
	end := strings.IndexFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == '=' })
	if end < 0 {
		return strings.ToLower(line), ""
	}
	word, value = strings.ToLower(line[:end]), line[end:]
	// After a space, the mark may begin a seed or a name.
	if word != "seed" && word != "player" {
		value = strings.TrimSpace(value)
	}
	if value[0] == ':' || value[0] == '=' {
		value = value[1:]
	}
	return word, strings.TrimSpace(value)
}

func splitNumbers(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
}

// recordReader takes a record's lines in order: any title, version, game, the other
// headings, moves, what follows the moves, and end.
type recordReader struct {
	line   int
	title  int            // the first line above the version, if any
	seen   map[string]int // the line on which each word last stood
	rules  Rules
	seed   string
	notes  Notes
	match  *Match // nil until the headings are over
	next   []int
	undone int
}

func (r *recordReader) blame(err error) error {
	refusal, ok := errors.AsType[*RecordError](err)
	if !ok {
		refusal = &RecordError{Cause: err}
	}
	if refusal.Line == 0 {
		refusal.Line = r.line
	}
	return refusal
}

func (r *recordReader) read(word, value string) error {
	earlier := r.seen[word]
	switch {
	case len(r.seen) == 0 && (word != "lastone" || value == "" || strings.ContainsFunc(value, unicode.IsSpace)):
		return r.readTitle(word, value)
	case len(r.seen) == 1 && word != "game":
		return errors.New(`expected "game coins", "game dice" or "game bomb"`)
	case r.seen["end"] > 0:
		return errors.New(`there is text after "end"`)
	}
	r.seen[word] = r.line
	switch word {
	case "take", "roll", "next", "end":
		return r.readPlay(word, value)
	case "player", "used":
	default:
		if earlier > 0 {
			return fmt.Errorf("%q was already given on line %d", word, earlier)
		}
	}
	if word == "undone" {
		return parseNumber(word, value, &r.undone)
	}
	err := r.readHeading(word, value)
	if err == nil && r.match != nil {
		return fmt.Errorf("%q must come before the moves", word)
	}
	return err
}

// readTitle passes over a line above the version, unless the game would be another without it.
func (r *recordReader) readTitle(word, value string) error {
	if r.title == 0 {
		r.title = r.line
	}
	var counts bool
	switch word {
	case "pile", "max", "faces", "start", "take", "roll", "next", "undone":
		counts = value != "" && strings.Trim(value, "0123456789dD,; ") == ""
	case "level", "first", "hints", "used", "seed", "player":
		counts = value != "" && !strings.ContainsFunc(value, unicode.IsSpace)
	}
	if counts {
		return errors.New(notARecord)
	}
	return nil
}

func (r *recordReader) readHeading(word, value string) error {
	switch word {
	case "lastone":
		return checkVersion(value)
	case "game":
		game, ok := ParseGame(value)
		r.rules = DefaultRules(game)
		r.rules.Names = nil
		return checkWord(ok, word, value, "coins, dice or bomb")
	case "player":
		if len(r.rules.Names) == MaxPlayers {
			return checkRange("players", MaxPlayers+1, MinPlayers, MaxPlayers)
		}
		err := checkName(value, r.rules.Names)
		r.rules.Names = append(r.rules.Names, value)
		return err
	case "seed":
		r.seed = value
		if unquoted, err := strconv.Unquote(value); err == nil && value[0] == '"' {
			r.seed = unquoted
		}
		return nil
	case "hints":
		r.notes.HintsOff = strings.EqualFold(value, "off")
		return checkWord(r.notes.HintsOff || strings.EqualFold(value, "on"), word, value, "on or off")
	case "used":
		hints, undo := strings.EqualFold(value, "hints"), strings.EqualFold(value, "undo")
		r.notes.UsedHints, r.notes.UsedUndo = r.notes.UsedHints || hints, r.notes.UsedUndo || undo
		return checkWord(hints || undo, word, value, "hints or undo")
	default:
		return r.readRule(word, value)
	}
}

func (r *recordReader) readRule(word, value string) error {
	dice := r.rules.Game == Dice
	switch {
	case dice && word == "faces":
		if len(value) > 1 && (value[0] == 'd' || value[0] == 'D') && unicode.IsDigit(rune(value[1])) {
			value = value[1:]
		}
		return parseNumber(word, value, &r.rules.Faces)
	case dice && word == "start":
		return parseNumber(word, value, &r.rules.Start)
	case !dice && word == "pile":
		return parseNumber(word, value, &r.rules.Pile)
	case !dice && word == "max":
		return parseNumber(word, value, &r.rules.Max)
	case !dice && word == "level":
		level, ok := ParseLevel(value)
		r.rules.Level = level
		return checkWord(ok, word, value, "easy, normal, tricky, perfect or human")
	case !dice && word == "first":
		r.rules.First = You
		if strings.EqualFold(value, "computer") {
			r.rules.First = Computer
		}
		return checkWord(r.rules.First == Computer || strings.EqualFold(value, "you"), word, value, "you or computer")
	}
	return fmt.Errorf("%.30q has no meaning in a record of %s", word, r.rules.Game)
}

// start closes the headings. A wrong rule is blamed on its own line.
func (r *recordReader) start() (err error) {
	if r.rules.HasComputer() && len(r.rules.Names) > 0 {
		return &RecordError{Line: r.seen["player"], Cause: errors.New(`players have names only at "level human"`)}
	}
	r.match, err = NewMatch(r.rules, r.seed)
	if wrong, ok := errors.AsType[*RuleError](err); ok {
		return &RecordError{Line: r.seen[wrong.Rule], Cause: err}
	}
	r.match.Notes = r.notes
	return nil
}

func (r *recordReader) readPlay(word, value string) error {
	if r.match == nil {
		if err := r.start(); err != nil {
			return err
		}
	}
	fields := splitNumbers(value)
	switch {
	case word == "end":
		return r.finish(value)
	case word != "next" && word != moveWord(r.rules.Game):
		return fmt.Errorf("%s: %w", word, ErrWrongGame)
	case len(fields) == 0:
		return fmt.Errorf("%q needs a number", word)
	}
	for _, field := range fields {
		var number int
		if err := parseNumber(word, field, &number); err != nil {
			return err
		}
		if err := checkRange(word, number, 1, r.rules.chanceRange()); err != nil {
			return err
		}
		if word == "next" {
			r.next = append(r.next, number)
		} else if _, err := r.match.play(number); err != nil {
			return fmt.Errorf("%s %d: %w", word, number, err)
		}
	}
	return nil
}

func (r *recordReader) finish(rest string) error {
	if rest != "" {
		return errors.New(`there is text after "end"`)
	}
	if err := r.match.script(r.next); err != nil {
		return err
	}
	if err := r.match.rewind(r.undone); err != nil {
		return &RecordError{Line: r.seen["undone"], Cause: err}
	}
	return nil
}

func checkVersion(value string) error {
	var version int
	if err := parseNumber("the format", value, &version); err != nil {
		return err
	}
	if version > recordVersion {
		return newerFormat(version)
	}
	return checkRange("the format", version, 1, recordVersion)
}

func checkWord(ok bool, word, value, allowed string) error {
	if ok {
		return nil
	}
	return &RuleError{Rule: word, Value: fmt.Sprintf("%.30q", value), Allowed: allowed}
}

func parseNumber(word, value string, into *int) (err error) {
	*into, err = strconv.Atoi(value)
	return checkWord(err == nil, word, value, "a whole number")
}
