package classroom

import (
	"lastone/internal/codes"
	"lastone/internal/unpack"
)

// Kind is what a text holds.
type Kind uint8

// The kinds of text.
const (
	NoCode Kind = iota
	TaskCode
	HandInCode
)

// Sniff says where a link, a paste or a file belongs, even if its code is damaged. A text with both kinds is a
// teacher's chat, and so holds hand-ins. Of too large a text only the start is read.
func Sniff(text string) Kind {
	if len(text) > pieceSize && Sniff(text[:pieceSize]) == HandInCode {
		return HandInCode
	}
	return kindOf(codes.FindSealed(plainText(text[:min(len(text), unpack.MaxUnpacked)])))
}

func kindOf(sightings []codes.Sighting) Kind {
	kinds, kind := map[codes.Sign]Kind{codes.TaskSign: TaskCode, codes.HandInSign: HandInCode}, NoCode
	for _, seen := range sightings {
		kind = max(kind, kinds[seen.Sign])
	}
	return kind
}
