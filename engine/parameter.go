package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Parameter is one house rule of a game. Its flag, query parameter, help line, record line, bits in a code and
// validation all follow from it. Only those from [Game.Parameters] are usable.
type Parameter struct {
	Word      string   // its name in flags, links and records
	Meaning   string   // its line in the terminal's help
	Low, High int      // the allowed values, inclusive; for a list, those of its items
	Choices   []string // the word for each value; nil for a number
	Asked     bool     // the terminal and the set-up ask for it unless it is given

	bits  int              // its width in a code
	since int              // the format that brought it; 0 for the first
	when  func(Rules) bool // nil if it always applies
	// insteadOf is the word of a parameter that this one replaces, so that the two cannot both be given.
	insteadOf string
	// settle, if not nil, runs once all parameters have been read. It fills in a default that depends on the other
	// rules, or refuses a value that they leave no use for. given says whether it or its replacement was read.
	settle func(rules *Rules, given bool) error
	field  field
}

// A field is one kind of value in [Rules], with the ways in which it is checked and stored.
type field interface {
	get(rules Rules) int
	set(rules *Rules, value int)
	copy(into *Rules, from Rules)
	check(p Parameter, rules Rules) error

	// lineWord begins the field's lines in a record, and lines gives the rest of each.
	lineWord(p Parameter) string
	lines(p Parameter, rules Rules) []string
	readLine(p Parameter, rules *Rules, text string) error

	writeBits(p Parameter, rules Rules, w *bitWriter)
	readBits(p Parameter, rules *Rules, r *bitReader)
}

// Get returns the parameter's value. For names or a list, that is how many there are; for piles, their sum.
func (p Parameter) Get(rules Rules) int { return p.field.get(rules) }

// Set changes the parameter's value, unchecked. Names are dropped from the end, or added as "Player 3" and so on.
// A number replaces the list that stood for it, and a list can only be cleared, with 0.
func (p Parameter) Set(rules *Rules, value int) { p.field.set(rules, value) }

// Parameter returns the one of the game's parameters that has a word.
func (g Game) Parameter(word string) (Parameter, bool) {
	for _, p := range g.Parameters() {
		if p.Word == word {
			return p, true
		}
	}
	return Parameter{}, false
}

// Applies reports whether the parameter counts, given the game's other rules.
func (p Parameter) Applies(rules Rules) bool { return p.when == nil || p.when(rules) }

// IsNames reports whether the parameter is [Rules.Names], which Low and High count. A party has limits of its own.
func (p Parameter) IsNames() bool {
	_, ok := p.field.(namesField)
	return ok
}

// IsList reports whether the parameter is only ever a list, of numbers or of its Choices, which [Parameter.Parse] sets.
func (p Parameter) IsList() bool {
	switch p.field.(type) {
	case setField, robotsField:
		return true
	}
	return false
}

// IsNumberOrList reports whether the parameter is one number, for which a list may be given, as the pile is.
func (p Parameter) IsNumberOrList() bool {
	_, ok := p.field.(pileField)
	return ok
}

// Fewest is the lowest value that the other rules allow. It is Low, but for names, of which a table with robots
// needs fewer.
func (p Parameter) Fewest(rules Rules) int {
	switch {
	case !p.IsNames():
		return p.Low
	case rules.wantsParty():
		return 1
	}
	return p.Low - rules.robotCount()
}

// Text returns the value as a flag spells it. An empty list gives "".
func (p Parameter) Text(rules Rules) string { return strings.Join(p.field.lines(p, rules), ",") }

// Parse is the inverse of [Parameter.Text], and also reads lists that are typed untidily.
// A value that is not allowed gives a [*RuleError], and changes nothing.
func (p Parameter) Parse(rules *Rules, text string) error {
	changed := *rules
	if p.IsNames() {
		changed.Names = nil
		for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
			changed.Names = append(changed.Names, strings.TrimSpace(name))
		}
	} else {
		err := p.field.readLine(p, &changed, strings.TrimSpace(text))
		if err != nil {
			return err
		}
	}
	if err := p.field.check(p, changed); err != nil {
		return err
	}
	*rules = changed
	return nil
}

// Settled finishes rules that were read one parameter at a time, in any order, where given holds the words that
// were read. It fills in the defaults that depend on other rules, and gives a [*Fault] for words that cannot go
// together. It does not validate.
func (r Rules) Settled(given []string) (Rules, error) {
	parameters, decided := r.Game.Parameters(), slices.Clone(given)
	for _, p := range parameters {
		if p.insteadOf == "" || !slices.Contains(given, p.Word) {
			continue
		}
		if slices.Contains(given, p.insteadOf) {
			return r, clash(p.Word, p.insteadOf)
		}
		decided = append(decided, p.insteadOf)
	}
	for _, p := range parameters {
		if p.settle == nil {
			continue
		}
		err := p.settle(&r, slices.Contains(decided, p.Word))
		if err != nil {
			return r, err
		}
	}
	return r, nil
}

// recorded reports whether a record has lines for the parameter. Later options have none while they are off.
func (p Parameter) recorded(rules Rules) bool {
	return p.Applies(rules) && (p.since == 0 || p.when != nil || p.Get(rules) != 0)
}

// numberField is one number, or one of the parameter's choices.
type numberField[T ~int | ~uint8] struct {
	in       func(*Rules) *T
	prefix   string              // a letter that people write before the number, as in "d6"
	values   []T                 // what each choice stands for, if not its own index
	replaces func(*Rules) *[]int // a list that stands for the number until that is set
}

func numberIn[T ~int | ~uint8](in func(*Rules) *T) field { return numberField[T]{in: in} }

func (f numberField[T]) get(rules Rules) int {
	if f.values != nil {
		return slices.Index(f.values, *f.in(&rules))
	}
	return int(*f.in(&rules))
}

func (f numberField[T]) set(rules *Rules, value int) {
	*f.in(rules) = T(value)
	if value >= 0 && value < len(f.values) {
		*f.in(rules) = f.values[value]
	} else if f.values != nil {
		*f.in(rules) = ^T(0) // none of them
	}
	if f.replaces != nil {
		*f.replaces(rules) = nil
	}
}

func (f numberField[T]) copy(into *Rules, from Rules) { *f.in(into) = *f.in(&from) }
func (numberField[T]) lineWord(p Parameter) string    { return p.Word }

func (f numberField[T]) check(p Parameter, rules Rules) error {
	if f.values != nil && f.get(rules) < 0 {
		return notAChoice(p.Word, fmt.Sprint(*f.in(&rules)), p.Choices)
	}
	return checkRange(p.Word, f.get(rules), p.Low, p.High)
}

func (f numberField[T]) lines(p Parameter, rules Rules) []string {
	if p.Choices != nil {
		return []string{wordAt(f.get(rules), p.Choices...)}
	}
	return []string{strconv.Itoa(f.get(rules))}
}

func (f numberField[T]) readLine(p Parameter, rules *Rules, text string) (err error) {
	var value int
	if p.Choices != nil {
		value, err = parseChoice(p.Word, text, p.Choices...)
	} else {
		if len(text) > 1 && strings.EqualFold(text[:1], f.prefix) && strings.IndexFunc(text, unicode.IsDigit) == 1 {
			text = text[1:]
		}
		value, err = parseNumber(p.Word, text)
	}
	f.set(rules, value)
	return err
}

func (f numberField[T]) writeBits(p Parameter, rules Rules, w *bitWriter) {
	w.Bits(f.get(rules), p.bits)
}
func (f numberField[T]) readBits(p Parameter, rules *Rules, r *bitReader) {
	f.set(rules, r.Bits(p.bits))
}

// nameWord begins a record's line for each name.
const nameWord = "player"

// playersParameter names the people at a table of up to most seats.
func playersParameter(most int, when func(Rules) bool) Parameter {
	return Parameter{Word: "players", Meaning: "who plays", Low: MinPlayers, High: most, Asked: true,
		bits: 3, when: when, field: namesField{}, settle: nameSoloPlayer}
}

// nameSoloPlayer seats one person at a table for which only robots were asked.
func nameSoloPlayer(rules *Rules, _ bool) error {
	if len(rules.Names) == 0 && rules.robotCount() > 0 {
		rules.Names = []string{SoloName}
	}
	return nil
}

// namesField is the players' names.
type namesField struct{}

func (namesField) get(rules Rules) int                     { return len(rules.Names) }
func (namesField) lineWord(Parameter) string               { return nameWord }
func (namesField) lines(_ Parameter, rules Rules) []string { return rules.Names }

func (namesField) copy(into *Rules, from Rules) {
	into.Names, into.Roles = slices.Clone(from.Names), slices.Clone(from.Roles)
}

func (namesField) set(rules *Rules, count int) {
	var names []string
	for seat := range count {
		name := numberedName(seat + 1)
		if seat < len(rules.Names) {
			name = rules.Names[seat]
		}
		names = append(names, name)
	}
	rules.Names = names
}

func (namesField) check(p Parameter, rules Rules) error {
	for i, name := range rules.Names {
		if err := checkName(name, rules.Names[:i]); err != nil {
			return err
		}
	}
	if rules.wantsParty() {
		return checkPartySeats(rules)
	}
	people, robots := len(rules.Names), rules.robotCount()
	if robots == 0 {
		return checkRange(p.Word, people, p.Low, p.High)
	}
	if people == 0 || people+robots > p.High {
		return badSeats(people, robots)
	}
	return nil
}

func (namesField) readLine(p Parameter, rules *Rules, name string) error {
	if len(rules.Names) == MaxPlayers {
		return checkRange(p.Word, MaxPlayers+1, MinPlayers, MaxPlayers)
	}
	err := checkName(name, rules.Names)
	rules.Names = append(rules.Names, name)
	return err
}

func (namesField) writeBits(p Parameter, rules Rules, w *bitWriter) {
	w.Bits(len(rules.Names), p.bits)
	for _, name := range rules.Names {
		w.text(name)
	}
}

func (namesField) readBits(p Parameter, rules *Rules, r *bitReader) {
	for range r.Bits(p.bits) {
		rules.Names = append(rules.Names, r.text())
	}
}
