package race

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// Answers implements table.QuizBoard. One press picks a die, so its reach is never shown. Keys count from the left.
func (b *board) Answers(f *ui.Frame, s table.Snapshot, control table.Controller) (answers []table.Answer) {
	for i, die := range b.dice {
		if place := slices.Index(s.Quiz.Order, die.faces); place >= 0 {
			i = place
		}
		name := lang.Die(die.faces)
		answers = append(answers, table.Answer{Size: die.faces, Picture: restingDie(f, die), Button: ui.Button{
			ID: dieIDs.ID(die.faces), Label: name, Tiny: name, Command: input.Take(i + 1),
			Do: func() { control.Offer(engine.Move{Die: die.faces}) },
		}})
	}
	return answers
}

// Boast implements table.QuizBoard. No roll comes before a question.
func (*board) Boast(engine.Step) lang.Text { return lang.Text{} }

// drawRule shows the dice, and the number on which to land.
func drawRule(f *ui.Frame, r geom.Rect, rules engine.Rules, _ engine.State, _ game.Props) {
	var parts []game.RulePart
	for _, die := range solids(rules) {
		parts = append(parts, game.RulePart{Width: 1, Caption: lang.Die(die.faces), Picture: restingDie(f, die)})
	}
	home := game.RulePart{Width: 1, Caption: lang.Number(1), Picture: func(r geom.Rect) {
		size := min(r.W, r.H) * 0.9
		f.Mark(canvas.Ring, r.Centre().Square(size), f.Theme.Good, canvas.Look{})
		table.DrawToken(f, engine.You, r.Centre(), size*0.62, 0)
	}}
	game.DrawRule(f, r, append(parts, game.Arrow(f, lang.Text{}), home))
}
