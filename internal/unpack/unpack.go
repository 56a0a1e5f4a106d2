// Package unpack draws the text out of a file as people send it: a spreadsheet, a zip, a mail or a mailbox, and any of
// these inside another. It does not know what the text is searched for.
package unpack

import (
	"errors"
	"strings"

	"lastone/internal/usertext"
)

// The most bytes of a file, and of all that is packed in it.
const (
	MaxSize     = 4 << 20
	MaxUnpacked = 32 << 20
)

// A Refusal says why a file cannot be read.
type Refusal string

// The refusals.
const (
	ErrTooLarge       Refusal = "it is larger than 4 MiB"
	ErrUnpacksTooMuch Refusal = "it is larger than 32 MiB when unpacked"
	ErrLocked         Refusal = "it is locked with a password"
	ErrDamaged        Refusal = "it is damaged or cut off"
)

func (r Refusal) Error() string { return string(r) }

// documentBreak stands before each mail and each file of a zip.
const documentBreak = "\n\f"

// Text returns a file's text as UTF-8, with a line for each row of a spreadsheet and tabs between its cells. A file
// that is not packed comes back as it is. Every error is a Refusal.
func Text(data string) (string, error) {
	if len(data) > MaxSize {
		return "", ErrTooLarge
	}
	u := unpacker{}
	err := u.file(data)
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return "", refusal
	} else if err != nil {
		return "", ErrDamaged
	}
	return u.text.String(), nil
}

// An unpacker gathers the text of one file.
type unpacker struct {
	text     strings.Builder
	inflated uint64 // bytes, of all zips together
	depth    int
}

func (u *unpacker) write(text string) error {
	if u.text.Len()+len(text) > MaxUnpacked {
		return ErrUnpacksTooMuch
	}
	u.text.WriteString(text)
	return nil
}

// inside reads something that is packed in something else. A zip can hold itself, so the depth is limited.
func (u *unpacker) inside(read func() error) error {
	const deepest = 24
	if u.depth == deepest {
		return ErrDamaged
	}
	u.depth++
	defer func() { u.depth-- }()
	return read()
}

// file goes by the contents, since a name may be missing or wrong. Packed pictures and their like are passed over.
func (u *unpacker) file(data string) error {
	if strings.HasPrefix(data, "PK\x03\x04") {
		return u.inside(func() error { return u.zip(data) })
	}
	text := usertext.Text(data)
	if mails := splitMailbox(text); mails != nil {
		return u.inside(func() error { return u.mails(mails) })
	}
	if u.depth > 0 && strings.Contains(text, "\x00") {
		return nil
	}
	if u.depth > 0 && isPage(text) {
		text = withoutMarkup(text)
	}
	return u.write(text)
}
