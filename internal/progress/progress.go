// Package progress holds how far a player has come, and the text format in which that is kept.
package progress

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/linefile"
	"lastone/internal/usertext"
)

func format() linefile.Format { return linefile.Format{Word: "lastone-progress", Version: 2} }

// GameID names a stored game. IDs sort by the time at which their games began.
type GameID string

// Valid reports whether the ID is safe as a file's name.
func (id GameID) Valid() bool {
	name := string(id)
	return name != "" && name[0] != '.' && !strings.ContainsAny(name, `/\:`) && usertext.Clean(name) == name
}

// Progress is a plain value, whose slices and maps are replaced and never edited.
// Its zero value is a first visit.
type Progress struct {
	Learned []journey.Slug
	Current map[engine.Game]GameID // the latest game of each kind

	Leftovers linefile.Leftovers
}

// HasLearned reports whether a lesson is done.
func (p *Progress) HasLearned(slug journey.Slug) bool { return slices.Contains(p.Learned, slug) }

// Learn marks a lesson as done.
func (p *Progress) Learn(slug journey.Slug) {
	if !p.HasLearned(slug) {
		p.Learned = append(slices.Clip(p.Learned), slug)
	}
}

// SetCurrent makes a game the latest of its kind.
func (p *Progress) SetCurrent(kind engine.Game, id GameID) {
	current := map[engine.Game]GameID{}
	maps.Copy(current, p.Current)
	current[kind] = id
	p.Current = current
}

// Text returns the progress as Parse reads it.
func (p Progress) Text() string {
	var lines []string
	for _, slug := range p.Learned {
		lines = append(lines, "learned "+string(slug))
	}
	for _, kind := range engine.Games() {
		if id := p.Current[kind]; id != "" {
			lines = append(lines, fmt.Sprintf("current %s %s", kind, id))
		}
	}
	return format().Text(lines, p.Leftovers)
}

// Parse reads a progress file. Lines that it cannot use are in the Leftovers.
func Parse(data string) (Progress, error) {
	lines, rest, err := format().Read(data)
	p := Progress{Leftovers: rest}
	for _, line := range lines {
		if !p.Set(line) {
			p.Leftovers.Skip(line)
		}
	}
	return p, err
}

// Set takes in one line, and reports whether it is a line of progress.
func (p *Progress) Set(line linefile.Line) bool {
	switch line.Word {
	case "learned":
		if line.Value != "" {
			p.Learn(journey.Slug(strings.ToLower(line.Value)))
			return true
		}
	case "current":
		word, id := linefile.CutWord(line.Value)
		if game, known := engine.ParseGame(word); known && GameID(id).Valid() {
			p.SetCurrent(game, GameID(id))
			return true
		}
	}
	return false
}
