package pile

import (
	"lastone/engine"
	"lastone/internal/lang"
)

func (c coach) Habit() lang.Text {
	sum := c.rules.Max + 1
	switch c.rules.Level {
	case engine.Easy:
		return c.words.easy
	case engine.Normal:
		return c.words.normal.Int("max", c.rules.Max).Int("sum", sum)
	case engine.Tricky:
		return lang.T("coach.tricky").N(wakesAt(c.rules)).With("traps", c.firstTraps())
	case engine.Gobble:
		return c.withSharedHabits(lang.T("coach.gobble"))
	case engine.Mimi:
		return c.withSharedHabits(lang.T("coach.mimi"))
	case engine.Tick:
		return c.withSharedHabits(lang.T("coach.tick").
			With("takes", lang.Series(numbers(takesOf(c.rules))...)))
	default:
		return lang.T("coach.perfect").With("traps", c.firstTraps())
	}
}

// withSharedHabits adds what all the computers that want one take have in common.
func (c coach) withSharedHabits(wish lang.Text) lang.Text {
	var compromise lang.Text
	switch {
	case c.rules.Piles != nil:
		compromise = lang.T("coach.nearest-pile")
	case c.rules.Twisted():
		compromise = lang.T("coach.nearest")
	}
	finish := lang.T("coach.finish-coins")
	if c.rules.Game == engine.Bomb {
		finish = lang.T("coach.finish-bomb")
	}
	return lang.Sentences(wish, compromise, finish)
}

func (c coach) firstTraps() lang.Text { return lang.Series(numbers(firstTraps(c.solver))...) }

func (c twistedCoach) Habit() lang.Text {
	switch level, sum := c.rules.Level, c.rules.Max+1; {
	case level == engine.Easy:
		return lang.T("coach.twisted-easy")
	case level == engine.Normal && c.rules.Game == engine.Bomb:
		return c.withSharedHabits(lang.T("coach.twisted-echo").N(sum))
	case level == engine.Normal:
		return lang.T("coach.twisted-chance")
	case level == engine.Tricky:
		return lang.T("coach.twisted-tricky").N(wakesAt(c.rules))
	case level == engine.Perfect:
		return lang.T("coach.twisted-perfect")
	default:
		return c.coach.Habit()
	}
}
