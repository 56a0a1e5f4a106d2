package race

import (
	"image"
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/boardart"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/sprites"
)

// A road is a track of stepping stones. Pawns stand between the rows of numbers, so that they hide none.
type road struct {
	rules  engine.Rules
	course boardart.Course
	stone  float64 // its width
}

func newRoad(rules engine.Rules, area geom.Rect) (r road, fits bool) {
	const mostSquares, largestStone, lowestRow = 100, 78, 30
	top, best, smallestStone := topSquare(rules), 0.0, 20.0
	if top >= 100 {
		smallestStone = 25
	}
	for columns := 2; columns <= min(top, 25) && top <= mostSquares; columns++ {
		rows := float64(geom.Rows(top, columns))
		pitch := geom.Pt(area.W/(float64(columns)+0.3), area.H/(rows+0.25))
		stone := min(pitch.X*0.88, pitch.X*0.76+5, pitch.Y*0.64, largestStone)
		score := stone
		if columns == 10 { // rows of ten are easiest to count along
			score *= 1.3
		}
		if stone < smallestStone || pitch.Y < lowestRow || score < best {
			continue
		}
		pitch = geom.Pt(min(pitch.X, stone*2.2), min(pitch.Y, stone*2.2))
		best, r = score, road{rules: rules, stone: stone, course: boardart.Course{
			Squares: top, Columns: columns, Pitch: pitch, Bend: min(pitch.X*0.55, pitch.Y*0.48),
			Goal: area.Centre().Move(pitch.X*float64(columns-1)/2, pitch.Y*(rows-1)/2+stone*0.2),
		}}
	}
	return r, best > 0
}

func (r road) at(points int, _ engine.Seat) geom.Point { return r.course.At(points) }

func (road) hops(roll int) int {
	const most = 20 // a longer roll is one leap
	if roll > most {
		return 1
	}
	return roll
}

func (r road) numberSize() float64 { return max(math.Floor(r.stone*0.44), ui.SmallestText) }

// place draws a picture that is painted at a size in pixels, on whole pixels so that it stays sharp.
func place(f *ui.Frame, picture canvas.Picture, size image.Point, centre geom.Point) {
	placeEnlarged(f, picture, size, centre, 1)
}

func placeEnlarged(f *ui.Frame, picture canvas.Picture, size image.Point, centre geom.Point, by float64) {
	corner := centre.Mul(f.Scale).Move(-float64(size.X)*by/2, -float64(size.Y)*by/2)
	corner = geom.Pt(math.Round(corner.X), math.Round(corner.Y)).Mul(1 / f.Scale)
	plane := canvas.Plane{Centre: corner, Right: geom.Pt(by, 0), Down: geom.Pt(0, by)}
	f.Slant(picture, size, geom.Point{}, plane, pixels.White.Colour())
}

// mostRoadPixels bounds the frame in which the bed is painted. A larger bed is enlarged, under sharp stones.
const mostRoadPixels = 900_000

func (r road) drawBed(f *ui.Frame) {
	c, width := r.course, r.stone*1.28
	margin := width * 0.72
	span := geom.Pt(c.Pitch.X*float64(c.Columns-1), c.Pitch.Y*float64(c.Rows()-1))
	centre := c.Goal.Sub(span.Mul(0.5))
	whole := span.Move(2*margin, 2*margin)
	scale := min(f.Scale, math.Sqrt(mostRoadPixels/(whole.X*whole.Y)))
	size := image.Pt(int(math.Round(whole.X*scale)), int(math.Round(whole.Y*scale)))
	c.Goal, c.Pitch, c.Bend = span.Move(margin, margin).Mul(scale), c.Pitch.Mul(scale), c.Bend*scale
	placeEnlarged(f, boardart.Road{Course: c, Width: width * scale, Size: size}, size, centre, f.Scale/scale)
}

// The colours of stones.
const (
	plainStone, farStone  pixels.Hex = 0xfbf1da, 0xe0cba0
	aheadStone, aheadRing pixels.Hex = 0xb5f2d3, 0x0f7048
	backStone, backRing   pixels.Hex = 0xffc4b8, 0xb3261a
	goldStone, goldRing   pixels.Hex = 0xffc93f, 0xd98a00
	stoneInk              pixels.Hex = 0x241806
)

func (r road) stoneOf(points int, lit reach) boardart.Stone {
	switch {
	case points == 1 && lit.ahead.has(1):
		return boardart.Stone{Face: goldStone, Ring: aheadRing}
	case points == 1:
		return boardart.Stone{Face: goldStone, Ring: pixels.White}
	case lit.ahead.has(points):
		return boardart.Stone{Face: aheadStone, Ring: aheadRing}
	case lit.back.has(points):
		return boardart.Stone{Face: backStone, Ring: backRing, Dashed: true}
	case !picks(r.rules) && points <= r.rules.Faces+1: // one roll can win
		return boardart.Stone{Face: plainStone, Ring: goldRing}
	case points > r.rules.Start:
		return boardart.Stone{Face: farStone}
	default:
		return boardart.Stone{Face: plainStone}
	}
}

func (r road) draw(f *ui.Frame, lit reach) {
	r.drawBed(f)
	table.Glow(f, r.course.Goal.Square(r.stone*3), goldStone.Alpha(0.95))
	for points := r.course.Squares; points >= 1; points-- {
		at, stone, width := r.course.At(points), r.stoneOf(points, lit), r.stone
		style := ui.Type{Size: r.numberSize(), Weight: fonts.Bold, Colour: stoneInk.Colour(), Align: ui.Centre}
		if points == 1 {
			width, style.Size = min(width*1.45, 2*r.course.Pitch.X-width), math.Floor(style.Size*1.4)
		}
		stone.Size = f.Pixels(width / boardart.StoneShare)
		place(f, stone, image.Pt(stone.Size, stone.Size), at)
		f.Text(at.Square(width+2), lang.Number(points), style)
	}
}

func (r road) mark(f *ui.Frame, points int, _ engine.Seat, colour pixels.Colour) {
	if points > 1 {
		ring := r.course.At(points).Square(r.stone * 1.14)
		f.Outline(ring, ring.W/2, max(r.stone*0.09, 2), colour)
	}
}

func (r road) stand(all []float64, seat engine.Seat) (foot geom.Point, size float64) {
	rank, sharing, points := 0.0, 0.0, all[seat]
	for other, theirs := range all {
		if theirs == points {
			sharing++
			if other < int(seat) {
				rank++
			}
		}
	}
	digits, headroom := r.numberSize()*0.86, r.course.Pitch.Y
	if square := int(points); square%r.course.Columns == 0 && square < r.course.Squares {
		headroom = r.course.At(square).Y - r.course.At(square+1).Y
	}
	size = min(headroom-digits, r.stone*1.1)
	if points == 1 {
		digits, size = digits*1.4, size*0.78 // under a crown, on a larger number
	}
	spread := r.course.Pitch.X * 1.1
	if along := (int(points) + 1) % r.course.Columns; along < 4 { // the stones of a bend are out of line
		spread = 2 * (r.course.Pitch.X - r.course.Bend*0.3 - r.numberSize()*0.55 - size*0.32)
	}
	apart := min(size*0.62, spread/max(sharing-1, 1))
	return between(r, points, seat).Move((rank-(sharing-1)/2)*apart, -digits/2), size
}

func (road) drawPiece(f *ui.Frame, token engine.Seat, foot geom.Point, size, height float64) {
	table.Glow(f, foot.Move(size*0.08, -size*0.08).Box(size*0.95, size*0.36), pixels.Black.Alpha(0.7/(1+height/size)))
	foot = foot.Move(0, -height)
	skirt := image.Pt(max(f.Pixels(size*0.64), 1), max(f.Pixels(size*0.56), 1))
	place(f, boardart.Skirt{Size: skirt, Colour: pixels.Seat(int(token))}, skirt, foot.Move(0, -size*0.28))
	head := foot.Move(0, -size*0.69)
	f.Mark(canvas.Disc, head.Move(0, 0.5).Square(size*0.62+2), pixels.Black.Alpha(0.5), canvas.Look{})
	f.Sprite(sprites.Token, int(token), head.Square(size*0.62), canvas.Look{})
}
