package talk

import (
	"errors"
	"strings"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/share"
	"lastone/internal/usertext"
)

// A Refusal is an error that brings its own sentence, from a package that this one cannot import.
type Refusal struct {
	Terminal string // the terminal's fixed English
	Sentence lang.Text
}

func (r *Refusal) Error() string { return r.Terminal }

// Trouble says in whole sentences why a link, a record, a code, a name or a game's rules were refused.
func Trouble(err error) lang.Text {
	if record, ok := errors.AsType[*engine.RecordError](err); ok && record.Line > 0 {
		return lang.Sentences(lang.T("trouble.line").Int("line", record.Line), reason(err))
	}
	return reason(err)
}

func reason(err error) lang.Text {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Sentence
	}
	if fault, ok := errors.AsType[*engine.Fault](err); ok {
		return faultReason(fault)
	}
	if move, ok := errors.AsType[engine.MoveError](err); ok {
		return moveReason(move)
	}
	if hidden, ok := errors.AsType[*share.HiddenCharactersError](err); ok {
		return lang.T("trouble.name-hidden").Raw("name", hidden.Name)
	}
	switch {
	case errors.Is(err, share.ErrNotACode):
		return lang.T("trouble.not-a-code")
	case errors.Is(err, share.ErrSeveralCodes):
		return lang.T("trouble.several-codes")
	case errors.Is(err, usertext.ErrNotUTF8):
		return lang.T("trouble.name-not-utf8")
	case errors.Is(err, usertext.ErrTooLong):
		return lang.T("trouble.name-too-long").N(usertext.NameLength)
	}
	return lang.T("trouble.unknown")
}

// MustBeInRange gives the numbers that are allowed, as a sentence for [Blame].
func MustBeInRange(low, high int) lang.Text {
	if low == high {
		return lang.T("trouble.exactly").Int("allowed", low)
	}
	return lang.T("trouble.range").Int("low", low).Int("high", high)
}

// MustBeChoice lists the words that are allowed, as a sentence for [Blame].
func MustBeChoice(choices ...string) lang.Text {
	return lang.T("trouble.choice").With("choices", oneOfWords(choices))
}

func oneOfWords(words []string) lang.Text { return lang.Choices(lang.Each(words, lang.Raw)...) }

// Blame fills a sentence that begins with a word of links and records, and ends with the value that it was given.
func Blame(sentence lang.Text, word, value string) lang.Text {
	return sentence.Raw("word", Capital(word)).Raw("value", value)
}

func faultReason(f *engine.Fault) lang.Text {
	switch f.Kind {
	case "range":
		return Blame(MustBeInRange(f.Low, f.High), f.Word, f.Value)
	case "choice":
		return Blame(MustBeChoice(f.Choices...), f.Word, f.Value)
	case "number":
		return Blame(lang.T("trouble.number"), f.Word, f.Value)
	case "name-length":
		return lang.T("trouble.name-length").Raw("value", f.Value)
	case "name-encoding":
		return lang.T("trouble.name-encoding").Raw("value", f.Value)
	case "name-controls":
		return lang.T("trouble.name-controls").Raw("value", f.Value)
	case "name-taken":
		return lang.T("trouble.name-taken").Raw("value", f.Value)
	case "too-large":
		return lang.T("trouble.too-large")
	case "newer":
		return lang.T("trouble.newer").Raw("value", f.Value)
	case "damaged-code":
		return lang.T("trouble.damaged-code")
	case "incomplete-code":
		return lang.T("trouble.incomplete-code")
	}
	return twistReason(f)
}

// twistReason tells of lists that make no sense, and of rules that do not go together.
func twistReason(f *engine.Fault) lang.Text {
	switch f.Kind {
	case "piles":
		return Blame(lang.T("trouble.piles").Int("piles", f.Low).Int("pieces", f.High), f.Word, f.Value)
	case "takes":
		return Blame(lang.T("trouble.takes").Int("high", f.High), f.Word, f.Value)
	case "dice":
		return Blame(lang.T("trouble.dice").Int("low", f.Low).Int("high", f.High), f.Word, f.Value)
	case "seats":
		return lang.T("trouble.seats").N(f.High).Raw("value", f.Value)
	case "party":
		return lang.T("trouble.party").Int("low", f.Low).Int("high", f.High).Raw("value", f.Value)
	case "party-level":
		return lang.T("trouble.party-level")
	case "robots":
		return Blame(lang.T("trouble.robots").Int("high", f.High), f.Word, f.Value)
	case "clash":
		return Blame(lang.T("trouble.clash"), f.Word, f.Value)
	case "no-computers":
		return lang.T("trouble.no-computers")
	case "spelling":
		return Blame(lang.T("trouble.spelling").With("example", oneOfWords(f.Choices)), f.Word, f.Value)
	}
	return recordReason(f)
}

// recordReason tells of the faults that only a record's lines can have.
func recordReason(f *engine.Fault) lang.Text {
	switch f.Kind {
	case "format":
		return lang.T("trouble.format").Raw("value", f.Value)
	case "not-a-record":
		return lang.T("trouble.not-a-record")
	case "empty":
		return lang.T("trouble.empty")
	case "cut-off":
		return lang.T("trouble.cut-off")
	case "after-end":
		return lang.T("trouble.after-end")
	case "no-game":
		return lang.T("trouble.no-game").With("choices", oneOfWords(f.Choices))
	case "repeated":
		return lang.T("trouble.repeated").Raw("word", f.Word).Int("line", f.Low)
	case "late":
		return lang.T("trouble.late").Raw("word", f.Word)
	case "meaningless":
		return lang.T("trouble.meaningless").Raw("value", f.Value).Raw("game", f.Word)
	case "unwanted-names":
		return lang.T("trouble.unwanted-names")
	case "no-number":
		return lang.T("trouble.no-number").Raw("word", f.Word)
	case "undone":
		return Blame(lang.T("trouble.undone").Int("high", f.High), "undone", f.Value)
	case "move":
		return lang.Sentences(lang.T("trouble.move").Raw("move", f.Word), reason(f.Unwrap()))
	}
	return lang.T("trouble.unknown")
}

func moveReason(err engine.MoveError) lang.Text {
	switch err {
	case engine.ErrTooFew:
		return lang.T("trouble.move-too-few")
	case engine.ErrTooMany:
		return lang.T("trouble.move-too-many")
	case engine.ErrNotEnough:
		return lang.T("trouble.move-not-enough")
	case engine.ErrWrongTurn:
		return lang.T("trouble.move-wrong-turn")
	case engine.ErrWrongGame:
		return lang.T("trouble.move-wrong-game")
	case engine.ErrGameOver:
		return lang.T("trouble.move-game-over")
	case engine.ErrTooLong:
		return lang.T("trouble.move-too-long")
	case engine.ErrNotAllowed:
		return lang.T("trouble.move-not-allowed")
	case engine.ErrCopied:
		return lang.T("trouble.move-copied")
	case engine.ErrOverDouble:
		return lang.T("trouble.move-over-double")
	case engine.ErrClearsTable:
		return lang.T("trouble.move-clears-table")
	case engine.ErrNoSuchPile:
		return lang.T("trouble.move-no-such-pile")
	case engine.ErrNoSuchDie:
		return lang.T("trouble.move-no-such-die")
	case engine.ErrRefill:
		return lang.T("trouble.move-refill").Int("low", engine.MinRefill).Int("high", engine.MaxRefill)
	}
	return lang.T("trouble.unknown")
}

// Capital raises the first letter of one of the words of links and records, which are ASCII.
func Capital(word string) string {
	first := min(len(word), 1)
	return strings.ToUpper(word[:first]) + word[first:]
}
