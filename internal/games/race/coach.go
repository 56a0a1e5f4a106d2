package race

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
)

// coach compares dice by the rolls that they need on average. The fastest is not
// always the likeliest to beat a rival, so it never says "best".
type coach struct {
	rules engine.Rules
	pickAudit
}

func newCoach(rules engine.Rules) game.Coach {
	if !picks(rules) {
		return nil
	}
	return coach{rules, pickAudit{engine.MustPicker(rules.Dice)}}
}

func (c coach) Hints(state engine.State) []game.Hint {
	points := state.Players[state.Turn].Points
	fastest := c.Fastest(points)
	ask := lang.T("dice.hint-near")
	if points > c.rules.Faces {
		ask = lang.T("dice.hint-far")
	}
	averages := lang.Each(c.rules.Dice, func(faces int) lang.Text {
		return lang.T("dice.hint-average").With("die", lang.Die(faces)).
			With("rolls", lang.Decimal(c.Rolls(points, faces), 2))
	})
	return []game.Hint{
		{Text: ask.N(points - 1)},
		{
			Text:      lang.T("dice.hint-compare").With("averages", lang.Details(averages...)),
			Spotlight: table.Spotlight{Pattern: true},
		},
		{
			Text: lang.T("dice.hint-answer").N(points).
				With("die", lang.Die(fastest)).With("rolls", lang.Decimal(c.toGo(points), 2)),
			Spotlight: table.Spotlight{Move: engine.Move{Die: fastest}, Lit: true, Pattern: true},
		},
	}
}

// unlucky reports whether a roll was too big, or left at least half a roll more to do than is usual.
func (c coach) unlucky(step engine.Step) bool {
	return step.Added() || c.luckCost(step) >= 0.5
}

// about fills in a sentence on a pick.
func (c coach) about(text lang.Text, step engine.Step) lang.Text {
	return text.With("name", talk.Name(c.rules, step.Seat)).With("die", lang.Die(step.Faces)).Int("from", step.From)
}

func (c coach) Judge(history table.History, move int) game.Judgement {
	step := history.Step(move)
	verdict, text := engine.KeptWin, lang.T("dice.judged-fastest")
	switch {
	case c.isSlow(step):
		verdict, text = engine.GaveAway, lang.T("dice.judged-slow")
	case c.unlucky(step):
		verdict, text = engine.NoWin, lang.T("dice.judged-unlucky")
	}
	return game.Judgement{
		Verdict: verdict, Text: c.about(text, step).Raw("sum", sum(step)), Brief: lang.Number(step.Faces),
		Leaves: lang.Number(step.To),
	}
}

func (c coach) TurningPoint(match *engine.Match) (move int, found bool, text lang.Text) {
	worst := 0.0
	for i := range match.Len() {
		if step := match.Step(i); !c.rules.IsComputer(step.Seat) && c.pickCost(step) > worst+rollNoise {
			move, found, worst = i, true, c.pickCost(step)
		}
	}
	if !found {
		return 0, false, lang.T("dice.only-luck")
	}
	const leastShown = 0.01
	text = lang.T("dice.slowest")
	return move, true, c.about(text, match.Step(move)).Int("turn", match.StateAt(move).Round).
		With("rolls", lang.Decimal(max(worst, leastShown), 2))
}

func (c coach) Habit() lang.Text {
	switch c.rules.Level {
	case engine.Easy:
		return lang.T("dice.habit-easy").N(c.rules.Computers)
	case engine.Perfect:
		return lang.T("dice.habit-perfect").N(c.rules.Computers)
	default:
		return lang.T("dice.habit-normal").N(c.rules.Computers)
	}
}

func (coach) Swapped(*engine.Match, int) *engine.Match { return nil }

func (coach) Legend() [3]lang.Text {
	return [...]lang.Text{
		engine.NoWin:    lang.T("dice.key-unlucky"),
		engine.KeptWin:  lang.T("dice.key-fastest"),
		engine.GaveAway: lang.T("dice.key-slow"),
	}
}
