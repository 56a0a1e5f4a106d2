package pile

import (
	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
)

type coach struct {
	rules engine.Rules
	words words
}

func (c coach) Hints(state engine.State) []game.Hint {
	take, canWin := c.rules.WinningTake(state.Left)
	answer := game.Hint{Text: c.answer(state.Left)}
	answer.Spotlight = table.Spotlight{Move: engine.Move{Take: max(take, 1)}, Lit: true, Pattern: state.Left > 1}
	if state.Left == 1 { // there is nothing to lead up to
		return []game.Hint{answer}
	}
	outlook := lang.T("coach.cannot-win")
	if canWin {
		outlook = lang.T("coach.can-win")
	}
	pattern := game.Hint{Text: c.words.groups.N(c.rules.Max + 1), Spotlight: table.Spotlight{Pattern: true}}
	return []game.Hint{{Text: outlook}, pattern, answer}
}

// answer gives the best take, and its reason.
func (c coach) answer(left int) lang.Text {
	take, canWin := c.rules.WinningTake(left)
	switch rest, sum := left-take, c.rules.Max+1; {
	case left == 1 && !canWin:
		return lang.T("coach.no-way-out")
	case !canWin:
		return lang.T("coach.hope").Int("left", left).Int("sum", sum)
	case rest == 0:
		return lang.T("coach.last-coin").N(take)
	case rest == 1:
		return lang.T("coach.leave-one").N(take)
	default:
		return lang.T("coach.pair-up").N(take).Int("left", rest).Int("sum", sum)
	}
}

func (c coach) Judge(history table.History, move int) game.Judgement {
	step := history.Step(move)
	return c.judgement(lang.T("coach.judged").Int("left", step.From), move, step, c.rules.Judge(step))
}

// judgement fills in a sentence about a move.
func (c coach) judgement(text lang.Text, move int, step engine.Step, verdict engine.Verdict) game.Judgement {
	words := [...]lang.Text{
		engine.NoWin:    lang.T("coach.no-win"),
		engine.KeptWin:  lang.T("coach.kept-win"),
		engine.GaveAway: lang.T("coach.gave-away"),
	}[verdict]
	text = text.Int("move", move+1).With("name", talk.Name(c.rules, step.Seat)).N(step.Taken()).With("verdict", words)
	return game.Judgement{Verdict: verdict, Text: text, Brief: lang.Number(step.Taken())}
}

func (c coach) TurningPoint(match *engine.Match) (move int, found bool, text lang.Text) {
	if move, found = match.TurningPoint(); !found {
		return 0, false, talk.Subject{
			You:      lang.T("coach.you-never"),
			Computer: lang.T("coach.computer-never"),
			Named:    lang.T("coach.named-never"),
		}.About(c.rules, 1-match.State().Winners[0])
	}
	step := match.Step(move)
	return move, true, talk.Subject{
		You:      lang.T("coach.you-turned"),
		Computer: lang.T("coach.computer-turned"),
		Named:    lang.T("coach.named-turned"),
	}.About(c.rules, step.Seat).Int("move", move+1).Int("left", step.From).N(step.Taken())
}

func (c coach) Swapped(match *engine.Match, move int) *engine.Match {
	rules := c.rules
	rules.Pile, rules.First = match.StateAt(move).Left, engine.You
	swapped, _ := engine.NewMatch(rules, match.Seed()) // a pile of 1 is refused
	return swapped
}

func (coach) Legend() [3]lang.Text {
	return [...]lang.Text{
		engine.NoWin:    lang.T("coach.key-no-win"),
		engine.KeptWin:  lang.T("coach.key-kept"),
		engine.GaveAway: lang.T("coach.key-gave"),
	}
}
