package journey

import (
	"strings"
	"time"

	"lastone/engine"
)

// DailyCount is the number of puzzles in a day.
const DailyCount = 5

// Daily returns the puzzles of a date such as 2026-12-25, from easy to hard, or none if it is no date.
// Stored answers are judged against them, so what a date gives must never change.
func Daily(day string) []Puzzle {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return nil
	}
	const secondsInDay, daysBefore1970 = 24 * 60 * 60, 719528
	number := uint64(date.Unix()/secondsInDay + daysBefore1970)
	var puzzles []Puzzle
	for place, slot := range dailySlots() {
		// Taking the kinds in turn means that no place has the same puzzle two days running.
		kind, random := slot.kinds[number%uint64(len(slot.kinds))], dailyRandom(number*DailyCount+uint64(place))
		puzzle := Puzzle{Rules: kind(&random)}
		for !puzzle.isClearCut() {
			puzzle = Puzzle{Rules: kind(&random)}
		}
		puzzle.Rules.Level = slot.level
		puzzles = append(puzzles, puzzle)
	}
	return puzzles
}

// DailyScore says of each stored answer to a day's puzzles whether it is right.
func DailyScore(day string, answers string) []bool {
	words := strings.Fields(answers)
	if len(words) == 0 {
		return nil
	}
	var score []bool
	for i, puzzle := range Daily(day) {
		if i < len(words) {
			score = append(score, puzzle.IsRight(words[i]))
		}
	}
	return score
}

// dailyLead is how many rolls the fastest die must save, for a slower one to be fairly called wrong.
const dailyLead = 0.15

// isClearCut reports whether just one answer is right, so that the coach's reason is the child's too.
func (p Puzzle) isClearCut() bool {
	if p.PicksDie() {
		return pickMargin(engine.MustPicker(p.Rules.Dice), p.Rules) > dailyLead
	}
	return len(p.Solutions()) == 1
}

// dailyRandom is SplitMix64. The standard library does not promise how it turns bits into a range.
type dailyRandom uint64

// between draws from low to high, inclusive.
func (l *dailyRandom) between(low, high int) int {
	*l += 0x9e3779b97f4a7c15
	x := uint64(*l)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return low + int((x^x>>31)%uint64(high-low+1))
}
