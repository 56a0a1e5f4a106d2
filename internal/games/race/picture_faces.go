package race

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// landing is where a face leads from some points.
func landing(points, face int) int {
	if face >= points {
		return points + face
	}
	return points - face
}

func faceColour(fate int) pixels.Hex {
	return [...]pixels.Hex{trick.Home: goldStone, trick.Closer: 0x8fe8bd, trick.Back: 0xff8573}[fate]
}

// A strip is a die unrolled from some points, with each face under the stone on which it lands. Faces that are too
// big stick out past the end of the road.
type strip struct {
	die        solid
	points     int
	fast, slow bool // it is ticked, or crossed
}

// past counts the faces that throw the pawn back.
func (s strip) past() int { return max(s.die.faces-s.points+1, 0) }

func stripWords(strips []strip) lang.Text {
	return lang.Sentences(lang.Each(strips, func(s strip) lang.Text {
		home := 0
		if s.die.faces >= s.points-1 {
			home = 1
		}
		words := lang.T("dice.faces").N(s.points).With("die", lang.Die(s.die.faces)).
			Int("home", home).Int("closer", s.die.faces-home-s.past()).Int("back", s.past())
		if s.fast {
			return lang.Sentences(words, lang.T("dice.faces-fast"))
		}
		return words
	})...)
}

// draw lays out the first faces in a band under the stones. The last of them may be on its way.
func (s strip) draw(f *ui.Frame, row stoneRow, band geom.Rect, faces float64) {
	y, height := band.Centre().Y, min(band.H*0.8, max(row.pitch*1.3, 30))
	for face := 1; face <= int(math.Ceil(faces)); face++ {
		x, width := row.at(float64(s.points-face)).X, row.pitch
		if face >= s.points {
			x, width = row.wall()+3+(float64(face-s.points)+0.5)*row.spill, row.spill
		}
		x -= width * (1 - min(faces-float64(face-1), 1))
		box := geom.Pt(x, y).Box(max(width*0.9-0.5, 1), height)
		if face == s.die.faces && (face >= s.points || box.X+leastNumbered < row.home.X-row.pitch/2) {
			box.W = max(box.W, leastNumbered) // the top face has its number, unless it would then seem to reach home
		}
		drawTile(f, box, min(box.W, box.H)*0.2, face, faceColour(trick.Fate(s.points, face)))
	}
}

// dieBox is where the strip's die stands, before its first face.
func (s strip) dieBox(row stoneRow, band geom.Rect) geom.Rect {
	size := min(band.H*0.98, 72)
	return geom.Pt(row.at(float64(s.points)).X-max(size-row.pitch, 0)/2-2, band.Centre().Y).Square(size)
}

// A spread is the layout of the stones with strips under them.
type spread struct {
	stoneRow
	head  float64   // the height above the stones, for pawns and hops
	bands geom.Rect // for all the strips
	count int
}

// newSpread keeps a lead before the stones, in bands' heights, for the dice and their ticks. The strips' stones
// are named, with any others that are given.
func newSpread(area geom.Rect, strips []strip, top int, lead float64, named ...int) spread {
	past, count := 0, float64(len(strips))
	for _, s := range strips {
		top, past = max(top, s.points), max(past, s.past())
		named = append(named, s.points)
	}
	unit := min(area.H/(count+2.1), 84, area.W/(5+2.5*lead), max(area.W/float64(top)*2.4, 32))
	area = area.Within(area.W, unit*(count+2.1))
	area.CutLeft(unit*lead, 0)
	area.CutRight(leastNumbered+4, 0)
	area.CutTop(unit*1.1, 0)
	row := newStoneRow(area.CutTop(unit, 0).Inset(0, unit*0.08), top, past).naming(named...)
	return spread{stoneRow: row, head: unit * 1.05, bands: area, count: len(strips)}
}

// pawnSize is the height of a pawn on the stones.
func (s spread) pawnSize() float64 { return min(s.head*0.9, s.size*1.7) }

func (s spread) band(i int) geom.Rect { return s.bands.Cell(i, 1, s.count, 0) }

// frame is the box round one strip and its die.
func (s spread) frame(i int, of strip) geom.Rect {
	box := s.band(i)
	box.X = of.dieBox(s.stoneRow, box).X - 4
	box.W = s.wall() + 5 - box.X
	if of.past() > 0 {
		box.W += float64(of.past()-1)*s.spill + max(s.spill, leastNumbered) + 3
	}
	return box
}

// drawRoad shows the stones, with a beam down from home and, if any face is too big, the wall that turns it back.
func (s spread) drawRoad(f *ui.Frame, strips []strip) {
	beam := geom.Rect{X: s.home.X - s.pitch/2, Y: s.home.Y, W: s.pitch, H: s.bands.Bottom() - s.home.Y}
	f.Gradient(beam, 2, goldStone.Alpha(0.3), goldStone.Alpha(0.12))
	s.draw(f)
	s.drawFlag(f, s.head*0.7)
	if slices.ContainsFunc(strips, func(strip strip) bool { return strip.past() > 0 }) {
		s.drawWall(f, s.bands.Bottom())
		size := min(s.head*0.8, s.bands.Right()+leastNumbered-s.wall()-6)
		drawFateSign(f, geom.Pt(s.wall()+6+size/2, s.home.Y).Square(size), trick.Back)
	}
}

// drawStrips unrolls one die after another, and then picks out the fast ones.
func drawStrips(f *ui.Frame, area geom.Rect, strips []strip, t float64) {
	const unrolled = 0.72
	layout := newSpread(area, strips, 0, 1.6)
	layout.drawRoad(f, strips)
	judged, each := anim.Span(t, unrolled+0.03, 0.1), unrolled/float64(len(strips))
	for i, s := range strips {
		band, share := layout.band(i), anim.Span(t, float64(i)*each, each*0.9)
		frame := layout.frame(i, s)
		if s.fast && judged > 0 {
			f.Fill(frame, band.H*0.25, pixels.White.Alpha(0.14*judged))
			f.Outline(frame, band.H*0.25, 2.5, f.Theme.Text.Alpha(judged))
		}
		s.draw(f, layout.stoneRow, band, share*float64(s.die.faces))
		restingDie(f, s.die)(s.dieBox(layout.stoneRow, band))
		if size := min(band.H*0.55, 40); (s.fast || s.slow) && judged > 0 {
			drawVerdict(f, geom.Pt(frame.X-size*0.55, band.Centre().Y).Square(size*anim.Overshoot(judged)), s.fast)
		}
		reach := min(s.die.faces, s.points-1)
		switch {
		case t < unrolled && share > 0 && share < 1:
			layout.drawHop(f, s.points, int(math.Ceil(share*float64(s.die.faces))), layout.head, 1)
		case s.fast || len(strips) == 1:
			layout.drawHop(f, s.points, reach, layout.head, anim.Span(t, 0.85, 0.15))
		}
	}
	for i, s := range strips {
		if i == 0 || s.points != strips[i-1].points {
			drawPawn(f, engine.You, layout.foot(float64(s.points)), layout.pawnSize(), 0)
		}
	}
}

// drawFateSign is a flag for home, an arrow on for closer, and an arrow that turns round for back.
func drawFateSign(f *ui.Frame, box geom.Rect, fate int) {
	width, colour := max(box.W*0.09, 2), faceColour(fate).Colour()
	switch fate {
	case trick.Home:
		drawFlag(f, box.At(0.25, 0.95), box.H*0.9)
	case trick.Closer:
		drawCurve(f, box.At(0.05, 0.75), box.At(0.45, 0), box.At(0.95, 0.7), 1, width, colour)
	default:
		drawCurve(f, box.At(0.2, 0.85), box.At(1.7, 0.5), box.At(0.05, 0.22), 1, width, colour)
	}
}

// drawFaceGrid shows a strip's faces in rows, as large as they fit.
func drawFaceGrid(f *ui.Frame, area geom.Rect, s strip) {
	area = area.Inset(area.W*0.05, area.H*0.06)
	columns, size := game.FitSquares(area, s.die.faces, area.H)
	for i, square := range game.Squares(area, s.die.faces, columns, size) {
		box := square.Inset(size*0.05, size*0.05)
		drawTile(f, box, size*0.18, i+1, faceColour(trick.Fate(s.points, i+1)))
	}
}
