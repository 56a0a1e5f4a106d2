package classroom

import (
	"cmp"
	"slices"
	"strings"
)

// Heads is how many pupils the row adds to the totals.
func (p *Pupil) Heads() int { return len(p.HandIn.Names()) - p.Uncounted }

// Heads is the number of pupils who handed in. A pair is two, and nobody counts twice.
func (r *Report) Heads() (count int) {
	for i := range r.Pupils {
		count += r.Pupils[i].Heads()
	}
	return count
}

// Count is the number of pupils who stand so.
func (r *Report) Count(standing Standing) (count int) {
	for i := range r.Pupils {
		if r.Pupils[i].Standing == standing {
			count += r.Pupils[i].Heads()
		}
	}
	return count
}

// ComparePrecedence orders one pupil's pieces of work so that the one which counts is first. That is the first begun
// with a finished check, as it is among tries.
func ComparePrecedence(a, b *Pupil) int {
	switch {
	case a.Finished == b.Finished:
		return compareBeginnings(a, b)
	case a.Finished:
		return -1
	}
	return 1
}

func compareBeginnings(a, b *Pupil) int {
	return cmp.Or(a.HandIn.Started.Compare(b.HandIn.Started), cmp.Compare(a.HandIn.Seed, b.HandIn.Seed))
}

// countEachOnce takes a name that comes back with another partner, or with none, for the same pupil. One that comes
// back in the same company is a namesake's.
func countEachOnce(rows []*Pupil) {
	type head struct {
		name     string
		namesake int
	}
	counted, earlier := make(map[head]bool, len(rows)), make(map[string]int, len(rows))
	for _, row := range slices.SortedStableFunc(slices.Values(rows), ComparePrecedence) {
		company := namesKey(&row.HandIn)
		for _, name := range row.HandIn.Names() {
			who := head{strings.ToLower(name), earlier[company]}
			if counted[who] {
				row.Uncounted++
			}
			counted[who] = true
		}
		earlier[company]++
	}
}
