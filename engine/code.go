package engine

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
)

// codeAlphabet has no punctuation for a chat program to format, and no I, L, O or U to misread.
const codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

func codeEncoding() *base32.Encoding {
	return base32.NewEncoding(codeAlphabet).WithPadding(base32.NoPadding)
}

// Code returns the game as one word of letters and digits that [ParseCode]
// reads. It leaves out undone moves.
func (m *Match) Code() string {
	shared := m.Fork(m.played)
	rules := shared.rules
	w := bitWriter{format: m.game.format(rules)}
	w.write(w.format, 8)
	w.write(int(rules.Game), 4)
	for _, set := range []bool{shared.Notes.UsedUndo, shared.Notes.UsedHints, shared.Notes.HintsOff} {
		w.flag(set)
	}
	for _, parameter := range rules.Game.parametersIn(w.format) {
		parameter.field.writeBits(parameter, rules, &w)
	}
	w.text(m.Seed())
	w.count(len(shared.steps))
	for _, step := range shared.steps {
		m.game.writeStep(rules, step, &w)
	}
	w.count(len(shared.upcoming()))
	for _, roll := range shared.upcoming() {
		w.write(roll-1, outcomeWidth(rules.chanceRange()))
	}
	return codeEncoding().EncodeToString(binary.BigEndian.AppendUint32(w.bytes, crc32.ChecksumIEEE(w.bytes)))
}

func outcomeWidth(sides int) int { return max(widthOf(sides-1), 1) }

// ParseCode replays a code through the rules. Letter case, spaces, line breaks
// and punctuation do not count. A checksum guards the rest, so it returns the
// whole game or a [*RecordError].
func ParseCode(code string) (*Match, error) {
	if len(code) > MaxRecordSize {
		return nil, tooLarge()
	}
	code = strings.Map(codeLetter, code)
	data, err := codeEncoding().DecodeString(code)
	body := len(data) - crc32.Size
	// Encoding again catches a changed last letter, whose spare bits the checksum never sees.
	if err != nil || body < 1 || crc32.ChecksumIEEE(data[:body]) != binary.BigEndian.Uint32(data[body:]) ||
		codeEncoding().EncodeToString(data) != code {
		return nil, &RecordError{Cause: damagedCode()}
	}
	r := bitReader{bytes: data[:body]}
	if r.format = r.read(8); r.format > latestFormat {
		return nil, newerFormat(r.format)
	}
	match, err := r.match()
	if err == nil && r.overrun {
		err = incompleteCode()
	}
	if err != nil {
		return nil, &RecordError{Cause: err}
	}
	if !match.hasRoom() && len(match.Record()) > MaxRecordSize {
		return nil, tooLarge()
	}
	return match, nil
}

// FindCodes returns the different whole codes in a text, however they are broken up. A code begins with
// a zero and ends where its checksum fits, so the words round it need no telling apart.
func FindCodes(text string) []string {
	var codes []string
	letters := strings.Map(codeLetter, text)
	// Each false start may read to the end, so a text of endless zeros is given up on.
	for effort := 0; letters != "" && effort < 8*MaxRecordSize; {
		length, whole := measureCode(letters)
		if effort += length; !whole {
			length = 1
		} else if !slices.Contains(codes, letters[:length]) {
			codes = append(codes, letters[:length])
			effort += len(codes) * length
		}
		letters = letters[length:]
	}
	return codes
}

// measureCode reads letters until the last four bytes are the checksum of the rest, or no code can go on.
func measureCode(letters string) (length int, whole bool) {
	if letters[0] != '0' {
		return 0, false
	}
	var window uint64 // the latest bits, of which the lowest few are not yet a byte
	var checksum uint32
	body := make([]byte, 1)
	for i := range len(letters) {
		value := strings.IndexByte(codeAlphabet, letters[i])
		if value < 0 {
			return i, false
		}
		window = window<<5 | uint64(value)
		if read := 5 * (i + 1); read%8 < 5 && read/8 > crc32.Size {
			bytes := window >> (read % 8)
			body[0] = byte(bytes >> 32)
			if checksum = crc32.Update(checksum, crc32.IEEETable, body); checksum == uint32(bytes) {
				return i + 1, true
			}
		}
	}
	return len(letters), false
}

func codeLetter(r rune) rune {
	switch r = unicode.ToUpper(r); {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return plainDigit(r)
	}
	return -1
}

func (r *bitReader) match() (*Match, error) {
	rules := Rules{Game: Game(r.read(4))}
	notes := Notes{UsedUndo: r.read(1) == 1, UsedHints: r.read(1) == 1, HintsOff: r.read(1) == 1}
	for _, parameter := range rules.Game.parametersIn(r.format) {
		parameter.field.readBits(parameter, &rules, r)
	}
	match, err := NewMatch(rules, r.text())
	if err != nil {
		return nil, err
	}
	match.Notes = notes
	for range r.count(1) {
		move, number := match.game.readStep(match.rules, r)
		if r.overrun {
			return nil, incompleteCode()
		}
		if _, err := match.play(move, number); err != nil {
			return nil, err
		}
	}
	width := outcomeWidth(match.rules.chanceRange())
	rolls := make([]int, r.count(width))
	for i := range rolls {
		rolls[i] = r.read(width) + 1
	}
	return match, match.script(rolls)
}
