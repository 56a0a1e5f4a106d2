package options

import (
	"fmt"
	"strings"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/usertext"
)

// allowance says which values a flag takes.
type allowance struct {
	phrase   string    // for the terminal's help and errors
	sentence lang.Text // for the window, if a link can get the value wrong
}

func numbersFrom(low, high int) allowance {
	return allowance{fmt.Sprintf("%d to %d", low, high), talk.MustBeInRange(low, high)}
}

func oneOf(words ...string) allowance {
	return allowance{series(words, " or "), talk.MustBeChoice(words...)}
}

func allOf(words []string) string { return series(words, " and ") }

// series is a list in the terminal's fixed English.
func series(words []string, beforeLast string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + beforeLast + words[last]
}

func listOfNames() allowance {
	const low, high, length = engine.MinPlayers, engine.MaxPlayers, usertext.NameLength
	return allowance{
		fmt.Sprintf("%d to %d names of at most %d characters, with commas between", low, high, length),
		lang.T("trouble.list-of-names").Int("low", low).Int("high", high).Int("length", length),
	}
}

func listOfNumbers(parameter engine.Parameter) allowance {
	return allowance{
		fmt.Sprintf("different numbers of %d to %d, with commas between", parameter.Low, parameter.High),
		lang.T("trouble.list-of-numbers").Int("low", parameter.Low).Int("high", parameter.High),
	}
}

func listOfChoices(words []string) allowance {
	return allowance{"any of " + allOf(words) + ", with commas between", talk.MustBeChoice(words...)}
}

func listOfRolls() allowance {
	return allowance{"numbers from 1, with commas between", lang.T("trouble.list-of-rolls")}
}

// refuse is the error for a value that the named flag does not allow.
func (a allowance) refuse(name, value string) error {
	return &talk.Refusal{
		Terminal: fmt.Sprintf("%s must be %s, not %s", name, a.phrase, quoteStart(value)),
		Sentence: talk.Blame(a.sentence, name, quoteStart(value)),
	}
}

func quoteStart(value string) string { return fmt.Sprintf("%.40q", value) }
