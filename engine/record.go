package engine

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

const recordVersion = 1

// MaxRecordSize is the most bytes that a record or a code may have.
const MaxRecordSize = 4 << 20

// hasRoom reports whether the record and the code are sure to be readable after another move and its reply.
func (m *Match) hasRoom() bool {
	const headings, perNumber, perSeedByte = 8 << 10, len("roll 1000 1000\n")/2 + 1, len(`\xff`)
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
	rules := m.rules
	line("lastone", strconv.Itoa(recordVersion))
	line("game", rules.Game.String())
	for _, parameter := range rules.Game.Parameters() {
		for _, value := range parameter.field.lines(parameter, rules) {
			line(parameter.field.lineWord(parameter), value)
		}
	}
	line("seed", quoteSeed(m.Seed()))
	if m.Notes.HintsOff {
		line("hints", "off")
	}
	if m.Notes.UsedHints {
		line("used", "hints")
	}
	if m.Notes.UsedUndo {
		line("used", "undo")
	}

	numbers := make([]int, len(m.steps))
	for i, step := range m.steps {
		numbers[i] = step.Number
	}
	text = appendNumberLines(text, m.game.moveWord(), numbers, movesPerLine)
	text = appendNumberLines(text, "next", m.upcoming(), nextPerLine)
	if m.CanRedo() {
		line("undone", strconv.Itoa(len(m.steps)-m.played))
	}
	return string(text) + "end\n"
}

func appendNumberLines(text []byte, word string, numbers []int, perLine int) []byte {
	for i, number := range numbers {
		if i%perLine == 0 {
			text = append(text, word...)
		}
		text = strconv.AppendInt(append(text, ' '), int64(number), 10)
		if (i+1)%perLine == 0 || i == len(numbers)-1 {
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
