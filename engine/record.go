package engine

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The formats of records and codes. A game is written in the earliest that can hold it.
const (
	firstFormat  = 1
	twistsFormat = 2
	partyFormat  = 3
	latestFormat = partyFormat
)

// format is the earliest that can hold the game and its notes.
func (m *Match) format() int {
	if m.storedNotes().HintsFor != EverySeat {
		return partyFormat
	}
	return m.game.format(m.rules)
}

// MaxRecordSize is the most bytes that a record or a code may have.
const MaxRecordSize = 4 << 20

// hasRoom reports whether the record and the code are sure to be readable after another move and its reply.
func (m *Match) hasRoom() bool {
	const headings, perSeedByte = 8 << 10, len(`\xff`)
	perNumber := m.game.bytesPerMove(m.rules)
	numbers := max(len(m.steps), len(m.chance.fixed))
	return headings+perSeedByte*len(m.Seed())+perNumber*numbers < MaxRecordSize
}

// Record returns the game as text that [ParseRecord] reads, with any undone moves.
func (m *Match) Record() string {
	if text := m.record(m.game.movesPerLine(m.rules), 20); len(text) <= MaxRecordSize {
		return text
	}
	// Only a record that came in long lines can hold so much, and it must go out in them.
	return m.record(MaxRecordSize, MaxRecordSize)
}

func (m *Match) record(movesPerLine, nextPerLine int) string {
	var text []byte
	line := func(word, value string) { text = fmt.Appendf(text, "%s %s\n", word, value) }
	rules, notes := m.rules, m.storedNotes()
	line("lastone", strconv.Itoa(m.format()))
	line("game", rules.Game.String())
	for _, parameter := range rules.Game.Parameters() {
		if !parameter.recorded(rules) {
			continue
		}
		for _, value := range parameter.field.lines(parameter, rules) {
			line(parameter.field.lineWord(parameter), value)
		}
	}
	line("seed", quoteSeed(m.Seed()))
	if notes.HintsOff {
		line("hints", "off")
	}
	if notes.HintsFor != EverySeat {
		line(hintsForWord, strconv.Itoa(int(notes.HintsFor)))
	}
	if notes.UsedHints {
		line("used", "hints")
	}
	if notes.UsedUndo {
		line("used", "undo")
	}

	spell := func(step Step) string { return m.game.spell(rules, step) }
	text = appendLines(text, m.game.moveWord(), m.steps, spell, movesPerLine)
	text = appendLines(text, "next", m.upcoming(), strconv.Itoa, nextPerLine)
	if m.CanRedo() {
		line("undone", strconv.Itoa(len(m.steps)-m.played))
	}
	return string(text) + "end\n"
}

func appendLines[T Step | int](text []byte, word string, items []T, spell func(T) string, perLine int) []byte {
	for i, item := range items {
		if i%perLine == 0 {
			text = append(text, word...)
		}
		text = append(append(text, ' '), spell(item)...)
		if (i+1)%perLine == 0 || i == len(items)-1 {
			text = append(text, '\n')
		}
	}
	return text
}

// quoteSeed quotes only a seed that would not survive as the rest of a line.
func quoteSeed(seed string) string {
	plain := seed != "" && seed[0] != '"' && seed == strings.TrimSpace(seed) && utf8.ValidString(seed) &&
		!strings.ContainsFunc(seed, func(r rune) bool { return !strconv.IsPrint(r) })
	if plain {
		return seed
	}
	return strconv.Quote(seed)
}
