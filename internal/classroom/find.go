package classroom

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"lastone/internal/codes"
	"lastone/internal/usertext"
)

// Kind is what a text holds.
type Kind uint8

// The kinds of text.
const (
	NoCode Kind = iota
	TaskCode
	HandInCode
)

func plainText(data string) string { return usertext.Unescape(usertext.Text(data)) }

// refusal says why a code cannot be read, if it is damaged or of an unknown format.
func refusal(seen codes.Sighting) error {
	switch {
	case !seen.Whole || seen.Format < firstFormat:
		return ErrDamaged
	case seen.Format > latestFormat:
		return NewerFormat(seen.Format)
	}
	return nil
}

// Sniff says where a link, a paste or a file belongs, even if its code is damaged. A text with both kinds is a
// teacher's chat, and so holds hand-ins. Of too large a text only the start is read.
func Sniff(text string) Kind {
	kinds, kind := map[codes.Sign]Kind{codes.TaskSign: TaskCode, codes.HandInSign: HandInCode}, NoCode
	for _, seen := range codes.FindSealed(plainText(text[:min(len(text), MaxSize)])) {
		kind = max(kind, kinds[seen.Sign])
	}
	return kind
}

// Found is one hand-in in a text.
type Found struct {
	Text    string // to store: Find gives the same HandIn or Err for it again
	Context string // the words round it
	HandIn  HandIn
	Err     error
}

// Find returns every hand-in in a text, in order, with repeats and damaged ones. It fails only with ErrTooLarge.
// Whether the moves are legal is for a Report to say.
func Find(text string) ([]Found, error) {
	if len(text) > MaxSize {
		return nil, ErrTooLarge
	}
	var all []Found
	text = plainText(text)
	for _, seen := range codes.FindSealed(text) {
		if seen.Sign == codes.TaskSign {
			continue
		}
		found := Found{Text: seen.Letters, Context: wordsRound(text, seen)}
		found.HandIn, _, found.Err = readHandIn(seen)
		if !seen.Whole && errors.Is(found.Err, ErrDamaged) {
			found.Text = damagedText(found.Text)
		}
		all = append(all, found)
	}
	return all, nil
}

// damagedText keeps enough of a damaged code to tell it from another, behind a head that can never be whole.
func damagedText(letters string) string {
	const sign, head, telling = string(codes.HandInSign), string(codes.HandInSign) + "00000", 40
	letters = strings.TrimPrefix(strings.TrimPrefix(letters, head), sign)
	return head + letters[:min(len(letters), telling)]
}

// wordsRound is what stands round a code on its line, or else on the line before. It is often the sender's name.
func wordsRound(text string, seen codes.Sighting) string {
	const reach, kept = 300, 60
	before := text[max(seen.Start-reach, 0):seen.Start]
	if link := strings.LastIndex(before, "http"); link >= 0 && !strings.ContainsAny(before[link:], " \n\r") {
		before = before[:link]
	}
	before = strings.TrimRight(strings.TrimSuffix(before, codes.HandInKey), " \t\r\n")
	before = before[strings.LastIndexAny(before, "\r\n")+1:]
	after := text[seen.End:min(seen.End+kept, len(text))]
	if lineEnd := strings.IndexAny(after, "\r\n"); lineEnd >= 0 {
		after = after[:lineEnd]
	}
	words := strings.FieldsFunc(strings.ToValidUTF8(before+" "+after, ""), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;|"`, r)
	})
	characters := []rune(usertext.Printable(strings.Join(words, " ")))
	return strings.Trim(string(characters[:min(len(characters), kept)]), " :")
}

// findOne returns the only code of a kind. A whole one counts beside a damaged one, since a chat may show a link cut
// short beside the link itself.
func findOne(text string, sign codes.Sign) (one codes.Sighting, err error) {
	if len(text) > MaxSize {
		return one, ErrTooLarge
	}
	err = ErrNoCode
	for _, seen := range codes.FindSealed(plainText(text)) {
		switch {
		case seen.Sign != sign:
		case refusal(seen) != nil:
			err = refusal(seen)
		case one.Whole && !slices.Equal(one.Body, seen.Body):
			return codes.Sighting{}, ErrSeveral
		default:
			one = seen
		}
	}
	if !one.Whole {
		return one, err
	}
	return one, nil
}
