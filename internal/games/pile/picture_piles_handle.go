package pile

import (
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
	"lastone/internal/ui/input"
)

// packing is how far some numbers have packed the piles and joined their twins.
type packing struct {
	split
	pile   int // the one being packed, or -1 once all are
	loose  part
	chosen int // the index of the bundle that waits for its twin, or -1
}

func packingOf(rules engine.Rules, done []int) packing {
	const largest = 4
	p := packing{split: split{counts: rules.Piles, holds: true}, pile: -1, chosen: -1}
	p.addHeadings(0, largest)
	for pile, left := range rules.Piles {
		x := 0.0
		for _, column := range p.headings {
			if len(done) > 0 && left >= column.size {
				p.add(pile, column.size, column.x, partPacked)
				done, left, x = done[1:], left-column.size, column.x+float64(column.size)+partGap
			}
		}
		p.add(pile, left, x, partLoose)
		if left > 0 && p.pile < 0 {
			p.pile, p.loose = pile, p.parts[len(p.parts)-1]
		}
	}
	for _, number := range done {
		if i := p.indexOf(number); p.chosen < 0 {
			p.chosen = i
		} else {
			p.join(p.chosen, i)
			p.chosen = -1
		}
	}
	return p
}

func (p packing) indexOf(number int) int {
	return slices.IndexFunc(p.parts, func(one part) bool { return trick.BundleNumber(one.pile, one.size) == number })
}

// handleBundles lets a child pack each pile with the buttons at the heads of the columns, and then tap the twins.
func handleBundles(f *ui.Frame, area geom.Rect, handling game.Handling, own pieceDrawer) {
	const slideTime, wrongTime = 0.45, 2.0
	p, draw := packingOf(handling.Rules, handling.Done), pieceOf(handling.Props, own)
	before, share := p, 1.0
	if len(handling.Done) > 0 && !handling.Wrong && !f.ReducedMotion {
		before, share = packingOf(handling.Rules, handling.Done[:len(handling.Done)-1]), anim.Span(handling.Age, 0, slideTime)
	}
	for i, one := range p.parts {
		if len(handling.Numbers) == 0 && one.role == partPacked {
			p.parts[i].role = partLone
		}
	}
	bare, head := p.split, geom.Clamp(area.H*0.15, ui.Target, 64)
	bare.headings = nil
	sh := newShelves(geom.Rect{X: area.X, Y: area.Y + head, W: area.W, H: area.H - head}, bare)
	wrong := handling.Wrong && handling.Age < wrongTime
	f.FromLeft(area, func() {
		f.Speak(ui.RoleText, area, p.describe())
		if p.pile >= 0 {
			f.Fill(sh.row(p.pile), sh.cell*0.3, pixels.White.Alpha(0.13))
		}
		sh.drawPlanks(f, p.counts)
		sh.drawParts(f, p.split, 1, 1)
		if p.chosen >= 0 {
			f.Fill(sh.frame(p.parts[p.chosen]), sh.cell*0.34, bundleInk(p.parts[p.chosen].size))
		}
		sh.drawPieces(f, draw, before.split, p.split, share)
		for _, column := range p.headings {
			at := geom.Pt(sh.frame(column).Centre().X, sh.top-head/2)
			if p.pile < 0 {
				sh.drawFigure(f, at, lang.Number(column.size), 0.52, f.Theme.Text)
				continue
			}
			r := at.Box(max(sh.frame(column).W, ui.Target), max(head-6, ui.Target))
			sh.drawFrame(f, r, bundleInk(column.size), 1)
			f.Fill(r, sh.cell*0.34, bundleInk(column.size).Alpha(0.35))
			sh.drawFigure(f, at, lang.Number(column.size), 0.62, f.Theme.Text)
			sh.offerNumber(f, r, handling, column.size, lang.T("shelf.make").N(column.size), wrong)
		}
		if p.pile >= 0 && wrong { // the frame that was asked for does not fit, or leaves too many out
			p.loose.size = handling.Last
			f.Outline(sh.frame(p.loose).Intersect(sh.box), sh.cell*0.34, sh.stroke(), f.Theme.Warning)
		}
		for _, number := range handling.Numbers {
			if i := p.indexOf(number); i >= 0 {
				one, r := p.parts[i], sh.frame(p.parts[i])
				r = geom.Pt(r.Centre().X, sh.row(one.pile).Centre().Y).Box(max(r.W+8, ui.Target), sh.pitch)
				sh.offerNumber(f, r, handling, number, lang.T("shelf.bundle").N(one.size).With("pile", letter(one.pile)), wrong)
			}
		}
	})
}

// offerNumber makes a part of the picture a button, and crosses it if it was the wrong one.
func (sh shelves) offerNumber(f *ui.Frame, r geom.Rect, handling game.Handling, number int, label lang.Text, wrong bool) {
	button := ui.Button{ID: game.NumberIDs.ID(number), Label: label, Do: func() { handling.Choose(number) }}
	if number <= engine.MaxMax {
		button.Command = input.Take(number)
	}
	focused := handling.Choose != nil && f.Area(r, button)
	if focused && !f.Touch {
		f.Outline(r.Inset(-3, -1), sh.cell*0.4, 3, f.Theme.Text)
	}
	if wrong && handling.Last == number {
		f.Badge(r.At(1, 0).Move(-6, 8).Square(22), canvas.Cross, f.Theme.Warning)
	}
}

func (p packing) describe() lang.Text {
	switch {
	case p.pile >= 0:
		return lang.T("shelf.loose").N(p.loose.size).With("pile", letter(p.pile))
	case p.chosen >= 0:
		return lang.T("shelf.lone").N(p.parts[p.chosen].size).With("pile", letter(p.parts[p.chosen].pile))
	case p.has(partPacked):
		return lang.T("pile.standing").With("piles", lang.List(numbers(p.counts)...))
	}
	return describeSplit(p.split)
}
