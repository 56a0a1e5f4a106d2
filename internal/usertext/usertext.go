// Package usertext reads what people type and what their editors save: numbers,
// names and text files.
package usertext

import (
	"bufio"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"

	"lastone/internal/codes"
)

// Reader returns r as UTF-8. A byte order mark is dropped, and selects UTF-16
// when it is Notepad's or PowerShell's.
func Reader(r io.Reader) io.Reader {
	return &sniffer{source: bufio.NewReader(r)}
}

// sniffer looks at one byte before it waits for more, so that a short answer
// typed at a prompt is never held back.
type sniffer struct {
	source  *bufio.Reader
	decoded io.Reader
}

func (s *sniffer) Read(p []byte) (int, error) {
	if s.decoded == nil {
		first, err := s.source.Peek(1)
		if err != nil {
			return 0, err
		}
		s.decoded = s.source
		if first[0] == 0xef || first[0] >= 0xfe {
			s.decoded = transform.NewReader(s.source, textunicode.BOMOverride(transform.Nop))
		}
	}
	return s.decoded.Read(p)
}

// Text returns the contents of a text file as UTF-8.
func Text(data string) string {
	// Neither the source nor the decoder can fail: bad UTF-16 becomes U+FFFD.
	text, _ := io.ReadAll(Reader(strings.NewReader(data)))
	return string(text)
}

// Narrow trims a typed answer, and turns full-width letters and signs, and any script's digits, into plain ones.
func Narrow(text string) string {
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || hidden(r) })
	return strings.Map(codes.PlainDigit, width.Fold.String(text))
}

// Number reads a whole number, with any sign, leading zeros, surrounding spaces
// or any script's digits. One too large for an int counts as the nearest int.
func Number(text string) (n int, ok bool) {
	narrow := Narrow(text)
	n, err := strconv.Atoi(narrow)
	digitsOnly := !strings.ContainsFunc(strings.TrimLeft(narrow, "+-"), func(r rune) bool { return r < '0' || r > '9' })
	return n, err == nil || errors.Is(err, strconv.ErrRange) && digitsOnly
}

// List splits text at its commas, including those of Chinese, Japanese and Arabic keyboards.
func List(text string) []string {
	return strings.Split(strings.NewReplacer("，", ",", "、", ",", "،", ",").Replace(text), ",")
}

// Clean drops control characters and the spaces around text.
func Clean(text string) string { return strings.TrimSpace(Printable(text)) }

// Printable drops what could steer a terminal or reorder the text around it.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if hidden(r) {
			return -1
		}
		return r
	}, text)
}

func hidden(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r == '\ufeff' || r == '\u200b'
}
