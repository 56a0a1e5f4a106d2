package race

import (
	"errors"
	"fmt"
	"strconv"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/talk"
)

// voice says the exercise's sentences, with correct plurals.
type voice struct{ rules engine.Rules }

func (v voice) Goal() lang.Text {
	if picks(v.rules) {
		return lang.T("dice.goal-pick")
	}
	return lang.T("dice.goal")
}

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

func (v voice) Move(step engine.Step) []lang.Text { return append(v.pick(step), v.roll(step)...) }

// pick is empty where there is only one die.
func (v voice) pick(step engine.Step) []lang.Text {
	if !picks(v.rules) {
		return nil
	}
	return []lang.Text{lang.T("dice.pick-talk").With("die", lang.Die(step.Faces))}
}

// crowned is said when a seat reaches 1 before the round is over.
func (v voice) crowned(seat engine.Seat) lang.Text {
	text := lang.T("dice.crowned")
	if v.rules.Computers > 0 {
		text = lang.T("dice.reached")
	}
	return text.With("name", talk.Name(v.rules, seat))
}

// roll ends with the new points, which are told last.
func (voice) roll(step engine.Step) []lang.Text {
	action := lang.T("dice.subtracting-talk")
	if step.Added() {
		action = lang.T("dice.adding-talk")
	}
	return []lang.Text{lang.T("dice.roll-talk").N(step.Number), action, lang.T("dice.new-points").N(step.To)}
}

func (v voice) Ending(state engine.State) lang.Text { return talk.WonBy(v.rules, state) }

func sign(step engine.Step) string {
	if step.Added() {
		return "+"
	}
	return "−"
}

// change is what a roll did to the points.
func change(step engine.Step) string { return sign(step) + strconv.Itoa(step.Number) }

// question is the arithmetic of a roll, up to its answer.
func question(step engine.Step) string {
	return fmt.Sprintf("%d %s %d = ", step.From, sign(step), step.Number)
}

func sum(step engine.Step) string { return question(step) + strconv.Itoa(step.To) }

func (voice) Refusal(_ engine.State, _ engine.Move, err error) (line, headline lang.Text) {
	if errors.Is(err, engine.ErrNoSuchDie) {
		return lang.T("dice.no-such-die"), lang.Text{}
	}
	return lang.T("dice.too-long"), lang.Text{}
}
