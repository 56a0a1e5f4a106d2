// Package linefile reads and writes files of one fact to a line, between a heading and "end".
// People may edit them, so a bad line costs only itself, and what they wrote is kept.
package linefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lastone/internal/usertext"
)

// A Refusal says why nothing in a file can be used.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	ErrForeign Refusal = "the file is empty or of another kind"
	ErrNewer   Refusal = "the file is from a newer release"
)

// A Format is the heading of one kind of file.
type Format struct {
	Word    string
	Version int // the newest that can be read, and the one that is written
}

// A Line is one fact.
type Line struct {
	Number int
	Word   string // in lower case
	Value  string
}

// Leftovers is what a file holds besides its facts. Its slices are replaced and never edited.
type Leftovers struct {
	Comments []string
	Skipped  []int // the numbers of the lines that were not understood, which are now among the comments
	CutOff   bool
}

// Skip turns a line that cannot be used into a comment.
func (l *Leftovers) Skip(line Line) {
	comment := strings.TrimSpace("# not understood: " + line.Word + " " + line.Value)
	l.Comments = append(slices.Clip(l.Comments), comment)
	l.Skipped = slices.Sorted(slices.Values(append(slices.Clip(l.Skipped), line.Number)))
}

// Whole reports whether the file was complete and every line of it understood.
func (l Leftovers) Whole() bool { return len(l.Skipped) == 0 && !l.CutOff }

// Read splits a file into its facts and the rest. The error is a [Refusal].
func (f Format) Read(data string) ([]Line, Leftovers, error) {
	var lines []Line
	rest, started := Leftovers{CutOff: true}, false
	for i, text := range strings.Split(usertext.Text(data), "\n") {
		word, value := CutWord(text)
		switch {
		case word == "":
		case word[0] == '#':
			rest.Comments = append(rest.Comments, strings.TrimSpace(text))
		case !started:
			if err := f.checkHeading(word, value); err != nil {
				return nil, Leftovers{}, err
			}
			started = true
		case word == "end" && value == "":
			rest.CutOff = false
		default:
			lines = append(lines, Line{Number: i + 1, Word: word, Value: value})
		}
	}
	if !started {
		return nil, Leftovers{}, ErrForeign
	}
	return lines, rest, nil
}

func (f Format) checkHeading(word, value string) error {
	switch version, _ := strconv.Atoi(value); {
	case word != f.Word || version < 1:
		return ErrForeign
	case version > f.Version:
		return ErrNewer
	}
	return nil
}

// Text returns a file as Read reads it.
func (f Format) Text(facts []string, rest Leftovers) string {
	heading := fmt.Sprint(f.Word, " ", f.Version)
	return strings.Join(slices.Concat([]string{heading}, facts, rest.Comments), "\n") + "\nend\n"
}

// CutWord splits off the first word, in lower case.
func CutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(strings.ReplaceAll(text, "\t", " ")), " ")
	return strings.ToLower(word), strings.TrimSpace(rest)
}
