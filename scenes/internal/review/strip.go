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
	width := r.chipWidth(f) + gap
	moves := r.Match.Len() - r.first
	if float64(moves)*width > strip.W {
		strip = strip.Inset(ui.Target+gap, 0) // for the arrows
	}
	// Whole pages stay put under a pointer that is dragged along them.
	count := max(min(int((strip.W+gap)/width), moves), 1)
	first := r.first + (r.move-r.first)/count*count
	strip = strip.Within(float64(count)*max(f.Pick(66, 58, 52), width), strip.H)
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
	if first > r.first {
		arrow("earlier", lang.T("review.earlier"), canvas.Previous, -1, first-1)
	}
	if first+count < r.Match.Len() {
		arrow("later", lang.T("review.later"), canvas.Next, 1, first+count)
	}
	for i := range min(count, r.Match.Len()-first) {
		r.drawChip(f, strip.Cell(i, count, 1, gap), first+i)
	}
}

// drawChip shows who moved and what they did, over the count that it left and the verdict.
func (r *Moves) drawChip(f *ui.Frame, chip geom.Rect, move int) {
	step, judgement := r.Match.Step(move), r.Coach.Judge(r.Match, move)
	f.Fill(chip, 10, f.Theme.Panel)
	switch {
	case move == r.move && f.State.Focus == "moves":
		f.Outline(chip, 10, 3, f.Theme.Accent)
	case move == r.move:
		f.Outline(chip, 10, 2, f.Theme.Text)
	default:
		f.Outline(chip, 10, 1.2, f.Theme.Edge)
	}
	room := chip.Inset(4, 3)
	did, small := room.CutTop(room.H*0.42, 0), ui.Type{Size: ui.SmallestText, Weight: fonts.Medium, Colour: f.Theme.Quiet}
	did = did.Within(f.Width(judgement.Brief, small)+16, did.H)
	f.Sprite(sprites.Token, int(r.Tokens.Of(step.Seat)), did.CutLeft(13, 2).Centre().Square(13), canvas.Look{})
	f.Text(did, judgement.Brief, small)
	symbol, colour := markOf(f, judgement.Verdict)
	left := ui.Type{Size: f.Pick(24, 21, 18), Weight: fonts.Bold, Align: ui.Centre}
	if judgement.Verdict == engine.KeptWin { // so that the traps stand out in a row
		left.Colour = colour
	}
	f.Text(room, judgement.Leaves, left)
	size := 15.0
	if r.turned && move == r.turning {
		size = 21
	}
	f.Badge(chip.At(1, 0).Move(-5, 1).Square(size), symbol, colour)
}

// chipWidth is enough for the early moves, whose counts are the longest.
func (r *Moves) chipWidth(f *ui.Frame) float64 {
	style := ui.Type{Size: ui.SmallestText, Weight: fonts.Bold}
	width := 34.0 // the strip is one control, so its chips can be narrow enough for a pattern to show on a phone
	for move := r.first; move < min(r.Match.Len(), r.first+60); move++ {
		judgement := r.Coach.Judge(r.Match, move)
		width = max(width, f.Width(judgement.Leaves, style)+9, f.Width(judgement.Brief, style)+25)
	}
	return width
}

func markOf(f *ui.Frame, verdict engine.Verdict) (canvas.Symbol, pixels.Colour) {
	switch verdict {
	case engine.KeptWin:
		return canvas.Tick, f.Theme.Good
	case engine.GaveAway:
		return canvas.Cross, f.Theme.Warning
	default:
		return canvas.Minus, f.Theme.Quiet
	}
}

// drawKey explains the chips, in as many lines at the foot of an area as it needs.
func (r *Moves) drawKey(f *ui.Frame, area *geom.Rect) {
	const line, badge, gap = 19, 19, 12
	legend, style := r.Coach.Legend(), ui.Type{Size: f.Pick(16, 14, 14), Weight: fonts.Medium}
	verdicts := []engine.Verdict{engine.KeptWin, engine.GaveAway, engine.NoWin}
	texts := append(lang.Each(verdicts, func(v engine.Verdict) lang.Text { return legend[v] }), lang.T("review.key-left"))
	var boxes []geom.Rect
	var at geom.Point
	for i, text := range texts {
		width := f.Width(text, style) + 1
		if i < len(verdicts) {
			width += badge
		}
		if at.X > 0 && at.X+width > area.W {
			at = geom.Pt(0, at.Y+line)
		}
		boxes = append(boxes, geom.Rect{X: at.X, Y: at.Y, W: min(width, area.W), H: line})
		at.X += width + gap
	}
	foot := area.CutBottom(at.Y+line, f.Pick(8, 6, 2))
	f.Speak(ui.RoleText, foot, lang.Phrases(texts...))
	for i, box := range boxes {
		box = box.Move(foot.X, foot.Y)
		if i < len(verdicts) {
			symbol, colour := markOf(f, verdicts[i])
			f.Badge(box.CutLeft(15, badge-15).Centre().Square(15), symbol, colour)
		}
		f.Text(box, texts[i], style)
	}
}
