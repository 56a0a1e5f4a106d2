package practice

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"lastone/internal/journey"
	"lastone/internal/linefile"
)

// A Record is what one player's practice remembers. It is a plain value, whose slices and maps are replaced and never
// edited. Its zero value is a newcomer's.
type Record struct {
	answers, rights int      // in Practice
	last            Position // that was answered there
	levels          map[journey.Slug]level
	slips           []slip // the oldest first
}

// Empty reports whether there is nothing to store.
func (r Record) Empty() bool { return r.answers == 0 && len(r.levels) == 0 && len(r.slips) == 0 }

// A Revision changes with each answer and each slip.
type Revision struct {
	answers, slips, days int
	stamps               int64
}

// Revision allocates nothing, so a screen can watch for another window's answers.
func (r Record) Revision() Revision {
	revision := Revision{answers: r.answers, slips: len(r.slips)}
	for _, s := range r.slips {
		revision.days += len(s.days)
		revision.stamps += s.stamp
	}
	return revision
}

// Merge takes in the same player's record from elsewhere. The order does not matter, nor does merging twice.
func (r *Record) Merge(other Record) {
	if cmp.Or(other.answers-r.answers, other.rights-r.rights, cmp.Compare(other.last.code, r.last.code)) > 0 {
		r.answers, r.rights, r.last = other.answers, other.rights, other.last
	}
	for stop, incoming := range other.levels {
		r.mergeLevel(stop, incoming)
	}
	for _, incoming := range other.slips {
		r.mergeSlip(incoming)
	}
}

// mergeLevel prefers a level that the idea's own answers have set, and then the one with more answers behind it.
func (r *Record) mergeLevel(stop journey.Slug, incoming level) {
	kept, known := r.levels[stop]
	isBetter := cmp.Or(incoming.at-kept.at, incoming.step-kept.step) > 0
	if incoming.own != kept.own {
		isBetter = incoming.own
	}
	if isBetter || !known {
		levels := map[journey.Slug]level{}
		maps.Copy(levels, r.levels)
		levels[stop] = incoming
		r.levels = levels
	}
}

const (
	ownWord    = "own"
	noPosition = "-"
)

// Lines returns the record as Set takes it.
func (r Record) Lines() (lines []string) {
	if r.answers > 0 {
		lines = append(lines, fmt.Sprintf("practice %d %d %s", r.answers, r.rights, r.last.code))
	}
	for _, stop := range slices.Sorted(maps.Keys(r.levels)) {
		line := fmt.Sprintf("level %s %d %d", stop, r.levels[stop].step, r.levels[stop].at)
		if r.levels[stop].own {
			line += " " + ownWord
		}
		lines = append(lines, line)
	}
	for _, s := range r.slips {
		head := fmt.Sprintf("slip %d %s %s", s.stamp, s.code, cmp.Or(s.asked.code, noPosition))
		lines = append(lines, strings.Join(append([]string{head}, s.days...), " "))
	}
	return lines
}

// Set takes in one line, and reports whether it is a line of practice.
func (r *Record) Set(line linefile.Line) bool {
	words := strings.Fields(line.Value)
	switch {
	case len(words) < 3:
		return false
	case line.Word == "practice" && len(words) == 3:
		return r.setRun(words)
	case line.Word == "level" && (len(words) == 3 || len(words) == 4 && words[3] == ownWord):
		return r.setLevel(words)
	}
	return line.Word == "slip" && r.setSlip(words)
}

// parseCount leaves room for the number to grow.
func parseCount(word string) (int, bool) {
	count, err := strconv.ParseUint(word, 10, 30)
	return int(count), err == nil
}

func (r *Record) setRun(words []string) bool {
	answers, hasAnswers := parseCount(words[0])
	rights, hasRights := parseCount(words[1])
	last, hasLast := ParsePosition(words[2])
	if !hasAnswers || !hasRights || !hasLast || answers == 0 {
		return false
	}
	r.Merge(Record{answers: answers, rights: rights, last: last})
	return true
}

func (r *Record) setLevel(words []string) bool {
	step, hasStep := parseCount(words[1])
	at, hasAt := parseCount(words[2])
	if !hasStep || !hasAt || step > TopStep {
		return false
	}
	r.mergeLevel(journey.Slug(strings.ToLower(words[0])), level{step, len(words) == 4, at})
	return true
}

func (r *Record) setSlip(words []string) bool {
	stamp, err := strconv.ParseUint(words[0], 10, 48)
	missed, hasMissed := ParsePosition(words[1])
	asked, hasAsked := ParsePosition(words[2])
	days := slices.Compact(slices.Sorted(slices.Values(words[3:])))
	isNoDate := func(day string) bool {
		_, err := time.Parse(time.DateOnly, day)
		return err != nil
	}
	if err != nil || !hasMissed || !hasAsked && words[2] != noPosition || slices.ContainsFunc(days, isNoDate) {
		return false
	}
	if !hasAsked {
		asked = Position{}
	}
	r.mergeSlip(slip{Position: missed, stamp: int64(stamp), asked: asked, days: days[:min(len(days), daysToRetire)]})
	return true
}
