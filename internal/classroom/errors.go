package classroom

import (
	"errors"

	"lastone/engine"
	"lastone/internal/codes"
	"lastone/internal/lang"
	"lastone/internal/unpack"
)

// MaxSize is the most bytes of text that are searched for a single code.
const MaxSize = engine.MaxRecordSize

// Why a text or a code cannot be used, besides a [codes.NewerFormat].
const (
	ErrTooLarge codes.Refusal = "it is larger than 4 MiB"
	ErrNoCode   codes.Refusal = "it holds no code of that kind"
	ErrSeveral  codes.Refusal = "it holds several different codes"
	ErrDamaged  codes.Refusal = "the code is damaged or cut off"
	ErrTaskLink codes.Refusal = "it is the task's link, not a hand-in"
)

// Explain puts an error of this package, or of unpack, into a sentence.
func Explain(err error) lang.Text {
	newer, isNewer := errors.AsType[codes.NewerFormat](err)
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
