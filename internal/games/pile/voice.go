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

func (v voice) Goal() lang.Text {
	if !v.rules.Twisted() {
		return v.words.goal.Int("max", v.rules.Max)
	}
	twist, _ := twistRule(v.rules.Twist)
	return lang.Sentences(takeRule(v.rules), twist, v.words.ending)
}

func (v voice) Position(state engine.State) []lang.Text {
	var lines []lang.Text
	switch {
	case state.Piles != nil && !state.Over():
		lines = append(lines, v.words.piles.With("piles", lang.List(numbers(state.Piles)...)))
	case !state.Over() || v.words.countsAfterTheEnd:
		lines = append(lines, v.words.count.N(state.Left))
	}
	if state.Over() {
		lines = append(lines, v.Ending(state))
	} else if copyingAllowed(v.rules, state) {
		lines = append(lines, lang.T("pile.lifted").N(state.Last))
	}
	return lines
}

func (v voice) Move(step engine.Step) []lang.Text {
	took := v.words.took
	if v.rules.Piles != nil {
		took = v.words.tookFrom
	}
	return []lang.Text{took.About(v.rules, step.Seat).N(step.Taken()).With("pile", letter(step.Pile))}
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

// Epilogue says who set the bomb off, which the closing sentence of a game between two people does not.
func (v voice) Epilogue(state engine.State) lang.Text {
	if v.rules.Game != engine.Bomb || v.rules.HasComputer() || !state.Over() {
		return lang.Text{}
	}
	return lang.T("bomb.set-off").With("name", talk.Name(v.rules, 1-state.Winners[0]))
}

func (v voice) Refusal(state engine.State, move engine.Move, err error) (line, headline lang.Text) {
	if v.rules.Twisted() {
		return v.kindRefusal(state, move, err), lang.Text{}
	}
	return v.exerciseRefusal(err), v.kindRefusal(state, move, err)
}

func (v voice) exerciseRefusal(err error) lang.Text {
	switch {
	case errors.Is(err, engine.ErrNotEnough):
		return lang.T("bomb.not-enough")
	case errors.Is(err, engine.ErrTooFew):
		return v.words.tooFew.N(v.rules.Max)
	default:
		return v.words.tooMany.N(v.rules.Max)
	}
}
