package pile

import (
	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
)

// Answers implements table.QuizBoard. A take's key is its own digit, wherever it stands.
func (b *board) Answers(f *ui.Frame, s table.Snapshot, control table.Controller) []table.Answer {
	answers := pictured(f, b.Controls(f, s, control), b.paint)
	for i := range answers {
		answers[i].Default = false
	}
	return answers
}

// pictured shows each take as so many pieces.
func pictured(f *ui.Frame, buttons []ui.Button, paint func(*ui.Frame, piece)) (answers []table.Answer) {
	for _, button := range buttons {
		n := takeOf(button.ID)
		answers = append(answers, table.Answer{
			Button: button, Size: n, Picture: func(r geom.Rect) { drawHandful(f, r, paint, n) },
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
