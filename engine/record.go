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

// Record returns the game as text that [ParseRecord] reads, with any undone moves.
func (m *Match) Record() string {
	var text []byte
	line := func(word, value string) { text = fmt.Appendf(text, "%s %s\n", word, value) }
	rules := m.rules
	line("lastone", strconv.Itoa(recordVersion))
	line("game", rules.Game.String())
	if rules.Game == Dice {
		line("faces", strconv.Itoa(rules.Faces))
		line("start", strconv.Itoa(rules.Start))
	} else {
		line("level", rules.Level.String())
		line("pile", strconv.Itoa(rules.Pile))
		line("max", strconv.Itoa(rules.Max))
		line("first", wordAt(int(rules.First), "you", "computer"))
	}
	for _, name := range rules.Names {
		line("player", name)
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

	perLine := 1
	if rules.Game == Dice {
		perLine = len(rules.Names)
	}
	numbers := make([]int, len(m.steps))
	for i, step := range m.steps {
		numbers[i] = step.Number
	}
	text = appendNumberLines(text, moveWord(rules.Game), numbers, perLine)
	text = appendNumberLines(text, "next", m.upcoming(), 20)
	if m.CanRedo() {
		line("undone", strconv.Itoa(len(m.steps)-m.played))
	}
	return string(text) + "end\n"
}

func moveWord(game Game) string {
	if game == Dice {
		return "roll"
	}
	return "take"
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
