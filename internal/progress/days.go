package progress

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"lastone/internal/linefile"
)

// A Day is a local date, as 2026-12-25.
type Day string

// DayOf is the date at a time, in that time's own zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Valid reports whether the day is a date.
func (d Day) Valid() bool {
	_, err := time.Parse(time.DateOnly, string(d))
	return err == nil
}

// Answer keeps those of a day's answers that go beyond the ones kept already: the first try stands.
func (p *Progress) Answer(day Day, answers string) {
	if kept, given := strings.Fields(p.Days[day]), strings.Fields(answers); len(given) > len(kept) {
		p.Days = with(p.Days, day, strings.Join(append(kept, given[len(kept):]...), " "))
	}
}

// MarkLate notes that one of a day's answers was given after that day.
func (p *Progress) MarkLate(day Day) { p.Late = with(p.Late, day, true) }

// mergeDays keeps the late mark with the answers that stand. Answers given on the day were the first try,
// so they replace as many late ones.
func (p *Progress) mergeDays(other Progress) {
	for day, answers := range other.Days {
		extra := len(strings.Fields(answers)) - len(strings.Fields(p.Days[day]))
		switch {
		case p.Late[day] && !other.Late[day] && extra >= 0:
			p.Days, p.Late = with(p.Days, day, answers), maps.Clone(p.Late)
			delete(p.Late, day)
		case other.Late[day] && extra > 0:
			p.MarkLate(day)
		}
		p.Answer(day, answers)
	}
}

func (p Progress) dayLines() (lines []string) {
	for _, day := range slices.Sorted(maps.Keys(p.Days)) {
		lines = append(lines, fmt.Sprintf("day %s %s", day, p.Days[day]))
	}
	for _, day := range slices.Sorted(maps.Keys(p.Late)) {
		lines = append(lines, "late "+string(day))
	}
	return lines
}

func (p *Progress) setDay(value string) (understood bool) {
	day, answers := linefile.CutWord(value)
	if !Day(day).Valid() || answers == "" {
		return false
	}
	p.Answer(Day(day), answers)
	return true
}

func (p *Progress) setLate(value string) (understood bool) {
	if !Day(value).Valid() {
		return false
	}
	p.MarkLate(Day(value))
	return true
}
