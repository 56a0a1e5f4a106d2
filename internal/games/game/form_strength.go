package game

import (
	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/talk"
)

// Strength is how hard a robot is to beat, from 1 to Strongest.
type Strength int

// Strongest is the strength of a robot that never slips.
const Strongest Strength = 4

// StrengthOf grades a level. The robots with a habit win about as often as the normal ones.
func StrengthOf(level engine.Level) Strength {
	if level > engine.Perfect {
		level = engine.Normal
	}
	return Strength(level-engine.Easy) + 1
}

// Word names the strength.
func (s Strength) Word() lang.Text { return talk.Level(engine.Easy + engine.Level(s-1)) }

// IsAllLuck reports whether no player can be better than another under some rules.
func (f Form) IsAllLuck(rules engine.Rules) bool { return f.AllLuck != nil && f.AllLuck(rules) }
