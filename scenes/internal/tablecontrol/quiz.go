package tablecontrol

import (
	"slices"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// RuleCard pictures a check's rule. The state may be empty.
func RuleCard(f *ui.Frame, rules engine.Rules, state engine.State) table.RuleCard {
	return table.RuleCard{
		Words:   classroom.RuleText(rules),
		Picture: func(r geom.Rect) { games.Of(rules.Game).Rule(f, r, rules, state, game.Props{}) },
	}
}

// AskPlainly puts the question at once and with no help, its answers in an order from the left, or nil for the usual.
// The robot names the move that led here.
func (q *Question) AskPlainly(order []int) {
	q.Quiz = &table.Quiz{Order: order}
	q.Jump(q.Match.Len())
	var boast lang.Text
	if board, ok := q.Board.(table.QuizBoard); ok && q.Match.Len() > 0 {
		boast = board.Boast(q.Match.Step(q.Match.Len() - 1))
	}
	q.Narrate(q.host(), lang.Sentences(boast, q.wording()))
	q.Announce()
}

// ShowUnderRule is Show with the rule as a picture, for a question that was asked plainly or has been answered.
// The step tells it from the screen's other questions.
func (q *Question) ShowUnderRule(f *ui.Frame, c screen.Layout, step int, onward ...ui.Button) {
	card := RuleCard(f, q.Rules(), q.State())
	var around table.ViewOptions
	if q.answered {
		around = q.verdictView(f, onward)
	} else {
		around.Answers, around.Controller = q.answers(f), q.Controller
		f.Stage = ui.Stage{Step: step, Caution: ui.Fully}
	}
	around.Goal, around.Rule = lang.Text{}, &card
	around.RuleButton = ui.Button{ // it holds the focus at first, so that no answer does
		ID: "rule", Label: card.Words, Default: !q.answered, Do: func() { q.shell.Tell(card.Words) },
	}
	q.Draw(f, c, around)
}

func (q *Question) answers(f *ui.Frame) []table.Answer {
	board, ok := q.Board.(table.QuizBoard)
	if !ok {
		return nil
	}
	answers := board.Answers(f, q.Snapshot(), q.Controller)
	slices.SortStableFunc(answers, func(a, b table.Answer) int {
		return slices.Index(q.Quiz.Order, a.Size) - slices.Index(q.Quiz.Order, b.Size)
	})
	return answers
}

// pressInQuiz leaves shuffled answers to the frame, whose arrows go by place and not by size.
func (q *Question) pressInQuiz(event input.Event, command input.Command) bool {
	if q.Quiz.Order != nil || q.puzzle.PicksDie() {
		return q.PressStrip(event, command)
	}
	return q.Press(event, command)
}
