package pile

import (
	"errors"

	"lastone/engine"
	"lastone/internal/lang"
)

// takeRule says which takes there are, and from where.
func takeRule(rules engine.Rules) lang.Text {
	rule := lang.T("pile.rule-range")
	switch {
	case rules.Takes != nil && rules.Piles != nil:
		rule = lang.T("pile.rule-set-piles")
	case rules.Takes != nil:
		rule = lang.T("pile.rule-set")
	case rules.Piles != nil:
		rule = lang.T("pile.rule-range-piles")
	}
	return rule.Int("max", rules.Max).With("takes", lang.Choices(numbers(rules.Takes)...))
}

// twistRule states a twist briefly, and in full.
func twistRule(twist engine.Twist) (brief, full lang.Text) {
	switch twist {
	case engine.NoCopy:
		return lang.T("pile.nocopy"), lang.T("pile.nocopy-help")
	case engine.Double:
		return lang.T("pile.double"), lang.T("pile.double-help")
	default:
		return lang.Text{}, lang.Text{}
	}
}

func (v voice) help() []lang.Text {
	if !v.rules.Twisted() {
		return []lang.Text{v.words.help.N(v.rules.Pile).Int("max", v.rules.Max), v.words.aim}
	}
	start, choosing := v.words.start.N(v.rules.Pile), lang.Text{}
	if v.rules.Piles != nil {
		start = v.words.startPiles.With("piles", lang.List(numbers(v.rules.Piles)...))
		choosing = lang.T("pile.choose-help")
	}
	_, twist := twistRule(v.rules.Twist)
	fit := lang.T("pile.fit")
	return []lang.Text{lang.Sentences(start, takeRule(v.rules), fit, choosing), lang.Sentences(twist, v.words.aim)}
}

func (w words) standing(state engine.State) lang.Text {
	if state.Piles == nil {
		return w.left.N(state.Left)
	}
	return lang.T("pile.standing").With("piles", lang.List(numbers(state.Piles)...))
}

func (v voice) kindRefusal(state engine.State, move engine.Move, err error) lang.Text {
	switch count := countsOf(state)[move.Pile]; {
	case count == 0:
		return lang.T("pile.empty").With("pile", letter(move.Pile))
	case errors.Is(err, engine.ErrCopied):
		return lang.T("pile.copied").N(state.Last)
	case errors.Is(err, engine.ErrOverDouble):
		return lang.T("pile.over-double").Int("last", state.Last).N(2 * state.Last)
	case errors.Is(err, engine.ErrClearsTable):
		return lang.T("pile.clears")
	case errors.Is(err, engine.ErrNotEnough) && state.Piles != nil:
		return lang.T("pile.short-pile").N(count).With("pile", letter(move.Pile))
	case errors.Is(err, engine.ErrNotEnough):
		return lang.T("pile.short").N(count)
	case v.rules.Takes != nil:
		return lang.T("pile.not-in-set").With("takes", lang.Choices(numbers(v.rules.Takes)...))
	default:
		return lang.T("pile.not-in-range").Int("max", v.rules.Max)
	}
}
