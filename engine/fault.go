package engine

import (
	"fmt"
	"strconv"
)

// A Fault is what a [RuleError] or a [RecordError] wraps: its reason in parts, for saying in another language.
// Later releases may add kinds.
type Fault struct {
	Kind      string   // such as "range", "choice" or "cut-off"
	Word      string   // the rule or the record's word that is to blame, if any
	Value     string   // what was given, shortened and in quotes if it is not a number
	Low, High int      // "range": the allowed values. "repeated": Low is the earlier line. "piles": the most piles and pieces
	Choices   []string // the allowed words, if any

	english string
	cause   error
}

func (f *Fault) Error() string { return f.english }

// Unwrap returns the [MoveError] of a recorded move that is illegal, or nil.
func (f *Fault) Unwrap() error { return f.cause }

func (f Fault) saying(english string) *Fault {
	f.english = english
	return &f
}

// mustBe wraps the fault in a [*RuleError] that says which values are allowed.
func (f Fault) mustBe(allowed string) error {
	refusal := &RuleError{Rule: f.Word, Value: f.Value, Allowed: allowed}
	refusal.fault = f.saying(refusal.Error())
	return refusal
}

func quoteStart(text string) string { return fmt.Sprintf("%.30q", text) }

func outOfRange(word string, value, low, high int) Fault {
	return Fault{Kind: "range", Word: word, Value: strconv.Itoa(value), Low: low, High: high}
}

func notAChoice(word, text string, choices []string) error {
	return Fault{Kind: "choice", Word: word, Value: quoteStart(text), Choices: choices}.mustBe(oneOf(choices))
}

func notANumber(word, text string) error {
	return Fault{Kind: "number", Word: word, Value: quoteStart(text)}.mustBe("a whole number")
}

func badPiles(text string) error {
	return Fault{Kind: "piles", Word: "pile", Value: quoteStart(text), Low: maxPiles, High: MaxPile}.
		mustBe(fmt.Sprintf("2 to %d piles of 1 or more, with at most %d pieces in all", maxPiles, MaxPile))
}

func badTakes(text string) error {
	return Fault{Kind: "takes", Word: "takes", Value: quoteStart(text), Low: 1, High: MaxMax}.
		mustBe(fmt.Sprintf("two or more different numbers of 1 to %d, with 1 among them", MaxMax))
}

func badDice(text string) error {
	return Fault{Kind: "dice", Word: "dice", Value: quoteStart(text), Low: minPickedFaces, High: maxPickedFaces}.
		mustBe(fmt.Sprintf("two to six different dice of %d to %d faces", minPickedFaces, maxPickedFaces))
}

func badSeats(people, computers int) error {
	fault := Fault{Kind: "seats", Word: "players", Value: strconv.Itoa(people), Low: 1, High: MaxPlayers - computers}
	return fault.mustBe(fmt.Sprintf("%s when computers take %d of the %d seats",
		rangeText(fault.Low, fault.High), computers, MaxPlayers))
}

func badParty(seats int) error {
	return Fault{Kind: "party", Word: "players", Value: strconv.Itoa(seats), Low: MinParty, High: MaxPlayers}.
		mustBe(rangeText(MinParty, MaxPlayers) + " at a party, counting people and computers together")
}

func badRobots(text string) error {
	return Fault{Kind: "robots", Word: "robots", Value: quoteStart(text), Low: 1, High: MaxPlayers - 1}.
		mustBe(rangeText(1, MaxPlayers-1) + " different robots")
}

func levelInParty() error {
	return Fault{Kind: "party-level", Word: "level"}.
		saying("level is the opponent in a game for two; at a party, choose who comes with robots")
}

func clash(word, other string) error {
	english := fmt.Sprintf("%s cannot go with %s; give only one of them", word, other)
	return Fault{Kind: "clash", Word: word, Value: other}.saying(english)
}

func levelWithoutComputers() error {
	return Fault{Kind: "no-computers", Word: "level"}.saying("level is for the robots, so in dice it needs computers")
}

func misspeltMove(word, text, example string) error {
	return Fault{Kind: "spelling", Word: word, Value: quoteStart(text), Choices: []string{example}}.
		mustBe("written like " + example)
}

func badNameLength(name string) error {
	return Fault{Kind: "name-length", Word: nameWord, Value: quoteStart(name)}.mustBe("a short name")
}

func badNameEncoding(name string) error {
	return Fault{Kind: "name-encoding", Word: nameWord, Value: quoteStart(name)}.mustBe("written in UTF-8")
}

func controlsInName(name string) error {
	return Fault{Kind: "name-controls", Word: nameWord, Value: quoteStart(name)}.mustBe("plain text")
}

func nameTaken(name string) error {
	return Fault{Kind: "name-taken", Word: nameWord, Value: quoteStart(name)}.mustBe("a name of its own")
}

func badFormat(value, allowed string) error {
	return Fault{Kind: "format", Word: "the format", Value: value}.mustBe(allowed)
}

func tooLarge() error {
	const english = "it is larger than 4 MiB, the most that a game can need"
	return &RecordError{Cause: Fault{Kind: "too-large"}.saying(english)}
}

func newerFormat(version int) error {
	english := fmt.Sprintf("it has format %d, from a newer Last One; update the game to open it", version)
	return &RecordError{Cause: Fault{Kind: "newer", Value: strconv.Itoa(version)}.saying(english)}
}

func notARecord() error {
	return Fault{Kind: "not-a-record"}.saying(`this is not a Last One record, which begins "lastone 1"`)
}

func emptyRecord() error { return Fault{Kind: "empty"}.saying("it is empty") }

func cutOff() error {
	return Fault{Kind: "cut-off"}.saying(`it is cut off: the last line must be "end"`)
}

func textAfterEnd() error { return Fault{Kind: "after-end"}.saying(`there is text after "end"`) }

func gameExpected() error {
	var lines []string
	for _, word := range gameWords() {
		lines = append(lines, strconv.Quote("game "+word))
	}
	return Fault{Kind: "no-game", Choices: lines}.saying("expected " + oneOf(lines))
}

func repeatedWord(word string, earlierLine int) error {
	english := fmt.Sprintf("%q was already given on line %d", word, earlierLine)
	return Fault{Kind: "repeated", Word: word, Low: earlierLine}.saying(english)
}

func lateHeading(word string) error {
	return Fault{Kind: "late", Word: word}.saying(fmt.Sprintf("%q must come before the moves", word))
}

func meaningless(word string, game Game) error {
	english := fmt.Sprintf("%s has no meaning in a record of %s", quoteStart(word), game)
	return Fault{Kind: "meaningless", Word: game.String(), Value: quoteStart(word)}.saying(english)
}

func unwantedNames() error {
	return Fault{Kind: "unwanted-names"}.saying(`players have names only at "level human"`)
}

func numberMissing(word string) error {
	return Fault{Kind: "no-number", Word: word}.saying(fmt.Sprintf("%q needs a number", word))
}

// illegalMove takes the move as the record has it.
func illegalMove(move string, cause error) error {
	return Fault{Kind: "move", Word: move, cause: cause}.saying(move + ": " + cause.Error())
}

func tooManyUndone(undone, moves int) error {
	english := fmt.Sprintf("undone must be 0 to %d, the number of moves, not %d", moves, undone)
	return Fault{Kind: "undone", Value: strconv.Itoa(undone), High: moves}.saying(english)
}

func damagedCode() error {
	return Fault{Kind: "damaged-code"}.saying("the code is damaged or incomplete; copy all of it again")
}

func incompleteCode() error { return Fault{Kind: "incomplete-code"}.saying("the code is incomplete") }
