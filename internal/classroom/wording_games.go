package classroom

import (
	"lastone/engine"
	"lastone/internal/ideas"
	"lastone/internal/lang"
)

// These are the only words of a report that differ between the kinds of game.

// RuleText states the law of some rules in a line, such as "Take 1 to 3. The last coin wins."
func RuleText(rules engine.Rules) lang.Text {
	if rules.Game == engine.Dice {
		return lang.T("class.rule-dice").With("dice", lang.Choices(lang.Each(rules.Dice, lang.Die)...))
	}
	takes := lang.T("class.rule-range").Int("most", rules.Max)
	switch {
	case rules.Piles != nil:
		takes = lang.T("class.rule-piles")
	case rules.Takes != nil:
		takes = lang.T("class.rule-takes").With("takes", lang.Choices(lang.Each(rules.Takes, lang.Number)...))
	case rules.Twist == engine.NoCopy:
		takes = lang.T("class.rule-nocopy").Int("most", rules.Max)
	case rules.Twist == engine.Double:
		takes = lang.T("class.rule-double").Int("most", rules.Max)
	}
	if rules.Game == engine.Bomb {
		return lang.Sentences(takes, lang.T("class.rule-bomb"))
	}
	return lang.Sentences(takes, lang.T("class.rule-coins"))
}

func sameMoveName(size int, rules engine.Rules) lang.Text {
	if rules.Game == engine.Dice {
		return lang.T("idea.same-die").With("die", lang.Die(size))
	}
	return lang.T("idea.same").Int("take", size)
}

// slipText says what some pupils did in a position. Its slot n is their number.
func slipText(t ideas.Turn) lang.Text {
	switch piles := t.State.Piles; {
	case t.Move.Die > 0:
		return lang.T("class.slip-die").Int("points", t.Distance()).Int("faces", t.Move.Die)
	case piles != nil:
		return lang.T("class.slip-piles").With("piles", lang.List(lang.Each(piles, lang.Number)...)).
			Int("take", t.Move.Take).Int("size", piles[t.Move.Pile])
	}
	return lang.T("class.slip-take").Int("left", t.Distance()).Int("take", t.Move.Take)
}

// lastTakeText names the take before, where the rules make that matter.
func lastTakeText(state engine.State) lang.Text {
	if state.Last == 0 {
		return lang.Text{}
	}
	return lang.T("class.last-take").Int("take", state.Last)
}

// answerText says in a line what one pupil did in a position.
func answerText(t ideas.Turn) lang.Text {
	text := lang.T("class.answer-take").Int("left", t.Distance()).Int("take", t.Move.Take)
	if piles := t.State.Piles; piles != nil {
		text = lang.T("class.answer-piles").With("piles", lang.Series(lang.Each(piles, lang.Number)...)).
			Int("take", t.Move.Take).Int("size", piles[t.Move.Pile])
	} else if t.Move.Die > 0 {
		text = lang.T("class.answer-die").Int("points", t.Distance()).With("die", lang.Die(t.Move.Die))
	}
	if t.Right() {
		return lang.Details(lang.T("class.right"), text)
	}
	return lang.Details(lang.T("class.wrong"), text)
}
