package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lastone/internal/codes"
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

// ParseRecord replays a record through the rules. It returns the whole game or
// a [*RecordError], never a part.
func ParseRecord(text string) (*Match, error) {
	if len(text) > MaxRecordSize {
		return nil, tooLarge()
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))
	reader := recordReader{
		vocabulary: recordVocabulary(latestFormat), firstVocabulary: recordVocabulary(firstFormat),
		strays: map[string]int{}, seen: map[string]int{},
	}
	for line := range strings.Lines(text) {
		reader.line++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		err := reader.read(splitLine(line))
		if err != nil {
			return nil, reader.blame(err)
		}
	}
	switch {
	case len(reader.seen) == 0 && reader.title > 0:
		return nil, &RecordError{Line: reader.title, Cause: notARecord()}
	case len(reader.seen) == 0:
		return nil, &RecordError{Cause: emptyRecord()}
	case reader.seen["end"] == 0:
		return nil, reader.blame(cutOff())
	}
	return reader.match, nil
}

// splitLine reads "take 3", "Take: 3" and "take = 3" alike.
func splitLine(line string) (word, value string) {
	end := strings.IndexFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == '=' })
	if end < 0 {
		return strings.ToLower(line), ""
	}
	word, value = strings.ToLower(line[:end]), line[end:]
	// After a space, the mark may begin a seed or a name.
	if word != "seed" && word != nameWord {
		value = strings.TrimSpace(value)
	}
	if value[0] == ':' || value[0] == '=' {
		value = value[1:]
	}
	return word, strings.TrimSpace(value)
}

func splitNumbers(value string) []string {
	return strings.FieldsFunc(value, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，、،؛", r) })
}

// lineKind is what follows a word that some game's records have.
type lineKind uint8

const (
	numberLine lineKind = iota + 1
	movesLine
	textLine
)

func recordVocabulary(format int) map[string]lineKind {
	kinds := map[string]lineKind{
		"next": movesLine, "undone": numberLine, "hints": textLine, "used": textLine, "seed": textLine,
	}
	if format >= partyFormat {
		kinds[hintsForWord] = numberLine
	}
	for _, game := range Games() {
		kinds[game.ruleset().moveWord()] = movesLine
		for _, parameter := range game.parametersIn(format) {
			kind := numberLine
			if parameter.Choices != nil || parameter.IsNames() {
				kind = textLine
			}
			kinds[parameter.field.lineWord(parameter)] = kind
		}
	}
	return kinds
}

// recordReader takes a record's lines in order: any title, version, game, the other
// headings, moves, what follows the moves, and end.
type recordReader struct {
	vocabulary      map[string]lineKind
	firstVocabulary map[string]lineKind // that of the first format, whose titles may begin with any later word

	line   int
	title  int            // the first line above the version, if any
	strays map[string]int // the lines above the version that only a later format would read as rules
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

func (r *recordReader) read(word, value string) (err error) {
	earlier := r.seen[word]
	switch {
	case len(r.seen) == 0 && (word != "lastone" || value == "" || strings.ContainsFunc(value, unicode.IsSpace)):
		return r.readTitle(word, value)
	case len(r.seen) == 1 && word != "game":
		return gameExpected()
	case r.seen["end"] > 0:
		return textAfterEnd()
	}
	r.seen[word] = r.line
	switch {
	case word == "end" || r.vocabulary[word] == movesLine:
		return r.readPlay(word, value)
	case earlier > 0 && word != nameWord && word != "used":
		return repeatedWord(word, earlier)
	case word == "undone":
		r.undone, err = parseNumber(word, value)
		return err
	}
	err = r.readHeading(word, value)
	if err == nil && r.match != nil {
		return lateHeading(word)
	}
	return err
}

// readTitle skips a line above the version. It refuses one that reads as a rule or a move, since skipping that would
// open a different game.
func (r *recordReader) readTitle(word, value string) error {
	if r.title == 0 {
		r.title = r.line
	}
	var counts bool
	switch r.vocabulary[word] {
	case numberLine, movesLine:
		counts = value != "" && strings.Trim(strings.Map(codes.PlainDigit, value), "0123456789dD,; ") == ""
	case textLine:
		counts = value != "" && !strings.ContainsFunc(value, unicode.IsSpace)
	}
	if counts && r.firstVocabulary[word] != 0 {
		return notARecord()
	}
	if counts {
		r.strays[word] = r.line
	}
	return nil
}

func (r *recordReader) readHeading(word, value string) error {
	switch word {
	case "lastone":
		return r.readFormat(value)
	case "game":
		game, err := parseChoice(word, value, gameWords()...)
		r.rules = DefaultRules(Game(game))
		r.rules.Names = nil
		return err
	case "seed":
		r.seed = value
		if unquoted, err := strconv.Unquote(value); err == nil && value[0] == '"' {
			r.seed = unquoted
		}
		return nil
	case "hints":
		_, err := parseChoice(word, value, "on", "off")
		r.notes.HintsOff = strings.EqualFold(value, "off")
		return err
	case hintsForWord:
		seat, err := parseOutcome(word, value, 1, MaxPlayers)
		r.notes.HintsFor = SeatChoice(seat)
		return err
	case "used":
		_, err := parseChoice(word, value, "hints", "undo")
		r.notes.UsedHints = r.notes.UsedHints || strings.EqualFold(value, "hints")
		r.notes.UsedUndo = r.notes.UsedUndo || strings.EqualFold(value, "undo")
		return err
	}
	for _, parameter := range r.rules.Game.Parameters() {
		if parameter.field.lineWord(parameter) == word {
			return parameter.field.readLine(parameter, &r.rules, value)
		}
	}
	return meaningless(word, r.rules.Game)
}

// start makes the match once the headings have been read. A wrong rule is blamed on its own line.
func (r *recordReader) start() (err error) {
	r.rules, err = r.rules.Settled(slices.Collect(maps.Keys(r.seen)))
	if fault, ok := errors.AsType[*Fault](err); ok {
		return &RecordError{Line: r.seen[fault.Word], Cause: err}
	}
	if len(r.rules.trimmed().Names) < len(r.rules.Names) {
		return &RecordError{Line: r.seen[nameWord], Cause: unwantedNames()}
	}
	r.match, err = NewMatch(r.rules, r.seed)
	if err == nil {
		err = r.match.loadNotes(r.notes)
	}
	if wrong, ok := errors.AsType[*RuleError](err); ok {
		return &RecordError{Line: r.seen[wrong.Rule], Cause: err}
	}
	return nil
}

func (r *recordReader) readPlay(word, value string) error {
	if r.match == nil {
		err := r.start()
		if err != nil {
			return err
		}
	}
	fields := splitNumbers(value)
	switch {
	case word == "end":
		return r.finish(value)
	case word != "next" && word != r.match.game.moveWord():
		return illegalMove(word, ErrWrongGame)
	case len(fields) == 0:
		return numberMissing(word)
	}
	for _, field := range fields {
		err := r.readItem(word, field)
		if err != nil {
			return err
		}
	}
	return nil
}

// readItem takes one move, whoever made it, or one outcome still to come.
func (r *recordReader) readItem(word, text string) error {
	if word == "next" {
		low, high := r.match.rules.chanceRange()
		number, err := parseOutcome(word, text, low, high)
		r.next = append(r.next, number)
		return err
	}
	move, number, err := r.match.game.parse(r.match.rules, text)
	if err != nil {
		return err
	}
	_, err = r.match.play(move, number)
	if err != nil {
		step := Step{Number: number, Pile: move.Pile, Faces: move.Die, picked: move.Die > 0}
		if r.match.rules.IsParty() {
			step.Number, step.Refill = move.Take, number
		}
		return illegalMove(word+" "+r.match.game.spell(r.match.rules, step), err)
	}
	return nil
}

func (r *recordReader) finish(rest string) error {
	if rest != "" {
		return textAfterEnd()
	}
	err := r.match.fixNext(r.next)
	if err != nil {
		return err
	}
	err = r.match.rewind(r.undone)
	if err != nil {
		return &RecordError{Line: r.seen["undone"], Cause: err}
	}
	return nil
}

func (r *recordReader) readFormat(text string) error {
	switch version, err := wholeNumber(text); {
	case err != nil:
		return badFormat(quoteStart(text), "a whole number")
	case version < 1:
		return badFormat(strconv.Itoa(version), rangeText(firstFormat, latestFormat))
	case version > latestFormat:
		return newerFormat(version)
	default:
		return r.refuseStrays(recordVocabulary(version))
	}
}

// refuseStrays blames the last line above the version that the record's own format reads as a rule.
func (r *recordReader) refuseStrays(vocabulary map[string]lineKind) error {
	last := 0
	for word := range vocabulary {
		last = max(last, r.strays[word])
	}
	if last > 0 {
		return &RecordError{Line: last, Cause: notARecord()}
	}
	return nil
}

func parseChoice(word, text string, choices ...string) (int, error) {
	index, ok := findWord(text, choices)
	if !ok {
		return 0, notAChoice(word, text, choices)
	}
	return index, nil
}

func parseNumber(word, text string) (int, error) {
	number, err := wholeNumber(text)
	if err != nil {
		return 0, notANumber(word, text)
	}
	return number, nil
}
