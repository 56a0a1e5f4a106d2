package pile

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// Answers implements table.QuizBoard. A take's key is its own digit, wherever it stands.
func (b *board) Answers(f *ui.Frame, s table.Snapshot, control table.Controller) (answers []table.Answer) {
	for _, button := range b.Controls(f, s, control) {
		n := takeOf(button.ID)
		button.Default = false
		answers = append(answers, table.Answer{
			Button: button, Size: n, Picture: func(r geom.Rect) { drawHandful(f, r, b.paint, n) },
		})
	}
	return answers
}

// Boast implements table.QuizBoard.
func (b *board) Boast(step engine.Step) lang.Text {
	if b.rules.Piles != nil {
		return lang.T("pile.i-took-from").N(step.Taken()).With("pile", letter(step.Pile))
	}
	return lang.T("pile.i-took").N(step.Taken())
}
