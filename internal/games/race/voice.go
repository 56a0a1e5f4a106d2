package race

import (
	"fmt"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/talk"
)

// voice says the exercise's sentences, with correct plurals.
type voice struct{ rules engine.Rules }

func (voice) Goal() lang.Text { return lang.T("dice.goal") }

func standing(rules engine.Rules, state engine.State, seat engine.Seat) lang.Text {
	return lang.T("dice.points").With("name", talk.Name(rules, seat)).N(state.Players[seat].Points)
}

func (v voice) Position(state engine.State) []lang.Text {
	switch {
	case state.Over():
		return []lang.Text{v.Ending(state)}
	case state.Turn == 0:
		return []lang.Text{lang.T("dice.new-turn").N(state.Round), standing(v.rules, state, state.Turn)}
	default:
		return []lang.Text{standing(v.rules, state, state.Turn)}
	}
}

// Move ends with the new points, which are told last.
func (voice) Move(step engine.Step) []lang.Text {
	action := lang.T("dice.subtracting-talk")
	if step.Added() {
		action = lang.T("dice.adding-talk")
	}
	return []lang.Text{lang.T("dice.roll-talk").N(step.Number), action, lang.T("dice.new-points").N(step.To)}
}

func (v voice) Ending(state engine.State) lang.Text { return talk.WonBy(v.rules, state) }

func (voice) Refusal(engine.State, engine.Move, error) lang.Text {
	return lang.T("dice.too-long")
}

// sum is the arithmetic of a roll.
func sum(step engine.Step) string {
	sign := "−"
	if step.Added() {
		sign = "+"
	}
	return fmt.Sprintf("%d %s %d = %d", step.From, sign, step.Number, step.To)
}
