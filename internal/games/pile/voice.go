package pile

import (
	"errors"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/talk"
)

// voice says the exercises' sentences, with correct plurals and the person's own move.
type voice struct {
	rules engine.Rules
	words words
}

func (v voice) Goal() lang.Text { return v.words.goal.Int("max", v.rules.Max) }

func (v voice) Position(state engine.State) []lang.Text {
	var lines []lang.Text
	if !state.Over() || v.words.countsAfterTheEnd {
		lines = append(lines, v.words.count.N(state.Left))
	}
	if state.Over() {
		lines = append(lines, v.Ending(state))
	}
	return lines
}

func (v voice) Move(step engine.Step) []lang.Text {
	return []lang.Text{v.words.took.About(v.rules, step.Seat).N(step.Taken())}
}

func (v voice) Ending(state engine.State) lang.Text {
	switch {
	case !v.rules.HasComputer():
		return talk.WonBy(v.rules, state)
	case state.Winners[0] == engine.You:
		return v.words.youWon
	default:
		return v.words.youLost
	}
}

func (v voice) Refusal(_ engine.State, _ engine.Move, err error) lang.Text {
	switch {
	case errors.Is(err, engine.ErrNotEnough):
		return lang.T("bomb.not-enough")
	case errors.Is(err, engine.ErrTooFew):
		return v.words.tooFew.N(v.rules.Max)
	default:
		return v.words.tooMany.N(v.rules.Max)
	}
}
