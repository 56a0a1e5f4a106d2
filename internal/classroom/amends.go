package classroom

import (
	"strings"
	"unicode"
)

// amends finds the good hand-in that puts right one which cannot be used.
type amends struct {
	byName   map[string][]*Found
	byEnding map[string]*Found
}

func newAmends(good []*Found) amends {
	a := amends{map[string][]*Found{}, map[string]*Found{}}
	for _, f := range good {
		a.byEnding[ending(f.Text)] = f
		for _, given := range f.HandIn.Names() {
			name := strings.Join(nameWords(given), " ")
			a.byName[name] = append(a.byName[name], f)
		}
	}
	return a
}

// ending holds a code's checksum, which no other code shares.
func ending(code string) string { return code[max(len(code)-12, 0):] }

func nameWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

// of returns the same code whole, or a hand-in of the same pupil. That must be no shorter than the damaged one was,
// since work that came earlier does not make up for later work that was lost.
func (a amends) of(bad Found) (good *Found, found bool) {
	if good, found := a.byEnding[ending(bad.Text)]; found {
		return good, true
	}
	left := bad.remains
	for _, name := range bad.possibleNames() {
		for _, good := range a.byName[name] {
			if len(good.Text) >= left.length && (!left.hasSeed || left.seed == good.HandIn.Seed) {
				return good, true
			}
		}
	}
	return nil, false
}

// possibleNames are the name that a code gives, or else each run of the words beside it.
func (f Found) possibleNames() (names []string) {
	const longest = 4
	for _, name := range []string{f.HandIn.Name, f.remains.name} {
		if name != "" {
			return []string{strings.Join(nameWords(name), " ")}
		}
	}
	words := nameWords(f.Context)
	for from := range words {
		for to := from + 1; to <= min(from+longest, len(words)); to++ {
			names = append(names, strings.Join(words[from:to], " "))
		}
	}
	return names
}
