package engine

import (
	"fmt"
	"slices"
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

// maxNameBytes leaves room for 24 of the longest emoji.
const maxNameBytes = 1024

// A RuleError reports a parameter that is not allowed.
type RuleError struct {
	Rule    string // its word in flags and records, such as "pile"
	Value   string
	Allowed string
}

func (e *RuleError) Error() string {
	return fmt.Sprintf("%s must be %s, not %s", e.Rule, e.Allowed, e.Value)
}

func checkRange(rule string, value, low, high int) error {
	if value >= low && value <= high {
		return nil
	}
	allowed := fmt.Sprintf("%d to %d", low, high)
	if low == high {
		allowed = fmt.Sprint(low)
	}
	return &RuleError{Rule: rule, Value: fmt.Sprint(value), Allowed: allowed}
}

func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// Validate returns a [*RuleError] for the first parameter that is not allowed.
func (r Rules) Validate() error {
	if r.Game == Dice {
		return firstError(
			checkRange("faces", r.Faces, MinFaces, MaxFaces),
			checkRange("start", r.Start, MinStart, MaxStart),
			checkNames(r.Names, MaxPlayers))
	}
	err := firstError(
		checkRange("game", int(r.Game), int(Coins), int(Bomb)),
		checkRange("level", int(r.Level), int(Easy), int(Human)),
		checkRange("pile", r.Pile, MinPile, MaxPile),
		checkRange("max", r.Max, MinMax, MaxMax),
		checkRange("first", int(r.First), int(You), int(Computer)))
	if err == nil && r.Level == Human {
		return checkNames(r.Names, MinPlayers)
	}
	return err
}

func checkNames(names []string, most int) error {
	for i, name := range names {
		if err := checkName(name, names[:i]); err != nil {
			return err
		}
	}
	return checkRange("players", len(names), MinPlayers, most)
}

func checkName(name string, earlier []string) error {
	var allowed string
	switch {
	case name == "" || len(name) > maxNameBytes:
		allowed = "a short name"
	case !utf8.ValidString(name):
		allowed = "written in UTF-8"
	case name != strings.TrimSpace(name) || strings.ContainsFunc(name, unicode.IsControl):
		allowed = "plain text"
	case slices.Contains(earlier, name):
		allowed = "a name of its own"
	default:
		return nil
	}
	return &RuleError{Rule: "player", Value: fmt.Sprintf("%.30q", name), Allowed: allowed}
}
