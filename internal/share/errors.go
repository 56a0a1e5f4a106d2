package share

import "fmt"

// A MessageError says why a text does not stand for one code.
type MessageError uint8

// The reasons for refusing a text.
const (
	ErrNotACode MessageError = iota + 1
	ErrSeveralCodes
)

func (e MessageError) Error() string {
	if e == ErrNotACode {
		return "this is a record, not a code; open it as a file, or paste it outside this field"
	}
	return "there are codes of several games in it; copy only one"
}

// A HiddenCharactersError refuses a shared name that could steer a terminal or reorder the text around it.
type HiddenCharactersError struct {
	Name string // without those characters
}

func (e *HiddenCharactersError) Error() string {
	return fmt.Sprintf("the name %q has hidden characters in it", e.Name)
}
