package pile

import (
	"fmt"
	"strings"

	"lastone/engine"
)

// habit says how the computer chooses.
func (s sharedScript) habit(wording reviewWording) string {
	switch s.rules.Level {
	case engine.Gobble:
		return s.withSharedHabits("the most it may take")
	case engine.Mimi:
		return s.withSharedHabits("what you just took, or 1 if it opens")
	case engine.Tick:
		return s.withSharedHabits(strings.Join(numerals(takesOf(s.rules)), ", then ") + ", round and round")
	case engine.Tricky:
		return fmt.Sprintf("The computer takes by chance until %d or fewer are left. Then it %s", wakesAt(s.rules),
			s.perfectPlay())
	case engine.Perfect:
		return "The computer " + s.perfectPlay()
	case engine.Easy:
		if s.rules.Twisted() {
			return "The computer makes the largest take that leaves you a forced win, or else the smallest it may."
		}
		return wording.easy
	default:
		return s.normalHabit(wording)
	}
}

func (s sharedScript) normalHabit(wording reviewWording) string {
	switch {
	case !s.rules.Twisted():
		return wording.normal
	case s.rules.Game == engine.Bomb:
		return s.withSharedHabits(fmt.Sprintf("your take and its own to add up to %d, or 1 if it opens", s.rules.Max+1))
	default:
		return "The computer has no plan: it makes any legal take by chance."
	}
}

func (s sharedScript) withSharedHabits(wish string) string {
	text := "The computer wants " + wish + ". It makes the nearest legal take"
	if s.rules.Piles != nil {
		text += " from the largest pile"
	}
	if s.rules.Game == engine.Bomb {
		return text + ", but leaves 1 if it can, and takes the last pebble only when it must."
	}
	return text + ", but takes the last coin if it can."
}

func (s sharedScript) perfectPlay() string {
	if s.rules.Twisted() {
		return "keeps every forced win, and without one takes the least it may."
	}
	return fmt.Sprintf("leaves a trap (%s and so on) if it can, and else takes 1.", s.traps())
}
