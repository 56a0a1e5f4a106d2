package review

import (
	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/sprites"
)

// drawStrip shows the moves round the chosen one, each with who made it and its verdict.
func (r *Moves) drawStrip(f *ui.Frame, strip geom.Rect) {
	const gap = 4
	if float64(r.Match.Len())*(ui.Target+gap) > strip.W {
		strip = strip.Inset(ui.Target+gap, 0) // for the arrows
	}
	// Whole pages stay put under a pointer that is dragged along them.
	count := max(min(int((strip.W+gap)/(ui.Target+gap)), r.Match.Len()), 1)
	first := r.move / count * count
	strip = strip.Within(float64(count)*f.Pick(66, 58, 52), strip.H)
	node := f.Slider(strip, "moves", lang.T("replay.move"), r.Coach.Judge(r.Match, r.move).Text)
	node.Default, node.Adjust = true, func(by int) { r.choose(r.move + by) }
	node.Seek = func(share float64) { r.choose(first + int(share*float64(count))) }
	f.Add(node)
	arrow := func(id input.ID, label lang.Text, symbol canvas.Symbol, side float64, to int) {
		b := ui.Button{
			ID: id, Label: label, Symbol: symbol, Reach: ui.ByPointer, Proxy: "moves", Do: func() { r.choose(to) },
		}
		f.Link(strip.Centre().Move(side*(strip.W/2+gap+ui.Target/2), 0).Square(ui.Target), b)
	}
	if first > 0 {
		arrow("earlier", lang.T("review.earlier"), canvas.Previous, -1, first-1)
	}
	if first+count < r.Match.Len() {
		arrow("later", lang.T("review.later"), canvas.Next, 1, first+count)
	}
	for i := range min(count, r.Match.Len()-first) {
		r.drawChip(f, strip.Cell(i, count, 1, gap), first+i)
	}
}

func (r *Moves) drawChip(f *ui.Frame, chip geom.Rect, move int) {
	step, judgement := r.Match.Step(move), r.Coach.Judge(r.Match, move)
	verdict := judgement.Verdict
	f.Fill(chip, 10, f.Theme.Panel)
	switch {
	case move == r.move && f.State.Focus == "moves":
		f.Outline(chip, 10, 3, f.Theme.Accent)
	case move == r.move:
		f.Outline(chip, 10, 2, f.Theme.Text)
	default:
		f.Outline(chip, 10, 1.2, f.Theme.Edge)
	}
	f.Sprite(sprites.Token, int(step.Seat), chip.At(0.24, 0.32).Square(15), canvas.Look{})
	f.Text(chip.At(0.68, 0.32).Box(26, 18), judgement.Brief, ui.Type{Size: 18, Weight: fonts.Bold, Align: ui.Centre})
	symbol := [...]canvas.Symbol{
		engine.NoWin: canvas.Minus, engine.KeptWin: canvas.Tick, engine.GaveAway: canvas.Cross,
	}[verdict]
	colour := [...]pixels.Colour{
		engine.NoWin: f.Theme.Quiet, engine.KeptWin: f.Theme.Good, engine.GaveAway: f.Theme.Warning,
	}[verdict]
	mark := chip.At(0.5, 0.72)
	if r.turned && move == r.turning {
		f.Mark(canvas.Disc, mark.Square(22), colour, canvas.Look{})
		colour = f.Theme.OnLit
	}
	f.Mark(symbol, mark.Square(15), colour, canvas.Look{})
}
