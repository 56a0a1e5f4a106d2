package ui

import (
	"iter"
	"strings"

	"github.com/rivo/uniseg"

	"lastone/fonts"
	"lastone/internal/lang"
)

type wrapping struct {
	text  string
	style fonts.Style
	room  float64
}

// pieces are the parts of a text between which a line may break, each with the spaces after it.
// In Chinese, which has no spaces, a figure stays with the word that it counts.
func pieces(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for piece, held, state := "", "", -1; text != ""; {
			piece, text, _, state = uniseg.FirstLineSegmentInString(text, state)
			held += piece
			if text != "" && strings.TrimRight(piece, "0123456789") != piece {
				continue
			}
			if !yield(held) {
				return
			}
			held = ""
		}
	}
}

func trimEnd(line string) string { return strings.TrimRight(line, " \n") }

// wrap breaks text into lines: where Unicode allows, or anywhere in a word that is longer than a line.
func (f *Frame) wrap(text string, t Type, room float64) []string {
	const mostKept = 600
	key := wrapping{text, t.style(), room}
	lines, known := f.wrapped[key]
	if !known {
		if f.wrapped == nil || len(f.wrapped) > mostKept {
			f.wrapped = map[wrapping][]string{}
		}
		lines = f.breakLines(text, t, room)
		f.wrapped[key] = lines
	}
	return lines
}

func (f *Frame) breakLines(text string, t Type, room float64) (lines []string) {
	var line string
	for piece := range pieces(strings.TrimLeft(text, " ")) {
		if line != "" && f.width(trimEnd(line+piece), t) > room {
			lines, line = append(lines, trimEnd(line)), lang.Continuation(line)
		}
		for line += piece; f.width(trimEnd(line), t) > room; {
			head := f.prefix(line, t, room)
			if len(head) <= len(lang.Continuation(head)) {
				break
			}
			lines, line = append(lines, head), lang.Continuation(head)+line[len(head):]
		}
	}
	line = trimEnd(line)
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}
