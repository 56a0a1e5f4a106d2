// Package codes packs bits into words that survive a chat or a mail, and finds those words again in a text.
// A game's code is plain: its bytes and their checksum. Any other is sealed: see Seal.
//
// It imports only the standard library, so that the engine can use it.
package codes

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
)

// alphabet has no punctuation for a chat program to format, and no I, L, O or U to misread.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

func encoding() *base32.Encoding { return base32.NewEncoding(alphabet).WithPadding(base32.NoPadding) }

// Encode returns a plain code.
func Encode(body []byte) string { return encodeAfter("", body) }

// Decode returns the bytes of a plain code, which is given as its Letters, if its checksum fits.
func Decode(letters string) (body []byte, whole bool) { return decodeAfter("", letters) }

// encodeAfter gives the letters that follow a head. The checksum covers the head too.
func encodeAfter(head string, body []byte) string {
	sum := crc32.Update(crc32.ChecksumIEEE([]byte(head)), crc32.IEEETable, body)
	return encoding().EncodeToString(binary.BigEndian.AppendUint32(slices.Clip(body), sum))
}

func decodeAfter(head, letters string) (body []byte, whole bool) {
	data, err := encoding().DecodeString(letters)
	if err != nil || len(data) < crc32.Size {
		return nil, false
	}
	// Encoding again checks the sum, and the last letter's spare bits too.
	body = data[:len(data)-crc32.Size]
	return body, encodeAfter(head, body) == letters
}

// Letters keeps only the letters and digits of a text, in capitals, with O, I and L read as digits.
func Letters(text string) string { return strings.Map(letter, text) }

// letter gives -1 for a character that does not count, and U, which no code has, for a letter of another script.
func letter(r rune) rune {
	if r >= '0' && r <= '9' || r >= 'A' && r <= 'Z' && r != 'O' && r != 'I' && r != 'L' {
		return r
	}
	r = unicode.ToUpper(PlainDigit(r))
	switch {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case !unicode.IsLetter(r) && !unicode.IsDigit(r):
		return -1
	case r > unicode.MaxASCII:
		return 'U'
	}
	return r
}

// PlainDigit turns a decimal digit of any script into 0 to 9, and leaves any other character alone.
func PlainDigit(r rune) rune {
	if r <= unicode.MaxASCII {
		return r
	}
	// Unicode keeps each script's digits in order, so a digit's value follows from how many come just before it.
	var run rune
	for unicode.IsDigit(r - run) {
		run++
	}
	if run == 0 {
		return r
	}
	return '0' + (run-1)%10
}
