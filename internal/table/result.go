package table

import (
	"lastone/fonts"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// A Result announces the end of a game over its board. The zero value waits for that end.
type Result struct {
	age     float64 // since the table showed the end
	sounded bool
	old     bool
}

// OldResult is for a game that had already ended when it was opened.
func OldResult() Result { return Result{age: ConfettiTime, sounded: true, old: true} }

// Stage keeps one press too many from dismissing a result that has just come.
func (r *Result) Stage() ui.Stage {
	if r.old {
		return ui.Stage{Step: -1}
	}
	return ui.Stage{Step: -1, Caution: ui.Fully}
}

func (t *Table) personWon() bool { return !t.rules.IsComputer(t.state.Winners[0]) }

// Update lets seconds pass, and reports whether the picture has changed.
func (r *Result) Update(t *Table, elapsed float64) (changed bool) {
	switch {
	case !t.state.Over():
		*r = Result{}
		return false
	case r.sounded:
		changed = r.age < ConfettiTime
		r.age += elapsed
		return changed
	case t.personWon():
		t.audience.Play(sound.Win)
	default:
		t.audience.Play(sound.Lose)
	}
	r.sounded = true
	return true
}

// Draw shows the closing sentence over a board.
func (r *Result) Draw(f *ui.Frame, t *Table, at *Places) {
	board, sentence, winners := at.Stage, t.Voice.Ending(t.state), float64(len(t.state.Winners))
	style := ui.Type{Size: f.Pick(32, 24, 19), Weight: fonts.Bold, Align: ui.Centre, Elides: len(t.rules.Names) > 0}
	pad, token := f.Pick(26, 18, 10), f.Pick(52, 44, 30)
	if f.Height(sentence, style, board.W-2*pad) > 2*style.Leading() {
		style.Size = f.Pick(22, 19, 16)
	}
	width := f.Balance(sentence, style, min(board.W-8, 620)-2*pad) + 2*pad + 1
	width = max(width, min((winners+1)*token*1.1, board.W))
	height := min(f.Height(sentence, style, width-2*pad)+2*pad+token/2, board.H-token/2)
	panel := board.Centre().Box(width, height)
	panel.Y = board.Y + token/2 + (board.H-height-token/2)*at.ResultShare
	if !f.Calm {
		panel.Y += 24 * (1 - anim.Overshoot(anim.Span(r.age, 0, 0.35)))
	}
	if t.personWon() {
		DrawConfetti(f, board, r.age)
	}
	f.Overlay(panel)
	for i, seat := range t.state.Winners {
		DrawToken(f, seat, panel.At(0.5, 0).Move((float64(i)-(winners-1)/2)*token*1.1, 0), token, 0)
	}
	panel.CutTop(token/2, 0)
	f.Paragraph(panel.Inset(pad, pad/2), sentence, style)
}
