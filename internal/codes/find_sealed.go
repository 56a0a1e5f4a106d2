package codes

import "strings"

// A Sighting is one sealed code in a text, whole or not.
type Sighting struct {
	Sign       Sign   // empty for a word that looks like a code but has lost its sign
	Letters    string // as far as they can be told from the words after them
	Start, End int    // of the code in the text, in bytes
	Claimed    int    // the letters that its head says it has, or 0

	Whole  bool // the checksum fits, and the rest is set
	Format int
	Body   []byte
}

// What comes between a page's address and a sealed code.
const (
	TaskKey   = "#task="
	HandInKey = "#handin="
)

// A scanner is a text with its letters and digits drawn out, so that a code is whole however it was broken up.
type scanner struct {
	text    string
	letters string
	offsets []int32      // of each letter in the text
	keyed   map[int]Sign // the letters that follow a link's key, with the sign that should stand there
}

// stride is how many bytes or letters are read between two reports of progress.
const stride = 8 << 10

func newScanner(text string, progress func(done float64)) *scanner {
	s := &scanner{text: text, offsets: make([]int32, 0, len(text)), keyed: map[int]Sign{}}
	keys := map[string]Sign{Letters(TaskKey): TaskSign, Letters(HandInKey): HandInSign}
	due := stride
	letters, hash := make([]byte, 0, len(text)), -1
	for offset, r := range text {
		if offset >= due {
			due += stride
			progress(float64(offset) / float64(len(text)))
		}
		switch kept := letter(r); {
		case r == '#':
			hash = len(letters)
		case r == '=' && hash >= 0:
			if sign := keys[string(letters[hash:])]; sign != "" {
				s.keyed[len(letters)] = sign
			}
			hash = -1
		case kept >= 0:
			letters, s.offsets = append(letters, byte(kept)), append(s.offsets, int32(offset))
		}
	}
	s.letters = string(letters)
	return s
}

// FindSealed lists all that is or was a sealed code in a text, in order. It takes linear time.
func FindSealed(text string) []Sighting { return SearchSealed(text, func(float64) {}) }

// SearchSealed is FindSealed for a long text. It often tells how far it is, from 0 to 1.
func SearchSealed(text string, progress func(done float64)) []Sighting {
	s := newScanner(text, func(done float64) { progress(done / 2) })
	var all []Sighting
	claimed := 0 // a damaged code may go on up to this letter, so its later lines are no codes of their own
	for at, due := 0, stride; at <= len(s.letters); {
		if at >= due {
			due = at + stride
			progress((1 + float64(at)/float64(len(s.letters))) / 2)
		}
		rest := s.letters[at:]
		seen, length := Sighting{Sign: signAt(rest)}, 0
		switch {
		case seen.Sign != "":
			length = claimedLength(rest)
			if length > 0 && length <= beforeNextSign(rest, length) {
				seen.Format, seen.Body, seen.Whole = unseal(rest[:length])
			}
			seen.Claimed = length
			if !seen.Whole {
				claimed, length = at+length, s.wrappedLength(at, length)
			}
		case s.keyed[at] != "" && signAt(strings.TrimPrefix(rest, "3D")) == "": // mail writes = as =3D
			seen.Sign, length = s.keyed[at], s.wordLength(at)
		case at >= claimed && s.looksLikeCode(at):
			length = s.wordLength(at)
		default:
			at++
			continue
		}
		seen.Letters, seen.Start = strings.Clone(rest[:length]), s.offset(at)
		seen.End = min(s.offset(at+max(length-1, 0))+1, len(text))
		all, at = append(all, seen), at+max(length, 1)
	}
	return all
}

// beforeNextSign is how many letters come before another code begins, up to a limit.
func beforeNextSign(letters string, limit int) int {
	limit = min(limit, len(letters))
	for i := 1; i < limit; i++ {
		if signAt(letters[i:]) != "" {
			return i
		}
	}
	return limit
}

// wordLength counts the letters from one to the next gap or sign.
func (s *scanner) wordLength(first int) int {
	end := first + 1
	for end < len(s.offsets) && s.offsets[end] == s.offsets[end-1]+1 && signAt(s.letters[end:]) == "" {
		end++
	}
	return min(end, len(s.offsets)) - first
}

// wrappedLength counts the letters of a damaged code: its first word, and those after it that can only be more of it.
func (s *scanner) wrappedLength(first, claimed int) int {
	const shortest = 8
	length := s.wordLength(first)
	lower := s.text[s.offset(first)] >= 'a'
	for at := first + length; length < claimed && at < len(s.letters); at = first + length {
		more := s.wordLength(at)
		word := s.text[s.offset(at):][:more]
		spelt := s.letters[at : at+more]
		if lower {
			spelt = strings.ToLower(spelt)
		}
		isPiece := length+more == claimed || more >= shortest && strings.ContainsAny(word, alphabet[:10])
		if word != spelt || !isPiece || beforeNextSign(s.letters[at-signLength+1:], more+signLength-1) < more+signLength-1 {
			break
		}
		length += more
	}
	return length
}

// Remains returns the bytes with which a damaged code's body begins, as far as its letters go. Nothing vouches for them.
func (seen Sighting) Remains() []byte {
	var w Writer
	for _, letter := range seen.Letters[min(headLength, len(seen.Letters)):] {
		value := strings.IndexRune(alphabet, letter)
		if value < 0 {
			break
		}
		w.Bits(value, 5)
	}
	return w.bytes[:w.used/8]
}

// offset is where a letter stands in the text. The one after the last stands at its end.
func (s *scanner) offset(letter int) int {
	if letter >= len(s.offsets) {
		return len(s.text)
	}
	return int(s.offsets[letter])
}

// looksLikeCode reports whether a long word begins at a letter and has only a code's letters. Hexadecimal numbers,
// the mixed case of other programs' keys, a plain code and a turn's do not count.
func (s *scanner) looksLikeCode(at int) bool {
	const shortest = 40
	if at == len(s.letters) || s.letters[at] == '0' || at > 0 && s.offsets[at] == s.offsets[at-1]+1 {
		return false
	}
	length := s.wordLength(at)
	if length < shortest || strings.HasPrefix(s.letters[at:], string(TurnSign)) {
		return false
	}
	word := s.text[s.offset(at):][:length]
	upper := strings.ToUpper(word)
	return (word == upper || word == strings.ToLower(word)) && strings.Trim(upper, alphabet) == "" &&
		strings.Trim(upper, alphabet[:16]) != "" && strings.ContainsAny(word, alphabet[:10])
}
