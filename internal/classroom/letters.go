package classroom

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"lastone/internal/usertext"
)

// A page is a text with its letters and digits drawn out, so that a code is whole however it was broken up.
type page struct {
	text    string
	letters string       // in capitals, with O, I and L read as digits
	places  []int32      // of each letter in the text
	keys    map[int]Kind // the letters that follow a link's key
}

// foreignLetter stands for any letter that no code has.
const foreignLetter = 'U'

func scan(data string) *page {
	p := &page{text: usertext.Text(data), keys: map[int]Kind{}}
	letters, hash := make([]byte, 0, len(p.text)), -1
	for at := 0; at < len(p.text); {
		r, size := unescape(p.text[at:])
		switch {
		case r == '#':
			hash = len(letters)
		case r == '=' && hash >= 0:
			if kind := keyKind(string(letters[hash:])); kind != NoCode {
				p.keys[len(letters)] = kind
			}
			hash = -1
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			letters, p.places = append(letters, codeLetter(r)), append(p.places, int32(at))
		}
		at += size
	}
	p.letters = string(letters)
	return p
}

func keyKind(letters string) Kind {
	switch letters {
	case "TASK":
		return TaskCode
	case "HAND1N":
		return HandInCode
	}
	return NoCode
}

func codeLetter(r rune) byte {
	if r >= utf8.RuneSelf {
		r, _ = utf8.DecodeRuneInString(usertext.Narrow(string(r)))
	}
	switch r = unicode.ToUpper(r); {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case r >= utf8.RuneSelf:
		return foreignLetter
	}
	return byte(r)
}

// unescape reads one character, or one of the escapes that addresses, HTML and JSON put in its place.
func unescape(text string) (r rune, size int) {
	switch text[0] {
	case '%':
		for size = 1; strings.HasPrefix(text[size:], "25"); { // an escaped escape
			size += 2
		}
		if b, err := strconv.ParseUint(text[size:min(size+2, len(text))], 16, 8); err == nil && size+2 <= len(text) {
			if b >= utf8.RuneSelf {
				b = ' '
			}
			return rune(b), size + 2
		}
	case '&', '<', '\\':
		for _, gap := range [...]string{
			"&amp;gt;", "&amp;nbsp;", "&amp;", "&gt;", "&nbsp;", "&shy;", "&#8203;", "&#10;", "&#13;",
			"<br>", "<br/>", "<br />", "<wbr>", "<wbr/>", `\n`, `\r`,
		} {
			if len(text) >= len(gap) && strings.EqualFold(text[:len(gap)], gap) {
				return ' ', len(gap)
			}
		}
	}
	return utf8.DecodeRuneInString(text)
}

// wordEnd is the index of the letter after the unbroken word in which one stands.
func (p *page) wordEnd(letter int) int {
	for letter++; letter < len(p.places) && p.places[letter] == p.places[letter-1]+1; {
		letter++
	}
	return min(letter, len(p.places))
}

// offset is where a letter stands in the text. The one after the last stands at its end.
func (p *page) offset(letter int) int {
	if letter >= len(p.places) {
		return len(p.text)
	}
	return int(p.places[letter])
}

// context is what stands round a code on its line, or else on the line before. It is often the sender's name.
func (p *page) context(seen sighting) string {
	const reach, kept = 300, 60
	start, end := p.offset(seen.start), min(p.offset(max(seen.end-1, seen.start))+1, len(p.text))
	before := p.text[max(start-reach, 0):start]
	if link := strings.LastIndex(before, "http"); link >= 0 && !strings.ContainsAny(before[link:], " \n\r") {
		before = before[:link]
	}
	before = strings.TrimRight(strings.TrimSuffix(before, HandInKey), " \t\r\n")
	before = before[strings.LastIndexAny(before, "\r\n")+1:]
	after := p.text[end:min(end+kept, len(p.text))]
	if lineEnd := strings.IndexAny(after, "\r\n"); lineEnd >= 0 {
		after = after[:lineEnd]
	}
	words := strings.FieldsFunc(strings.ToValidUTF8(before+" "+after, ""), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;|"`, r)
	})
	characters := []rune(usertext.Printable(strings.Join(words, " ")))
	return strings.Trim(string(characters[:min(len(characters), kept)]), " :")
}
