package codes

import (
	"hash/crc32"
	"slices"
	"strings"
)

// FindPlain returns the different whole plain codes in a text, however they are broken up. Such a code begins with
// a zero and ends where its checksum fits, so the words round it need no telling apart.
func FindPlain(text string) []string {
	// Each false start may read to the end, so a text of endless zeros is given up on.
	const mostEffort = 32 << 20
	var found []string
	letters := Letters(text)
	for effort := 0; letters != "" && effort < mostEffort; {
		length, whole := measurePlain(letters)
		effort += length
		if !whole {
			length = 1
		} else if !slices.Contains(found, letters[:length]) {
			found = append(found, letters[:length])
			effort += len(found) * length
		}
		letters = letters[length:]
	}
	return found
}

// measurePlain reads letters until the last four bytes are the checksum of the rest, or no code can go on.
func measurePlain(letters string) (length int, whole bool) {
	if letters[0] != '0' {
		return 0, false
	}
	var window uint64 // the latest bits, of which the lowest few are not yet a byte
	var checksum uint32
	body := make([]byte, 1)
	for i := range len(letters) {
		value := strings.IndexByte(alphabet, letters[i])
		if value < 0 {
			return i, false
		}
		window = window<<5 | uint64(value)
		if read := 5 * (i + 1); read%8 < 5 && read/8 > crc32.Size {
			bytes := window >> (read % 8)
			body[0] = byte(bytes >> 32)
			checksum = crc32.Update(checksum, crc32.IEEETable, body)
			if checksum == uint32(bytes) {
				return i + 1, true
			}
		}
	}
	return len(letters), false
}
