package race

import (
	"math"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/games/game"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
	"lastone/internal/ui/anim"
)

// leastNumbered is the width of the smallest stone or face that holds two digits.
const leastNumbered = 18

// A stoneRow is a straight run of stones, from its top number on the left to home on the right.
type stoneRow struct {
	top   int
	home  geom.Point
	pitch float64
	size  float64 // of a stone that must show its number
	spill float64 // the pitch of the faces that reach past home
	named []namedStone
}

// A namedStone is enlarged to show its number, and is moved aside if another is in its way.
type namedStone struct {
	points int
	x      float64
}

// newStoneRow centres the stones in a box, with room past home for some faces, which are squeezed first.
func newStoneRow(box geom.Rect, top, past int) stoneRow {
	const widest, stonesShare = 84, 0.6
	stones, over := float64(top), float64(past)
	pitch := min(max(box.W/(stones+over), min(box.W*stonesShare/stones, 56)), widest, box.H*1.5)
	row := stoneRow{top: top, pitch: pitch, spill: min(pitch, (box.W-pitch*stones)/max(over, 1))}
	digits := float64(max(len(strconv.Itoa(top)), 2))
	row.size = max(min(pitch*0.9, box.H), leastNumbered+4+(digits-2)*7)
	row.home = box.Centre().Move((pitch*stones-row.spill*over-pitch)/2, 0)
	return row
}

func (r stoneRow) at(points float64) geom.Point { return r.home.Move(-(points-1)*r.pitch, 0) }

// wall is where the road ends.
func (r stoneRow) wall() float64 { return r.home.X + r.pitch/2 }

func (r stoneRow) stoneWidth() float64 { return min(r.size, r.pitch*0.9) }

// naming has some stones show their numbers however small the others are. They stand clear of home and of each other.
func (r stoneRow) naming(points ...int) stoneRow {
	if r.stoneWidth() >= leastNumbered {
		return r
	}
	r.named = nil
	limit := r.home.X
	for _, one := range slices.Compact(slices.Sorted(slices.Values(points))) {
		if one > 1 {
			limit = min(r.at(float64(one)).X, limit-r.size)
			r.named = append(r.named, namedStone{one, limit})
		}
	}
	limit = min(r.at(float64(r.top)).X, r.home.X-r.size*float64(len(r.named)))
	for i := range slices.Backward(r.named) {
		r.named[i].x = max(r.named[i].x, limit)
		limit = r.named[i].x + r.size
	}
	return r
}

// draw shows the stones. Where they are too small for numbers, only home and those that are named have one.
func (r stoneRow) draw(f *ui.Frame) {
	far, width := r.at(float64(r.top)), r.stoneWidth()
	bed := far.Towards(r.home, 0.5).Box(r.home.X-far.X+width*1.2, max(width*1.2, 10))
	f.Fill(bed, bed.H/2, pixels.Black.Alpha(0.28))
	for points := r.top; points > 1 && r.pitch >= 4; points-- {
		at := r.at(float64(points))
		hides := func(one namedStone) bool { return one.points == points || math.Abs(one.x-at.X) < r.size*0.65 }
		if !slices.ContainsFunc(r.named, hides) {
			drawStone(f, at.Square(width), points, plainStone)
		}
	}
	table.Glow(f, r.home.Square(r.size*2.2), goldStone.Alpha(0.7))
	drawStone(f, r.home.Square(r.size), 1, goldStone)
	for _, one := range r.named {
		drawStone(f, geom.Pt(one.x, r.home.Y).Square(r.size), one.points, plainStone)
	}
}

func drawStone(f *ui.Frame, box geom.Rect, number int, colour pixels.Hex) {
	drawTile(f, box, box.W/2, number, colour)
}

// drawTile is a stone or a face, with its number if there is room.
func drawTile(f *ui.Frame, box geom.Rect, radius float64, number int, colour pixels.Hex) {
	side := min(box.W, box.H)
	f.Fill(box.Move(side*0.02, side*0.07), radius, pixels.Black.Alpha(0.35))
	f.Gradient(box, radius, colour.To(pixels.White, 0.35), colour.Colour().Lit(0.92))
	style := game.FigureType(side*0.5, stoneInk.Colour())
	if side >= leastNumbered {
		f.Outline(box, radius, max(side*0.035, 1), pixels.White.Alpha(0.8))
	}
	if box.H >= 14 && f.Width(lang.Number(number), style)+2 <= box.W && box.W >= 13 {
		f.Text(box, lang.Number(number), style)
	}
}

// drawFlag marks home with a chequered flag.
func drawFlag(f *ui.Frame, foot geom.Point, height float64) {
	f.Line(foot, foot.Move(0, -height), max(height*0.07, 1.5), plainStone.Colour())
	cloth := geom.Rect{X: foot.X, Y: foot.Y - height, W: height * 0.66, H: height * 0.5}
	f.Fill(cloth.Inset(-1, -1), 1, pixels.White.Colour())
	for i := range 12 {
		if (i+i/4)%2 == 0 {
			f.Fill(cloth.Cell(i, 4, 3, 0), 0, stoneInk.Colour())
		}
	}
}

func (r stoneRow) drawFlag(f *ui.Frame, height float64) {
	drawFlag(f, r.home.Move(0, -r.size/2), min(height, r.size*1.4))
}

// foot is where a pawn stands without hiding its number. It follows a stone that was moved aside.
func (r stoneRow) foot(points float64) geom.Point {
	foot := r.at(points).Move(0, -r.size*0.36)
	for _, one := range r.named {
		foot.X += (one.x - r.at(float64(one.points)).X) * max(1-math.Abs(points-float64(one.points)), 0)
	}
	return foot
}

func drawPawn(f *ui.Frame, seat engine.Seat, foot geom.Point, size, height float64) {
	road{}.drawPiece(f, seat, foot, size, height)
}

// drawCurve draws a share of an arrow along a curve.
func drawCurve(f *ui.Frame, from, via, to geom.Point, share, width float64, colour pixels.Colour) {
	const pieces = 18
	if share == 0 {
		return
	}
	before, tip := from, from
	for i := 1; i <= pieces; i++ {
		before, tip = tip, geom.Curve(from, via, to, share*float64(i)/pieces)
		f.Line(before, tip, width, colour)
	}
	for _, side := range []float64{-0.55, 0.55} {
		f.Line(tip, tip.Add(geom.Polar(width*3, before.Sub(tip).Angle()+side)), width, colour)
	}
}

// drawHop shows where a face leads from some points. One that is too big bounces off the end of the road.
func (r stoneRow) drawHop(f *ui.Frame, points, face int, height, share float64) {
	from, width := r.foot(float64(points)).Move(0, -r.size*0.2), geom.Clamp(height*0.07, 2, 5)
	to := r.foot(float64(min(landing(points, face), r.top))).Move(0, -r.size*0.2)
	colour := faceColour(trick.Fate(points, face)).Colour()
	if face >= points {
		wall := geom.Pt(r.wall(), from.Y-height*0.3)
		drawCurve(f, from, from.Towards(wall, 0.5).Move(0, -height*0.6), wall, anim.Span(share, 0, 0.4), width, colour)
		from, share = wall.Move(0, -height*0.2), anim.Span(share, 0.4, 0.6)
	}
	drawCurve(f, from, from.Towards(to, 0.5).Move(0, -height*1.3), to, share, width, colour)
}

// drawWall ends the road, from the stones down to a level.
func (r stoneRow) drawWall(f *ui.Frame, bottom float64) {
	top := r.home.Y - r.size/2
	f.Fill(geom.Rect{X: r.wall() - 1.5, Y: top, W: 3, H: bottom - top}, 1.5, f.Theme.Text)
}

func drawVerdict(f *ui.Frame, box geom.Rect, good bool) {
	if good {
		f.Badge(box, canvas.Tick, f.Theme.Good)
	} else {
		f.Badge(box, canvas.Cross, f.Theme.Warning)
	}
}
