package front

import (
	"math"
	"slices"

	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// bold is type that fills a share of some height.
func bold(height float64, align ui.Align) ui.Type {
	return ui.Type{Size: max(math.Floor(height), ui.SmallestText), Weight: fonts.Bold, Align: align, Repeats: true}
}

// tally is a card with its hands, in words.
func (s *Screen) tally(card int) lang.Text {
	words := lang.Labelled(s.cards[card].label, lang.T("front.hands").N(s.vote.hands[card]))
	if s.vote.first != nil {
		return lang.Phrases(words, lang.T("front.first-vote").N(s.vote.first[card]))
	}
	return words
}

// cardGrid gives the cards their columns, and the height of them all. That is the same for any number of cards where
// there is room, so that the board holds still.
func cardGrid(f *ui.Frame, cards int, area geom.Rect) (columns int, height float64) {
	rows := max(geom.Rows(cards, max(int(area.W/f.Pick(200, 118, 98)), 3)), 1)
	least := float64(rows)*(f.Pick(104, 66, 48)+f.ButtonGap()) - f.ButtonGap()
	return geom.Rows(max(cards, 1), rows), max(least, min(area.H*f.Pick(0.31, 0.26, 0.2), 240))
}

func (s *Screen) drawCards(f *ui.Frame, block geom.Rect, columns int) {
	if len(s.cards) == 1 {
		only := ui.Button{ID: cardIDs.ID(1), Label: s.cards[0].label, Command: input.Confirm, Default: true, Do: s.playVote}
		drawLarge(f, block, []ui.Button{only})
		return
	}
	rows := geom.Rows(len(s.cards), columns)
	for i := range s.cards {
		s.drawCard(f, block.Cell(i, columns, rows, f.ButtonGap()), i)
	}
}

// drawLarge draws buttons in a row, with labels of one size that can be read from the back.
func drawLarge(f *ui.Frame, block geom.Rect, buttons []ui.Button) {
	block = block.Within(float64(len(buttons))*480, min(block.H, 130))
	pad, cell := f.Pick(20, 10, 6), block.Cell(0, len(buttons), 1, f.ButtonGap())
	largest := bold(min(cell.H*0.36, 44), ui.Centre)
	size := largest.Size
	for _, b := range buttons {
		size = min(size, largest.Size*(cell.W-2*pad)/f.Width(b.Label, largest))
	}
	for i, b := range buttons {
		r := block.Cell(i, len(buttons), 1, f.ButtonGap())
		focused := f.Area(r, b)
		f.Panel(r)
		style, room := bold(size, ui.Centre), r.Inset(pad, 2)
		if focused {
			f.Gradient(r, f.Radius(), f.Theme.Lit, f.Theme.LitLow)
			style.Colour = f.Theme.OnLit
		}
		if key := f.KeyCap(b.Command); b.Command != input.None && key != "" && !f.Touch && f.Roomy() {
			f.DrawCap(room.CutLeft(f.CapWidth(key), 10), key, focused)
		}
		f.Label(room, b.Label, style)
	}
}

// drawCard shows the focus in white, since gold would recommend the answer.
func (s *Screen) drawCard(f *ui.Frame, r geom.Rect, i int) {
	id, leads := cardIDs.ID(i+1), slices.Contains(s.vote.leaders(), i)
	b := ui.Button{ID: id, Label: s.tally(i), Default: i == 0, Eager: !s.vote.tied, Do: func() { s.press(i) }}
	if s.vote.tied && leads {
		b.Label = lang.Labelled(lang.T("front.settle"), b.Label)
	}
	colour := pixels.Seat(int(s.round.match.State().Turn)).Colour()
	if !s.round.halves {
		colour = pixels.Seat(0).Colour()
	}
	f.Panel(r)
	if leads {
		f.Fill(r, f.Radius(), colour.Alpha(0.3))
	}
	switch focused := f.Area(r, b); {
	case focused:
		f.Outline(r, f.Radius(), 4, f.Theme.Text)
	case leads && s.vote.tied:
		f.Outline(r, f.Radius(), 4, colour)
	}

	s.fillCard(f, r, i, colour)
}

// fillCard puts the label at the top. A card that is tall enough has a foot for the corrections and the first vote.
func (s *Screen) fillCard(f *ui.Frame, r geom.Rect, i int, colour pixels.Colour) {
	c, hands, tall := s.cards[i], s.vote.hands[i], r.H >= 130
	room := r.Inset(geom.Clamp(r.W*0.055, f.Pick(10, 10, 6), 22), geom.Clamp(r.H*0.06, 2, 12))
	head := room.CutTop(geom.Clamp(min(room.H*0.34, room.W*0.3), 17, 58), 0)
	var first geom.Rect
	if s.vote.first != nil && !tall {
		first = head.CutRight(head.H*1.5, 2)
	} else if c.picture != nil && r.W >= 150 {
		c.picture(f, head.CutRight(min(head.W*0.42, head.H*3.4), 4))
	}
	label := bold(head.H*0.76, ui.Left)
	f.Text(head, f.FirstFitting(head.W, label, c.label).Or(c.tiny), label)

	var foot, count geom.Rect
	switch {
	case !tall:
		count = room.CutRight(min(room.W*0.5, room.H*1.2), 2)
		foot = room
	case r.W < 280:
		foot = room.CutBottom(ui.Target, 0)
		count = room.CutRight(min(room.W, room.H*1.2), 4)
	default:
		count = room.CutRight(min(room.W*0.42, room.H*0.85), 4)
		foot = room.CutBottom(ui.Target, 0)
	}
	if tall && room.W >= 60 {
		drawHands(f, room, hands, colour)
	}
	f.Text(count, lang.Number(hands), bold(min(count.H*0.9, count.W*0.85, 92), ui.Right))
	s.drawSteps(f, &foot, r, i)
	if s.vote.first == nil {
		return
	}
	words := lang.T("front.first-vote").N(s.vote.first[i])
	if tall {
		first = foot.Inset(0, 3)
	}
	if f.Width(words, bold(20, ui.Centre)) > first.W-12 {
		words = lang.Number(s.vote.first[i])
	}
	drawFirstVote(f, first, words)
}

// drawSteps takes room for the buttons that correct a count, and that count by fives where the card is wide.
func (s *Screen) drawSteps(f *ui.Frame, foot *geom.Rect, whole geom.Rect, i int) {
	const leastForFives = 3*ui.Target + 4
	id, hands := cardIDs.ID(i+1), s.vote.hands[i]
	step := func(suffix input.ID, sign string, spoken lang.Text, by int) {
		cell := foot.CutLeft(ui.Target, 2)
		target := cell.Centre().Square(ui.Target)
		target.Y = min(target.Y, whole.Bottom()-target.H)
		f.Area(target, ui.Button{
			ID: id + suffix, Label: lang.Labelled(s.cards[i].label, spoken), Reach: ui.ByPointer, Proxy: id, Eager: true,
			Do: func() { s.count(i, hands+by) },
		})
		face := cell.Within(ui.Target-4, min(cell.H-2, ui.Target-8))
		f.Fill(face, 10, f.Theme.Button)
		f.FromLeft(face, func() { f.Text(face, lang.Raw(sign), bold(18, ui.Centre)) })
	}
	wide := foot.W >= leastForFives
	step("-less", "−1", lang.T("front.one-less"), -1)
	if wide {
		step("-five", "+5", lang.T("front.five-more"), 5)
	}
}

func drawFirstVote(f *ui.Frame, r geom.Rect, words lang.Text) {
	style := bold(r.H*0.74, ui.Centre)
	style.Colour = f.Theme.OnCap
	r = r.Within(f.Width(words, style)+r.H, r.H)
	f.Fill(r, r.H/2, f.Theme.Quiet)
	f.Text(r.Inset(min(r.H*0.15, r.W*0.08), 0), words, style)
}

// drawHands draws a small person for each hand, in rows from the start of the area.
func drawHands(f *ui.Frame, area geom.Rect, hands int, colour pixels.Colour) {
	const widest, tall = 30, 1.3
	width := float64(widest)
	for width > 4 && math.Floor(area.W/width)*math.Floor(area.H/(width*tall)) < float64(hands) {
		width -= 2
	}
	columns := max(int(area.W/width), 1)
	for i := range hands {
		cell := geom.Rect{X: area.X + float64(i%columns)*width, Y: area.Y + float64(i/columns)*width*tall, W: width, H: width * tall}
		drawPerson(f, cell, colour)
	}
}

func drawPerson(f *ui.Frame, cell geom.Rect, colour pixels.Colour) {
	f.Mark(canvas.Disc, cell.At(0.5, 0.27).Square(cell.W*0.54), colour, canvas.Look{})
	f.Fill(cell.At(0.5, 0.72).Box(cell.W*0.82, cell.W*0.56), cell.W*0.24, colour)
}
