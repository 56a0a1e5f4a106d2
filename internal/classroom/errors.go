package classroom

import (
	"errors"
	"fmt"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/unpack"
)

// MaxSize is the most bytes of text that are searched for a single code.
const MaxSize = engine.MaxRecordSize

// A Refusal says why a text or a code cannot be used.
type Refusal string

// The refusals, besides a [NewerFormat].
const (
	ErrTooLarge Refusal = "it is larger than 4 MiB"
	ErrNoCode   Refusal = "it holds no code of that kind"
	ErrSeveral  Refusal = "it holds several different codes"
	ErrDamaged  Refusal = "the code is damaged or cut off"
	ErrTaskLink Refusal = "it is the task's link, not a hand-in"
)

func (r Refusal) Error() string { return string(r) }

// A NewerFormat is the format of a whole code that a later release made.
type NewerFormat int

func (n NewerFormat) Error() string {
	return fmt.Sprintf("the code is in format %d, which needs a newer Last One", int(n))
}

// Explain puts an error of this package, or of unpack, into a sentence.
func Explain(err error) lang.Text {
	newer, isNewer := errors.AsType[NewerFormat](err)
	switch {
	case isNewer:
		return lang.T("class.newer").Int("format", int(newer))
	case errors.Is(err, ErrTooLarge), errors.Is(err, unpack.ErrTooLarge):
		return lang.T("class.too-large")
	case errors.Is(err, unpack.ErrUnpacksTooMuch):
		return lang.T("class.unpacks-too-much")
	case errors.Is(err, unpack.ErrLocked):
		return lang.T("class.file-locked")
	case errors.Is(err, unpack.ErrDamaged):
		return lang.T("class.file-damaged")
	case errors.Is(err, ErrNoCode):
		return lang.T("class.no-code")
	case errors.Is(err, ErrSeveral):
		return lang.T("class.several")
	}
	return lang.T("class.damaged")
}
