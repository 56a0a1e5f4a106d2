package classroom

import (
	"errors"
	"slices"
	"strings"
)

// Kind is what a text holds.
type Kind uint8

// The kinds of text.
const (
	NoCode Kind = iota
	TaskCode
	HandInCode
)

// A sighting is one code among a page's letters, whole or not.
type sighting struct {
	kind       Kind // NoCode for a stray: a word like a code, whose sign is lost
	start, end int
	body       []byte
	err        error
}

func signAt(letters string) Kind {
	switch {
	case strings.HasPrefix(letters, taskSign):
		return TaskCode
	case strings.HasPrefix(letters, handInSign):
		return HandInCode
	}
	return NoCode
}

// codes lists all that is or was a code, in order.
func (p *page) codes() []sighting {
	var all []sighting
	claimed := 0 // a damaged code may go on up to here, so its later lines are no strays
	for at := 0; at <= len(p.letters); {
		rest := p.letters[at:]
		seen := sighting{kind: signAt(rest), start: at, err: ErrDamaged}
		switch {
		case seen.kind != NoCode:
			length := claimedLength(rest)
			// A false length never reads past the next code, so the whole search takes linear time.
			if room := nextSign(rest, length); length > 0 && length <= room {
				seen.body, seen.err = unseal(rest[:length])
			}
			if seen.end = at + length; errors.Is(seen.err, ErrDamaged) {
				seen.end, claimed = at+nextSign(rest, p.wordEnd(at)-at), seen.end
			}
		case p.keys[at] != NoCode && signAt(strings.TrimPrefix(rest, "3D")) == NoCode: // mail writes = as =3D
			seen.kind, seen.end = p.keys[at], at+nextSign(rest, p.wordEnd(at)-at)
		case at >= claimed && p.isStray(at):
			seen.end = p.wordEnd(at)
		default:
			at++
			continue
		}
		all, at = append(all, seen), max(seen.end, at+1)
	}
	return all
}

// nextSign is how many letters come before another code begins, up to a limit.
func nextSign(letters string, limit int) int {
	limit = min(limit, len(letters))
	for i := 1; i < limit; i++ {
		if signAt(letters[i:]) != NoCode {
			return i
		}
	}
	return limit
}

// isStray reports whether a long word begins here that only a code's letters make up. Hexadecimal numbers, the mixed
// case of other programs' keys and a game's code are not strays.
func (p *page) isStray(at int) bool {
	const shortest = 40
	if at == len(p.letters) || p.letters[at] == '0' || at > 0 && p.places[at] == p.places[at-1]+1 {
		return false
	}
	length := p.wordEnd(at) - at
	if length < shortest || nextSign(p.letters[at:], length) < length {
		return false
	}
	word := p.text[p.offset(at):][:length]
	upper := strings.ToUpper(word)
	return (word == upper || word == strings.ToLower(word)) && strings.Trim(upper, alphabet) == "" &&
		strings.Trim(upper, alphabet[:16]) != "" && strings.ContainsAny(word, alphabet[:10])
}

// Sniff says where a link, a paste or a file belongs, even if its code is damaged. A text with both kinds is a
// teacher's chat, and so holds hand-ins. Of too large a text only the start is read.
func Sniff(text string) Kind {
	kind := NoCode
	for _, seen := range scan(text[:min(len(text), MaxSize)]).codes() {
		kind = max(kind, seen.kind)
	}
	return kind
}

// Found is one hand-in in a text.
type Found struct {
	Text    string // to store: Find gives the same Work or Err for it again
	Context string // the words round it
	Work    Work
	Err     error
}

// Find returns every hand-in in a text, in order, with repeats and damaged ones. It fails only with ErrTooLarge.
// Whether the moves fit is for a Report to say.
func Find(text string) ([]Found, error) {
	if len(text) > MaxSize {
		return nil, ErrTooLarge
	}
	var all []Found
	p := scan(text)
	for _, seen := range p.codes() {
		if seen.kind == TaskCode {
			continue
		}
		found := Found{Text: strings.Clone(p.letters[seen.start:seen.end]), Context: p.context(seen), Err: seen.err}
		if seen.err == nil {
			found.Work, found.Err = readWork(seen.body)
		} else if errors.Is(seen.err, ErrDamaged) {
			found.Text = damagedText(found.Text)
		}
		all = append(all, found)
	}
	return all, nil
}

// damagedText keeps enough of a damaged code to tell it from another, behind a head that can never be whole.
func damagedText(letters string) string {
	const head, telling = handInSign + "00000", 40
	letters = strings.TrimPrefix(strings.TrimPrefix(letters, head), handInSign)
	return head + letters[:min(len(letters), telling)]
}

// parseOne reads the only code of a kind. A whole one counts beside a damaged one, since a chat may show a link cut
// short beside the link itself.
func parseOne[T any](text string, kind Kind, read func(body []byte) (T, error)) (none T, err error) {
	if len(text) > MaxSize {
		return none, ErrTooLarge
	}
	var body []byte
	err = ErrNoCode
	for _, seen := range scan(text).codes() {
		switch {
		case seen.kind != kind:
		case seen.err != nil:
			err = seen.err
		case body != nil && !slices.Equal(body, seen.body):
			return none, ErrSeveral
		default:
			body = seen.body
		}
	}
	if body == nil {
		return none, err
	}
	return read(body)
}
