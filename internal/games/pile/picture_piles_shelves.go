package pile

import (
	"math"
	"slices"

	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// shelves lay piles out one under another, with each count on the left.
type shelves struct {
	box         geom.Rect // all of them, with their headings
	left, top   float64   // of the first piece's room, and of the first pile's
	cell, pitch float64   // the room for one piece, and for one pile
	columns     int       // the pieces in a line, if a pile wraps; otherwise 0
	lines       int
}

// Lengths on shelves, in cells.
const (
	shelfLabel   = 1.5
	shelfEnd     = 0.85
	shelfHeight  = 1.8
	shelfHeading = 0.55
	frameHeight  = 1.22
)

// newShelves finds the largest pieces with which a split fits. Only whole piles wrap, and only for a clear gain.
func newShelves(area geom.Rect, s split) shelves {
	const largestCell, gain = 84, 1.4
	rows, heading := float64(len(s.counts)), 0.0
	fit := func(width float64, lines int) float64 {
		return min(area.W/(width+shelfLabel+shelfEnd), (area.H-heading)/rows/(shelfHeight+float64(lines-1)), largestCell)
	}
	if s.headings != nil {
		heading = max(fit(s.width, 1)*shelfHeading, ui.SmallestText+2)
	}
	sh, width := shelves{cell: fit(s.width, 1), lines: 1}, s.width
	for lines, best := 2, sh.cell*gain; !s.holds && lines <= int(s.width); lines++ {
		if columns := geom.Rows(int(s.width), lines); fit(float64(columns), lines) > best && sh.cell < ui.Target {
			best, width = fit(float64(columns), lines), float64(columns)
			sh = shelves{cell: best, columns: columns, lines: lines}
		}
	}
	sh.cell = max(math.Floor(sh.cell), 1)
	sh.pitch = min((area.H-heading)/rows, max(sh.cell*(float64(sh.lines)+1.5), ui.Target))
	sh.box = area.Within((width+shelfLabel+shelfEnd)*sh.cell, heading+rows*sh.pitch)
	sh.left, sh.top = sh.box.X+shelfLabel*sh.cell, sh.box.Y+heading
	return sh
}

func (sh shelves) row(pile int) geom.Rect {
	return geom.Rect{X: sh.box.X, Y: sh.top + float64(pile)*sh.pitch, W: sh.box.W, H: sh.pitch}
}

// at is the middle of the piece that lies so far along a pile.
func (sh shelves) at(pile int, x float64) geom.Point {
	line := 0.0
	if sh.columns > 0 {
		line, x = math.Floor(x/float64(sh.columns)), math.Mod(x, float64(sh.columns))
	}
	return geom.Pt(sh.left+(x+0.5)*sh.cell, sh.row(pile).Centre().Y+(float64(sh.lines-1)/2-line-0.1)*sh.cell)
}

func (sh shelves) frame(one part) geom.Rect {
	return sh.at(one.pile, one.x+float64(one.size-1)/2).Box((float64(one.size)+0.24)*sh.cell, frameHeight*sh.cell)
}

func (sh shelves) figure(share float64, colour pixels.Colour) ui.Type {
	return game.FigureType(sh.cell*share, colour)
}

// drawFigure centres a figure or a sign on a point. Its size is a share of a cell.
func (sh shelves) drawFigure(f *ui.Frame, at geom.Point, text lang.Text, share float64, colour pixels.Colour) {
	game.DrawFigure(f, at, text, sh.cell*share, colour)
}

// drawPlanks shows each pile's shelf and count.
func (sh shelves) drawPlanks(f *ui.Frame, counts []int) {
	thick := max(sh.cell*0.2, 3)
	for pile, count := range counts {
		base := sh.at(pile, 0)
		plank := geom.Rect{X: sh.box.X, Y: base.Y + frameHeight/2*sh.cell + 1, W: sh.box.W, H: thick}
		f.Fill(plank.Move(1, thick*0.45), thick/2, pixels.Black.Alpha(0.3))
		f.Gradient(plank, thick/2, pixels.Hex(0xd9995a).Colour(), pixels.Hex(0x96561c).Colour())
		sh.drawFigure(f, geom.Pt(sh.box.X+sh.cell*0.52, base.Y), lang.Number(count), 0.82, f.Theme.Accent)
	}
}

func (sh shelves) drawHeadings(f *ui.Frame, s split) {
	for _, column := range s.headings {
		at := geom.Pt(sh.frame(column).Centre().X, (sh.box.Y+sh.top)/2)
		sh.drawFigure(f, at, lang.Number(column.size), 0.52, f.Theme.Text)
	}
}

// drawMirror stands a strip of glass between two piles.
func (sh shelves) drawMirror(f *ui.Frame, share float64) {
	glass := geom.Pt(sh.box.Centre().X, sh.between(0)).Box(sh.box.W*share, max(sh.cell*0.14, 3))
	f.Fill(glass.Inset(0, -glass.H*0.8), glass.H, pixels.Hex(0x9fe4ff).Alpha(0.18))
	f.Gradient(glass, glass.H/2, pixels.White.Colour(), pixels.Hex(0x6cc4ee).Colour())
	for _, along := range []float64{0.04, 0.96} {
		f.Mark(canvas.Glint, glass.At(along, 0.5).Square(sh.cell*0.6), pixels.White.Alpha(share), canvas.Look{})
	}
}

// between is halfway from a pile's shelf to the pile below.
func (sh shelves) between(pile int) float64 { return sh.at(pile, 0).Y + sh.pitch/2 + sh.cell*0.08 }

func bundleInk(size int) pixels.Colour {
	switch size {
	case 1:
		return pixels.Hex(0xee9440).Colour()
	case 2:
		return pixels.Hex(0x35bd8d).Colour()
	case 4:
		return pixels.Hex(0x9b7bf2).Colour()
	}
	return pixels.Hex(0x4fb3ee).Colour()
}

func (sh shelves) stroke() float64 { return max(sh.cell*0.09, 2) }

func (sh shelves) drawFrame(f *ui.Frame, r geom.Rect, ink pixels.Colour, share float64) {
	f.Gradient(r, sh.cell*0.34, pixels.Hex(0x2b2850).Alpha(share), pixels.Hex(0x17152e).Alpha(share))
	f.Outline(r, sh.cell*0.34, sh.stroke(), ink.Alpha(share))
}

// drawParts shows the frames, a share of the way in, and then the links between twins and the glow of what has none.
func (sh shelves) drawParts(f *ui.Frame, s split, framed, joined float64) {
	if framed == 0 {
		return
	}
	if s.mirrored {
		sh.drawMirror(f, framed)
	}
	for _, one := range s.parts {
		r, ink := sh.frame(one), bundleInk(one.size)
		switch {
		case one.role == partLoose:
			continue
		case one.role == partIdle:
			ink = f.Theme.Quiet.Alpha(0.6)
		case one.role == partBomb:
			ink = f.Theme.Warning
		case one.role == partLone && joined > 0:
			ink = pixels.White.Colour()
			sh.drawLone(f, s, one, joined)
		}
		sh.drawFrame(f, r, ink, framed)
		if one.role == partBomb { // the bomb is too dark for a dark frame
			f.Fill(r, sh.cell*0.34, ink.Alpha(0.85*framed))
		}
	}
	for _, one := range s.parts {
		if one.role == partTwinned && joined > 0 && one.pile < s.parts[one.twin].pile {
			sh.drawLink(f, s, one, s.parts[one.twin], joined)
		}
		if one.role == partLone && joined > 0.5 && sh.cell >= 18 {
			sh.drawQuestion(f, one)
		}
	}
}

// drawLone has a part glow and ask for its twin, whose ghost is in the mirror.
func (sh shelves) drawLone(f *ui.Frame, s split, one part, share float64) {
	r := sh.frame(one)
	for spread := 0.04; spread < 0.34; spread += 0.04 {
		f.Fill(r.Inset(-sh.cell*spread, -sh.cell*spread), sh.cell*(0.34+spread), f.Theme.Accent.Alpha(0.13*share))
	}
	if s.mirrored {
		one.pile = 1 - one.pile
		ghost := sh.frame(one)
		f.Outline(ghost, sh.cell*0.34, sh.stroke()*0.6, f.Theme.Text.Alpha(0.4*share))
		for i := range one.size {
			hollow := sh.at(one.pile, one.x+float64(i)).Square(sh.cell * 0.7)
			f.Mark(canvas.Ring, hollow, f.Theme.Text.Alpha(0.3*share), canvas.Look{})
		}
	}
}

// drawQuestion pins a question mark to the corner of a part that has no twin.
func (sh shelves) drawQuestion(f *ui.Frame, one part) {
	at := sh.frame(one).At(1, 0).Move(sh.cell*0.06, sh.cell*0.12)
	f.Mark(canvas.Disc, at.Square(max(sh.cell*0.58, 15)), f.Theme.Cap, canvas.Look{})
	sh.drawFigure(f, at, lang.Raw("?"), 0.42, f.Theme.OnCap)
}

// drawLink joins two twins, and goes round whatever lies between them.
func (sh shelves) drawLink(f *ui.Frame, s split, upper, lower part, share float64) {
	ink, width := bundleInk(upper.size), max(sh.cell*0.18, 3)
	from, to := sh.frame(upper).At(0.5, 1), sh.frame(lower).At(0.5, 0)
	if slices.ContainsFunc(s.parts, func(one part) bool {
		return one.pile > upper.pile && one.pile < lower.pile && one.x == upper.x
	}) {
		from, to = sh.frame(upper).At(0, 0.5).Move(-sh.cell*0.26, 0), sh.frame(lower).At(0, 0.5).Move(-sh.cell*0.26, 0)
		for _, end := range []geom.Point{from, to} {
			f.Fill(end.Move(sh.cell*0.11, 0).Box(sh.cell*0.22+width, width), width/2, ink)
		}
	}
	f.Fill(geom.Rect{X: from.X - width/2, Y: from.Y - 1, W: width, H: (to.Y - from.Y + 2) * share}, 0, ink)
	sh.drawTick(f, geom.Pt(from.X, sh.between(upper.pile)), ink, anim.Span(share, 0.6, 0.4))
}

func (sh shelves) drawTick(f *ui.Frame, at geom.Point, ink pixels.Colour, share float64) {
	if share == 0 {
		return
	}
	size, look := max(sh.cell*0.58, 11), canvas.Look{}.Scaled(share, share)
	f.Mark(canvas.Disc, at.Square(size), pixels.White.Colour(), look)
	f.Mark(canvas.Disc, at.Square(size*0.86), ink.Lit(0.85), look)
	f.Mark(canvas.Tick, at.Square(size*0.56), pixels.White.Colour(), look)
}

// drawTaken puts a seat's colour behind the pieces of a take.
func (sh shelves) drawTaken(f *ui.Frame, pile int, slots []slot, ink pixels.Colour) {
	for _, one := range slots {
		f.Fill(sh.at(pile, one.x).Square(sh.cell*1.02), sh.cell*0.26, ink)
	}
}

// drawPiece shows one piece, or the bomb in its place.
func (sh shelves) drawPiece(f *ui.Frame, draw pieceDrawer, at geom.Point, last, bomb bool) {
	if bomb {
		drawBomb(f, at.Move(-sh.cell*0.04, sh.cell*0.06), sh.cell*0.9, 0.6, 0)
	} else {
		draw(f, at, sh.cell*pieceSize, last)
	}
}

// drawPieces shows the pieces a share of the way from one split of the same piles to another.
func (sh shelves) drawPieces(f *ui.Frame, draw pieceDrawer, from, to split, share float64) {
	for pile := range to.counts {
		sh.drawSliding(f, draw, pile, from.slots(pile), to, share)
	}
}

func (sh shelves) drawSliding(f *ui.Frame, draw pieceDrawer, pile int, from []slot, to split, share float64) {
	from, total := fromTheRight(from), 0
	for _, count := range to.counts {
		total += count
	}
	for i, end := range fromTheRight(to.slots(pile)) {
		at := sh.at(pile, from[i].x).Towards(sh.at(pile, end.x), anim.InOut(share))
		last := total == to.counts[pile] && i == total-1
		sh.drawPiece(f, draw, at, last, share < 0.5 && from[i].bomb || share >= 0.5 && end.bomb)
	}
}
