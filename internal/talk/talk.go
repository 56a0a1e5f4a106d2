// Package talk turns what happens in a game into sentences. It is the one voice
// of the window, the terminal and the screen reader.
package talk

import (
	"errors"
	"fmt"
	"strings"

	"lastone/engine"
)

// NobodyWon closes a game of 21 Coins that could not be finished.
const NobodyWon = "Nobody won, something went wrong!"

// A Voice tells one game.
type Voice struct {
	Rules engine.Rules
	// Exercise keeps the exercises' wording to the letter, wrong plurals and all,
	// and says nothing of a move that the person has just typed.
	Exercise bool
}

// Title is a game's name.
func Title(game engine.Game) string {
	return [...]string{engine.Coins: "21 Coins", engine.Dice: "First to One", engine.Bomb: "Bomb Box"}[game]
}

// Piece is the word for what a game counts.
func Piece(game engine.Game) string {
	return [...]string{engine.Coins: "coin", engine.Dice: "point", engine.Bomb: "pebble"}[game]
}

// Plural returns the form of a regular noun that suits a number.
func Plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// Count joins a number to its noun.
func Count(n int, noun string) string { return fmt.Sprint(n, " ", Plural(n, noun)) }

// Capital raises the first letter of one of the game's own phrases.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// List joins words as a sentence would.
func List(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// Goal states the rules in one line.
func (v Voice) Goal() string {
	switch v.Rules.Game {
	case engine.Coins:
		return fmt.Sprintf("Take 1 to %d. The last coin wins.", v.Rules.Max)
	case engine.Bomb:
		return fmt.Sprintf("Take 1 to %d. The last pebble sets it off.", v.Rules.Max)
	default:
		return "Land on exactly 1. Too big a roll is added instead."
	}
}

// Name is what a seat is called.
func (v Voice) Name(seat engine.Seat) string {
	switch {
	case !v.Rules.HasComputer():
		return v.Rules.Names[seat]
	case seat == engine.You:
		return "You"
	default:
		return "Computer"
	}
}

func (v Voice) isYou(seat engine.Seat) bool { return v.Rules.HasComputer() && seat == engine.You }

// Position is what is said between two moves: the count, whose roll it is, or the ending.
func (v Voice) Position(state engine.State) []string {
	var lines []string
	switch game := v.Rules.Game; {
	case game == engine.Bomb && state.Left == 1 && !v.Exercise:
		lines = append(lines, "There is 1 pebble in the box")
	case game == engine.Bomb:
		lines = append(lines, fmt.Sprintf("There are %d pebbles in the box", state.Left))
	case game == engine.Coins && !state.Over():
		lines = append(lines, v.count(state.Left, "coins")+" remaining")
	case game == engine.Dice:
		lines = v.racePosition(state)
	}
	if state.Over() {
		lines = append(lines, v.Ending(state))
	}
	return lines
}

func (v Voice) racePosition(state engine.State) []string {
	var lines []string
	if state.Turn == 0 && v.Exercise {
		lines = append(lines, "")
	}
	if state.Over() {
		return lines
	}
	if state.Turn == 0 {
		lines = append(lines, fmt.Sprintf("Turn #%d -", state.Round))
	}
	player := state.Players[state.Turn]
	return append(lines, player.Name+": "+v.count(player.Points, "point(s)"))
}

func (v Voice) count(n int, exerciseNoun string) string {
	if v.Exercise {
		return fmt.Sprint(n, " ", exerciseNoun)
	}
	return Count(n, Piece(v.Rules.Game))
}

// Move tells one move.
func (v Voice) Move(step engine.Step) []string {
	switch {
	case v.Rules.Game == engine.Dice:
		return v.roll(step)
	case v.Exercise && v.isYou(step.Seat):
		return nil
	case v.Rules.Game == engine.Bomb:
		return []string{fmt.Sprint(v.Name(step.Seat), " took ", step.Taken())}
	case v.isYou(step.Seat):
		return []string{"You take " + v.count(step.Taken(), "coins")}
	default:
		return []string{v.Name(step.Seat) + " takes " + v.count(step.Taken(), "coins")}
	}
}

func (v Voice) roll(step engine.Step) []string {
	indent, action := "", "SUBTRACTING...."
	if v.Exercise {
		indent = "    "
	}
	if step.Added() {
		action = "ADDING......."
	}
	return []string{fmt.Sprint(indent, "Roll: ", step.Number), indent + action, fmt.Sprint(indent, "New points: ", step.To)}
}

// Crowned is said when a player reaches 1 before the round is over.
func (v Voice) Crowned(seat engine.Seat) string {
	return v.Name(seat) + " is on 1! The others still finish the round."
}

// Sum is the arithmetic of a roll.
func Sum(step engine.Step) string {
	sign := "−"
	if step.Added() {
		sign = "+"
	}
	return fmt.Sprintf("%d %s %d = %d", step.From, sign, step.Number, step.To)
}

// Ending is the closing sentence of a finished game.
func (v Voice) Ending(state engine.State) string {
	youWon := state.Winners[0] == engine.You
	switch game := v.Rules.Game; {
	case !v.Rules.HasComputer():
		return "The game was won by " + v.Winners(state)
	case game == engine.Coins && youWon:
		return "The human player won, this time..."
	case game == engine.Coins:
		return "The computer won, bow to your AI overlord"
	case youWon:
		return "BOOM! Computer lost, you are the winner!"
	default:
		return "BOOM! You lost, computer is the winner!"
	}
}

// Winners names all who won.
func (v Voice) Winners(state engine.State) string {
	names := make([]string, len(state.Winners))
	for i, seat := range state.Winners {
		names[i] = v.Name(seat)
	}
	return List(names)
}

// Question asks a person for a take in the terminal.
func (v Voice) Question(seat engine.Seat) string {
	question := fmt.Sprintf("Take how many coins (1-%d)? ", v.Rules.Max)
	if v.Rules.Game == engine.Bomb {
		question = fmt.Sprintf("draw 1-%d: ", v.Rules.Max)
	}
	if !v.Rules.HasComputer() {
		return v.Name(seat) + ", " + strings.ToLower(question)
	}
	return question
}

// Refusal says why a take was refused. Any error but the engine's means that
// the answer was not a number.
func (v Voice) Refusal(err error) string {
	switch bomb := v.Rules.Game == engine.Bomb; {
	case errors.Is(err, engine.ErrNotEnough):
		return "Error, not enough pebbles remaining, enter again"
	case bomb:
		return fmt.Sprintf("Error, out of allowable range, enter number 1-%d", v.Rules.Max)
	case errors.Is(err, engine.ErrTooFew):
		return "You need to take at least 1 coin each turn."
	case errors.Is(err, engine.ErrTooMany):
		return fmt.Sprintf("You cannot take more than %d coins each turn.", v.Rules.Max)
	default:
		return fmt.Sprintf("Please enter a whole number from 1 to %d.", v.Rules.Max)
	}
}
