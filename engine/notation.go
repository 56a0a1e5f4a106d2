package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastone/internal/codes"
)

// A notation writes moves in records and codes. A move is a number, after the pile or the die if there are several.
type notation interface {
	// moveWord begins a record's lines of moves.
	moveWord() string
	movesPerLine(rules Rules) int
	// bytesPerMove is the most room that a move takes in a record, on average over a line.
	bytesPerMove(rules Rules) int
	spell(rules Rules, step Step) string
	// parse gives the move that spell wrote, and its outcome: the step's number, or a party's refill.
	parse(rules Rules, text string) (Move, int, error)

	writeStep(rules Rules, step Step, w *bitWriter)
	readStep(rules Rules, r *bitReader) (Move, int)
}

// parseOutcome reads a number from low to high on a record's line.
func parseOutcome(word, text string, low, high int) (int, error) {
	number, err := parseNumber(word, text)
	if err != nil {
		return 0, err
	}
	return number, checkRange(word, number, low, high)
}

func (takeAway) moveWord() string       { return takeWord }
func (takeAway) movesPerLine(Rules) int { return 1 }

func (takeAway) bytesPerMove(Rules) int { return len("take D9\n") }

func (takeAway) spell(rules Rules, step Step) string {
	if len(rules.Piles) == 0 {
		return strconv.Itoa(step.Number)
	}
	return fmt.Sprintf("%c%d", 'A'+step.Pile, step.Number)
}

func (takeAway) parse(rules Rules, text string) (move Move, number int, err error) {
	if len(rules.Piles) > 0 {
		move.Pile = strings.IndexByte("ABCDEFGHIJKLMNOPQRSTUVWXYZ", strings.ToUpper(text)[0])
		if move.Pile < 0 {
			return move, 0, misspeltMove(takeWord, text, "B2")
		}
		text = text[1:]
	}
	move.Take, err = parseOutcome(takeWord, text, 1, rules.Max)
	return move, move.Take, err
}

func (takeAway) writeStep(rules Rules, step Step, w *bitWriter) {
	w.Bits(step.Pile, codes.Width(len(rules.Piles)-1))
	w.Bits(step.Number-1, outcomeWidth(rules.Max))
}

func (takeAway) readStep(rules Rules, r *bitReader) (Move, int) {
	pile := r.Bits(codes.Width(len(rules.Piles) - 1))
	take := r.Bits(outcomeWidth(rules.Max)) + 1
	return Move{Pile: pile, Take: take}, take
}

func (race) moveWord() string             { return rollWord }
func (race) movesPerLine(rules Rules) int { return rules.Seats() }

func (race) bytesPerMove(rules Rules) int {
	if len(rules.Dice) > 0 {
		return len("roll d100:100 d100:100\n")/2 + 1
	}
	return len("roll 1000 1000\n")/2 + 1
}

func (race) spell(_ Rules, step Step) string {
	if !step.picked {
		return strconv.Itoa(step.Number)
	}
	return fmt.Sprintf("d%d:%d", step.Faces, step.Number)
}

func (race) parse(rules Rules, text string) (move Move, number int, err error) {
	if len(rules.Dice) > 0 {
		die, roll, found := strings.Cut(strings.TrimLeft(text, "dD"), ":")
		move.Die, err = wholeNumber(die)
		if err != nil || !found || move.Die < 1 {
			return move, 0, misspeltMove(rollWord, text, "d8:5")
		}
		text = roll
	}
	number, err = parseOutcome(rollWord, text, 1, rules.facesOf(move))
	return move, number, err
}

func (race) writeStep(rules Rules, step Step, w *bitWriter) {
	w.Bits(slices.Index(rules.Dice, step.Faces), codes.Width(len(rules.Dice)-1))
	w.Bits(step.Number-1, outcomeWidth(step.Faces))
}

func (race) readStep(rules Rules, r *bitReader) (move Move, number int) {
	if die := r.Bits(codes.Width(len(rules.Dice) - 1)); die < len(rules.Dice) {
		move.Die = rules.Dice[die]
	}
	return move, r.Bits(outcomeWidth(rules.facesOf(move))) + 1
}
