// Package practice chooses the positions of Practice and of My slips, and holds what is remembered of both.
// Each choice follows from a Record alone, so a reload or another window asks the same.
package practice

import (
	"slices"

	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/journey"
)

// A Position is a table at which the player is to move. Its zero value is none.
type Position struct {
	journey.Puzzle
	code  string
	law   evidence.Law
	place ideas.Place
	state engine.State
}

// Code is the word under which the position is stored: the game's code of its table.
func (p Position) Code() string { return p.code }

// Distance is the number of pieces or points that are left.
func (p Position) Distance() int { return p.Rules.Distance(p.state) }

// LastLoses reports whether the last piece loses.
func (p Position) LastLoses() bool { return p.Rules.Game == engine.Bomb }

// HasPiles reports whether there are several piles.
func (p Position) HasPiles() bool { return p.Rules.Piles != nil }

// SameRule reports whether two positions differ at most in their numbers.
func (p Position) SameRule(other Position) bool { return p.law == other.law }

// Choices lists the moves that may be given as an answer.
func (p Position) Choices() []engine.Move { return journey.Choices(p.Rules, p.state) }

// ParsePosition is the inverse of Position.Code.
func ParsePosition(code string) (Position, bool) {
	match, err := engine.ParseCode(code)
	if err != nil || match.State().Over() {
		return Position{}, false
	}
	position, ok := positionAt(match.Rules(), match.State())
	return position, ok && position.code == code
}

// positionAt seats the player opposite a robot in a state, which may be a bare one. Empty piles are left out.
// It reports false for a game in which no move can be called right.
func positionAt(rules engine.Rules, state engine.State) (Position, bool) {
	switch {
	case rules.Game == engine.Dice && rules.Dice != nil:
		return positionOf(journey.Puzzle{Rules: withDice(min(rules.Distance(state), engine.MaxStart), rules.Dice...)})
	case rules.Game == engine.Dice || len(state.Players) > 2:
		return Position{}, false
	}
	counts := slices.DeleteFunc(slices.Clone(state.Piles), func(count int) bool { return count == 0 })
	if len(counts) == 0 {
		counts = []int{state.Left}
	}
	law := engine.Rules{Game: rules.Game, Level: engine.Perfect, Max: rules.Max, Takes: rules.Takes, Twist: rules.Twist}
	if rules.Twist != engine.NoTwist && state.Last > 0 {
		before := slices.Clone(counts)
		lead := engine.Move{Pile: slices.Index(counts, slices.Min(counts)), Take: state.Last}
		before[lead.Pile] += lead.Take
		led := laidOut(law, before)
		led.First = engine.Computer
		if position, fits := positionOf(journey.Puzzle{Rules: led, Lead: lead}); fits {
			return position, true
		}
	}
	return positionOf(journey.Puzzle{Rules: laidOut(law, counts)})
}

func positionOf(puzzle journey.Puzzle) (Position, bool) {
	match, err := engine.NewMatch(puzzle.Rules, "")
	if err == nil && puzzle.Lead != (engine.Move{}) {
		_, err = match.Force(puzzle.Lead, 0)
	}
	if err != nil {
		return Position{}, false
	}
	rules, state := puzzle.Rules, match.State()
	return Position{puzzle, match.Code(), evidence.LawOf(rules), ideas.PlaceOf(rules, state), state}, true
}

// laidOut gives rules one pile or several.
func laidOut(rules engine.Rules, counts []int) engine.Rules {
	rules.Pile, rules.Piles = 0, nil
	for _, count := range counts {
		rules.Pile += count
	}
	if len(counts) > 1 {
		rules.Piles = counts
	}
	return rules
}

func withDice(points int, dice ...int) engine.Rules {
	return engine.Rules{
		Game: engine.Dice, Level: engine.Perfect, Dice: dice, Faces: slices.Max(dice), Start: points,
		Names: []string{engine.SoloName}, Computers: 1,
	}
}
