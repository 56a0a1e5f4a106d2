// Package progress holds how far a player has come, and the text format in which that is kept.
package progress

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/linefile"
	"lastone/internal/practice"
	"lastone/internal/usertext"
)

func format() linefile.Format { return linefile.Format{Word: "lastone-progress", Version: 3} }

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
	Stars    map[journey.Slug]int
	Days     map[Day]string         // the answers to each day's five, as words
	Late     map[Day]bool           // holds the days with an answer that was given after the day
	Current  map[engine.Game]GameID // the latest game of each kind
	Language lang.Tag               // empty for the device's
	// ReadsAloud has the hosts' words spoken as they appear, on a device that has a voice.
	ReadsAloud bool
	Certified  Day // the date on the certificate; empty until that is first shown
	// Place is the word of the island in whose place ordinary games are played, or empty for their own tables.
	Place string
	// Practice holds the levels and the slips.
	Practice practice.Record

	Leftovers linefile.Leftovers
}

// StarCount adds up the stars of all stops.
func (p *Progress) StarCount() (count int) {
	for _, stars := range p.Stars {
		count += stars
	}
	return count
}

// HasSlips reports whether My slips has any to offer, today or on another day. It allocates nothing.
func (p *Progress) HasSlips() bool { return p.Practice.HasSlips() }

// Award gives a stop stars, and never takes any away.
func (p *Progress) Award(slug journey.Slug, stars int) {
	stars = min(stars, journey.MostStars)
	if stars > p.Stars[slug] {
		p.Stars = with(p.Stars, slug, stars)
	}
}

// Certify dates the certificate. The earliest day stands.
func (p *Progress) Certify(day Day) {
	if p.Certified == "" || day != "" && day < p.Certified {
		p.Certified = day
	}
}

// Merge takes in the stars, the answers and the choices of the same player's progress elsewhere, and loses nothing.
func (p *Progress) Merge(other Progress) {
	for slug, stars := range other.Stars {
		p.Award(slug, stars)
	}
	p.mergeDays(other)
	p.Language = cmp.Or(p.Language, other.Language)
	p.Place = cmp.Or(p.Place, other.Place)
	p.ReadsAloud = p.ReadsAloud || other.ReadsAloud
	p.Certify(other.Certified)
	p.Practice.Merge(other.Practice)
}

// isLanguageTag checks only the form, so that a language of a later release is kept.
func isLanguageTag(text string) bool {
	for part := range strings.SplitSeq(strings.ToLower(text), "-") {
		if !IsWord(part) || len(part) > 8 {
			return false
		}
	}
	return len(text) >= 2 && len(text) <= 35
}

func with[K comparable, V any](old map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}

// SetCurrent makes a game the latest of its kind.
func (p *Progress) SetCurrent(kind engine.Game, id GameID) { p.Current = with(p.Current, kind, id) }

// Text returns the progress as Parse reads it.
func (p Progress) Text() string {
	oldest := format()
	oldest.Version = p.Version()
	return oldest.Text(p.Lines(), p.Leftovers)
}

// Version is the oldest format that holds all of the progress, so that older releases open what they can.
func (p Progress) Version() int {
	if p.ReadsAloud || p.Certified != "" || p.Place != "" || len(p.Late) > 0 || !p.Practice.Empty() {
		return 3
	}
	return 2
}

// Lines returns the facts as Set takes them.
func (p Progress) Lines() []string {
	var lines []string
	if p.Language != "" {
		lines = append(lines, "language "+string(p.Language))
	}
	if p.ReadsAloud {
		lines = append(lines, "aloud on")
	}
	if p.Certified != "" {
		lines = append(lines, "certificate "+string(p.Certified))
	}
	if p.Place != "" {
		lines = append(lines, "place "+p.Place)
	}
	for _, slug := range slices.Sorted(maps.Keys(p.Stars)) {
		lines = append(lines, fmt.Sprintf("stars %s %d", slug, p.Stars[slug]))
	}
	lines = append(lines, p.dayLines()...)
	lines = append(lines, p.Practice.Lines()...)
	for _, kind := range engine.Games() {
		if id := p.Current[kind]; id != "" {
			lines = append(lines, fmt.Sprintf("current %s %s", kind, id))
		}
	}
	return lines
}

// Parse reads a progress file. Lines that it cannot use are in the Leftovers.
func Parse(data string) (Progress, error) {
	lines, rest, err := format().Read(data)
	p := Progress{Leftovers: rest}
	for _, line := range lines {
		understood := p.Set(line)
		if !understood {
			p.Leftovers.Skip(line)
		}
	}
	return p, err
}

// Set takes in one line, and reports whether it is a line of progress.
func (p *Progress) Set(line linefile.Line) bool {
	switch line.Word {
	case "language":
		if isLanguageTag(line.Value) {
			p.Language = lang.Tag(line.Value)
			return true
		}
	case "aloud":
		if line.Value == "on" || line.Value == "off" {
			p.ReadsAloud = line.Value == "on"
			return true
		}
	case "certificate":
		if Day(line.Value).Valid() {
			p.Certify(Day(line.Value))
			return true
		}
	case "place":
		if IsWord(line.Value) {
			p.Place = line.Value
			return true
		}
	case "learned":
		if line.Value != "" {
			p.Award(journey.Slug(strings.ToLower(line.Value)), 1)
			return true
		}
	case "stars":
		slug, count := linefile.CutWord(line.Value)
		if stars, ok := usertext.Number(count); ok && stars > 0 {
			p.Award(journey.Slug(slug), stars)
			return true
		}
	case "day":
		return p.setDay(line.Value)
	case "late":
		return p.setLate(line.Value)
	case "current":
		word, id := linefile.CutWord(line.Value)
		if game, known := engine.ParseGame(word); known && GameID(id).Valid() {
			p.SetCurrent(game, GameID(id))
			return true
		}
	}
	return p.Practice.Set(line)
}
