package notebook

import (
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

func (s *Screen) drawTile(f *ui.Frame, r geom.Rect, tile int) {
	from, id := s.sourceAt(tile), tileIDs.ID(tile+1)
	name, drawPicture := lang.T("certificate.title"), s.drawSeal
	if tile < len(s.cards) {
		name, drawPicture = s.cards[tile].Name, s.cards[tile].drawEmblem
	}
	found, label := s.hasStar(from.slug), name
	if !found {
		label = from.whereToLook()
	}
	focused := f.Area(r, ui.Button{ID: id, Label: label, Default: tile == s.chosen, Do: func() { s.press(tile) }})
	inside := r.Inset(r.W*0.035, r.W*0.035)
	caption := inside.CutBottom(max(r.H*0.2, 38), 0).Move(0, r.W*0.015)
	if found {
		drawSheet(f, r, pixels.White)
		drawPicture(f, inside)
		f.Label(caption, name, inked(f.Pick(21, 18, 17), ink))
		drawTape(f, r, tile)
	} else {
		drawBlank(f, r, inside, from.host)
		f.Label(caption, label, inked(f.Pick(17, 15, 14), brownInk))
	}
	if focused {
		f.Outline(r.Inset(-5, -5), 16, 4, cover.Colour())
	} else if f.State.Hover == id {
		f.Outline(r.Inset(-3, -3), 14, 2, cover.Alpha(0.6))
	}
}

// drawTape sticks a card in, a little differently for each.
func drawTape(f *ui.Frame, r geom.Rect, tile int) {
	half := geom.Polar(r.W*0.13, (pixels.Hash(tile, 1)-0.5)*0.3)
	at := r.At(0.5, 0).Move(0, 2)
	f.Line(at.Sub(half), at.Add(half), r.W*0.06, pixels.Seat(tile).To(pixels.White, 0.35).Alpha(0.9))
}

// drawBlank draws the place of a card that is still to be found, with a pale host who has it.
func drawBlank(f *ui.Frame, r, inside geom.Rect, host robots.Robot) {
	f.Fill(r, 12, blankPaper.Colour())
	head := inside.Inset(0, 6).Within(inside.H*0.8, inside.H*0.8)
	host.DrawHead(f, head, robots.Pose{})
	f.Fill(r, 12, blankPaper.Alpha(0.62))
	corners := [...]geom.Point{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		dashes := int(to.Sub(from).Len() / 16)
		for dash := range dashes {
			at := func(share float64) geom.Point { return from.Towards(to, (float64(dash)+share)/float64(dashes)) }
			f.Line(at(0.25), at(0.75), 2.5, pixels.Hex(0xa8955f).Colour())
		}
	}
	mark := head.At(1, 0.85).Square(32)
	f.Mark(canvas.Disc, mark, brownInk.Alpha(0.85), canvas.Look{})
	style := inked(20, rightPaper)
	style.Repeats = true
	f.Text(mark, lang.Raw("?"), style)
}

// drawSeal is the picture of the certificate's tile.
func (s *Screen) drawSeal(f *ui.Frame, r geom.Rect) {
	s.finale.drawGround(f, r)
	drawRosette(f, r.At(0.5, 0.42), r.H*0.62)
}
