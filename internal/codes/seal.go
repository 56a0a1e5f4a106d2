package codes

import (
	"hash/crc32"
	"strings"
)

// A Sign begins a sealed code and says what it holds. No word contains one, and a plain code begins with a zero.
type Sign string

// The signs.
const (
	TaskSign   Sign = "TQ7ZK"
	HandInSign Sign = "HW4XJ"
	TurnSign   Sign = "YX6QV"
)

const (
	signLength   = len(TaskSign)
	lengthLength = 4
	headLength   = signLength + 1 + lengthLength
)

// Seal returns a code that is a sign, a letter for its format, four for the length of the rest, and then a body with a
// checksum of all of it. Every format keeps this envelope, so that a release can tell a newer code from a damaged one.
func Seal(sign Sign, format int, body []byte) string {
	letters := encoding().EncodedLen(len(body) + crc32.Size)
	head := append([]byte(sign), alphabet[format])
	for place := lengthLength - 1; place >= 0; place-- {
		head = append(head, alphabet[letters>>(5*place)%len(alphabet)])
	}
	return string(head) + encodeAfter(string(head), body)
}

// signAt returns the sign with which some letters begin, or an empty one.
func signAt(letters string) Sign {
	switch Sign(letters[:min(len(letters), signLength)]) {
	case TaskSign:
		return TaskSign
	case HandInSign:
		return HandInSign
	}
	return ""
}

// claimedLength is how long the code at the start of some letters says that it is, or 0 if it does not say.
func claimedLength(letters string) int {
	if len(letters) < headLength {
		return 0
	}
	length := 0
	for _, letter := range letters[signLength+1 : headLength] {
		value := strings.IndexRune(alphabet, letter)
		if value < 0 {
			return 0
		}
		length = length<<5 | value
	}
	return headLength + length
}

// unseal opens a code that is at least as long as a head.
func unseal(code string) (format int, body []byte, whole bool) {
	format = strings.IndexByte(alphabet, code[signLength])
	body, whole = decodeAfter(code[:headLength], code[headLength:])
	return format, body, whole && format >= 0
}
