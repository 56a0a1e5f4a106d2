package pile

import (
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/talk"
)

type coach struct {
	rules  engine.Rules
	words  words
	solver *engine.Solver
}

func (c coach) Hints(state engine.State) []game.Hint {
	take, canWin := c.solver.WinningTake(state.Left)
	answer := game.Hint{Text: c.answer(state.Left)}
	answer.Spotlight = table.Spotlight{Move: engine.Move{Take: max(take, 1)}, Lit: true, Pattern: state.Left > 1}
	if state.Left == 1 { // there is nothing to lead up to
		return []game.Hint{answer}
	}
	pattern := game.Hint{Text: c.words.groups.N(c.rules.Max + 1), Spotlight: table.Spotlight{Pattern: true}}
	return []game.Hint{{Text: outlook(canWin)}, pattern, answer}
}

// outlook is the first hint.
func outlook(canWin bool) lang.Text {
	if canWin {
		return lang.T("coach.could-win")
	}
	return lang.T("coach.trapped")
}

// answer gives the best take, and its reason.
func (c coach) answer(left int) lang.Text {
	take, canWin := c.solver.WinningTake(left)
	switch rest, sum := left-take, c.rules.Max+1; {
	case left == 1 && !canWin:
		return lang.T("coach.no-way-out")
	case !canWin:
		return lang.T("coach.hope").Int("left", left).Int("sum", sum)
	case rest == 0:
		return c.words.takeLast.N(take)
	case rest == 1:
		return lang.T("coach.leave-one").N(take)
	default:
		return lang.T("coach.pair-up").N(take).Int("left", rest).Int("sum", sum)
	}
}

// aboutMove fills in a sentence about a move.
func (c coach) aboutMove(text lang.Text, move int, step engine.Step) lang.Text {
	return text.Int("move", move+1).With("name", talk.Name(c.rules, step.Seat)).N(step.Taken()).
		With("pile", letter(step.Pile))
}

func (c coach) Judge(history table.History, move int) game.Judgement {
	step := history.Step(move)
	verdict := c.solver.Judge(step)
	took, brief := lang.T("coach.took"), strconv.Itoa(step.Taken())
	if c.rules.Piles != nil {
		took, brief = lang.T("coach.took-from"), pileName(step.Pile)+brief
	}
	counts := countsOf(history.StateAt(move + 1))
	figures := make([]string, len(counts))
	for i, count := range counts {
		figures[i] = strconv.Itoa(count)
	}
	remark := [...]lang.Text{
		engine.NoWin:    lang.T("coach.was-trapped"),
		engine.KeptWin:  lang.T("coach.was-good"),
		engine.GaveAway: lang.T("coach.was-slip"),
	}[verdict]
	return game.Judgement{
		Verdict: verdict, Brief: lang.Raw(brief), Leaves: lang.Raw(strings.Join(figures, "·")),
		Text: lang.Sentences(c.aboutMove(took, move, step).With("left", lang.List(numbers(counts)...)), remark),
	}
}

func (c coach) TurningPoint(match *engine.Match) (move int, found bool, text lang.Text) {
	move, found = c.solver.TurningPoint(match)
	if !found {
		loser := 1 - match.State().Winners[0]
		return 0, false, talk.Subject{
			You:      lang.T("coach.you-stuck"),
			Computer: lang.T("coach.computer-stuck"),
			Named:    lang.T("coach.named-stuck"),
		}.About(c.rules, loser)
	}
	return move, true, c.slip(move, match.Step(move))
}

// slip tells of the move that gave a game away.
func (c coach) slip(move int, step engine.Step) lang.Text {
	if c.rules.Piles != nil {
		return talk.Subject{
			You:      lang.T("coach.you-turned-pile"),
			Computer: lang.T("coach.computer-turned-pile"),
			Named:    lang.T("coach.named-turned-pile"),
		}.About(c.rules, step.Seat).Int("move", move+1).N(step.Taken()).With("pile", letter(step.Pile))
	}
	return talk.Subject{
		You:      lang.T("coach.you-slipped"),
		Computer: lang.T("coach.computer-slipped"),
		Named:    lang.T("coach.named-slipped"),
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
