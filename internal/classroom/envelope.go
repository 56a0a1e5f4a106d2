package classroom

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"strings"
)

// A code is a sign, a letter for its format, four for the length of the rest, and then a body with a checksum of all
// of it. Every later format keeps this envelope, so that this release can tell a newer code from a damaged one.
const (
	alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ" // that of a game's code

	// No word holds a sign, and a game's code begins with a zero.
	taskSign   = "TQ7ZK"
	handInSign = "HW4XJ"

	format = 2

	signLength   = len(taskSign)
	lengthLength = 4
	headLength   = signLength + 1 + lengthLength
)

func encoding() *base32.Encoding { return base32.NewEncoding(alphabet).WithPadding(base32.NoPadding) }

func seal(sign string, version int, body []byte) string {
	letters := encoding().EncodedLen(len(body) + crc32.Size)
	head := append([]byte(sign), alphabet[version])
	for place := lengthLength - 1; place >= 0; place-- {
		head = append(head, alphabet[letters>>(5*place)%len(alphabet)])
	}
	sum := crc32.Update(crc32.ChecksumIEEE(head), crc32.IEEETable, body)
	return string(head) + encoding().EncodeToString(binary.BigEndian.AppendUint32(body, sum))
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

// unseal returns the body of a code that is at least as long as a head.
func unseal(code string) ([]byte, error) {
	version := strings.IndexByte(alphabet, code[signLength])
	data, err := encoding().DecodeString(code[headLength:])
	if err != nil || len(data) < crc32.Size || version < format {
		return nil, ErrDamaged
	}
	// Sealing again checks the sum, and the last letter's spare bits too.
	body := data[:len(data)-crc32.Size]
	switch {
	case seal(code[:signLength], version, body) != code:
		return nil, ErrDamaged
	case version > format:
		return nil, NewerFormat(version)
	}
	return body, nil
}
