package classroom

import (
	"strings"

	"lastone/internal/usertext"
)

func plainText(data string) string {
	isLetter := func(r rune) bool { return r >= '0' && r <= '9' || r >= 'A' && r <= 'Z' }
	if strings.TrimLeftFunc(data, isLetter) == "" { // a bare code
		return data
	}
	return usertext.Unescape(usertext.Text(data))
}

// plainPieces is plainText, a piece at a time. No escape reaches over the end of a line or a comma.
func plainPieces(data string, progress func(done float64)) string {
	text := usertext.Text(data)
	var plain strings.Builder
	plain.Grow(len(text))
	for rest := text; ; progress(1 - float64(len(rest))/float64(len(text))) {
		end := min(pieceSize, len(rest))
		if gap := strings.IndexAny(rest[end:], "\n,"); gap >= 0 {
			end += gap + 1
		} else {
			end = len(rest)
		}
		plain.WriteString(usertext.Unescape(rest[:end]))
		rest = rest[end:]
		if rest == "" {
			return plain.String()
		}
	}
}

// pieceSize is how many bytes of a text are searched in one step.
const pieceSize = 16 << 10
