package scenes

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/geom"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/sound"
)

// result announces the end of a game over its board. The zero value waits for that end.
type result struct {
	age     float64 // since the table showed the end
	sounded bool
	old     bool
}

// skip is for a game that had already ended when it was opened.
func (r *result) skip() { *r = result{age: confettiTime, sounded: true, old: true} }

// stage keeps one press too many from dismissing a result that has just come.
func (r *result) stage() ui.Stage {
	if r.old {
		return ui.Stage{Step: -1}
	}
	return ui.Stage{Step: -1, Caution: ui.Fully}
}

func personWon(t *table) bool { return !t.rules.IsComputer(t.state.Winners[0]) }

func (r *result) update(t *table, elapsed float64) (changed bool) {
	switch {
	case !t.state.Over():
		*r = result{}
		return false
	case !r.sounded:
		r.sounded = true
		t.app.play(ui.Either(personWon(t), sound.Win, sound.Lose))
		return true
	}
	changed = r.age < confettiTime
	r.age += elapsed
	return changed
}

// view returns what draws the closing sentence over a board.
func (r *result) view(f *ui.Frame, t *table) func(board geom.Rect) {
	return func(board geom.Rect) {
		sentence := t.voice.Ending(t.state)
		style := ui.Type{Size: f.Pick(32, 24, 19), Weight: fonts.Bold, Align: ui.Centre, Elides: !t.rules.HasComputer()}
		pad, token := f.Pick(26, 18, 10), f.Pick(52, 44, 30)
		if f.Height(sentence, style, board.W-2*pad) > 2*style.Leading() {
			style.Size = f.Pick(22, 19, 16)
		}
		width := f.Balance(sentence, style, min(board.W-8, 620)-2*pad) + 2*pad + 1
		width = max(width, min(float64(len(t.state.Winners)+1)*token*1.1, board.W))
		height := min(f.Height(sentence, style, width-2*pad)+2*pad+token/2, board.H-token/2)
		panel := board.Centre().Box(width, height)
		if t.rules.Game == engine.Dice { // high up, clear of the crowned tokens
			panel.Y = board.Y + token/2 + (board.H-height-token/2)*0.12
		}
		if !f.Calm {
			panel.Y += 24 * (1 - anim.Overshoot(anim.Span(r.age, 0, 0.35)))
		}
		if personWon(t) {
			drawConfetti(f, board, r.age)
		}
		f.Overlay(panel)
		for i, seat := range t.state.Winners {
			drawToken(f, seat, panel.At(0.5, 0).Move((float64(i)-float64(len(t.state.Winners)-1)/2)*token*1.1, 0), token, 0)
		}
		panel.CutTop(token/2, 0)
		f.Paragraph(panel.Inset(pad, pad/2), sentence, style)
	}
}
