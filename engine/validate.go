package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of the house rules, all inclusive.
const (
	MinPile = 2
	MaxPile = 60

	MinMax = 2
	MaxMax = 9

	MinFaces = 1
	MaxFaces = 1000

	MinStart = 2
	MaxStart = 100

	MinPlayers = 2
	MaxPlayers = 5
)

// The limits of several piles and of dice to pick from.
const (
	maxPiles       = 4
	maxDice        = 6
	minPickedFaces = 2
	maxPickedFaces = 100
)

// maxNameBytes leaves room for 24 of the longest emoji.
const maxNameBytes = 1024

// A RuleError reports a parameter that is not allowed.
type RuleError struct {
	Rule    string // its word in flags and records, such as "pile"
	Value   string
	Allowed string

	fault error
}

func (e *RuleError) Error() string {
	return fmt.Sprintf("%s must be %s, not %s", e.Rule, e.Allowed, e.Value)
}

// Unwrap returns the [*Fault].
func (e *RuleError) Unwrap() error { return e.fault }

// Validate returns a [*RuleError] for the first parameter that is not allowed.
func (r Rules) Validate() error {
	if err := checkRange("game", int(r.Game), 0, len(rulesets())-1); err != nil {
		return err
	}
	for _, parameter := range r.Game.Parameters() {
		if !parameter.Applies(r) {
			continue
		}
		if err := parameter.field.check(parameter, r); err != nil {
			return err
		}
	}
	return nil
}

func checkRange(rule string, value, low, high int) error {
	if value >= low && value <= high {
		return nil
	}
	return outOfRange(rule, value, low, high).mustBe(rangeText(low, high))
}

func rangeText(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d to %d", low, high)
}

func checkName(name string, earlier []string) error {
	switch {
	case name == "" || len(name) > maxNameBytes:
		return badNameLength(name)
	case !utf8.ValidString(name):
		return badNameEncoding(name)
	case name != strings.TrimSpace(name) || strings.ContainsFunc(name, unicode.IsControl):
		return controlsInName(name)
	case slices.Contains(earlier, name):
		return nameTaken(name)
	}
	return nil
}
