package evidence

import "slices"

// continues reports whether a list has all the items of an earlier one, each perhaps taken further.
func continues[T any](later, earlier []T, goesOn func(later, earlier T) bool) bool {
	return len(later) >= len(earlier) && slices.EqualFunc(later[:len(earlier)], earlier, goesOn)
}

// Continues reports whether a stop holds all that was done at an earlier one.
func (s Stop) Continues(earlier Stop) bool {
	return s.Grade >= earlier.Grade && continues(s.Games, earlier.Games, func(a, b Game) bool {
		return sameStart(a.Rules, b.Rules) && continues(a.Events, b.Events, func(a, b Event) bool { return a == b })
	})
}

// ChecksContinue reports whether some tries hold every answer of earlier ones.
func ChecksContinue(later, earlier []Check) bool {
	same := func(a, b Question) bool {
		return a.Lead == b.Lead && a.Answer == b.Answer && sameStart(a.Rules, b.Rules)
	}
	return continues(later, earlier, func(a, b Check) bool {
		return continues(a.Questions, b.Questions, same) && continues(a.Stretch, b.Stretch, same)
	})
}
