package race

import (
	"math"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/sprites"
)

// topSquare is the most points that a player can ever have.
func topSquare(rules engine.Rules) int { return max(rules.Start, 2*rules.Faces) }

// A track places points on the table: on a winding path of squares, or on a
// number line with a lane for each seat where there are too many to draw.
type track struct {
	rules   engine.Rules
	area    geom.Rect
	top     int
	columns int // 0 for a number line
	rows    int
	square  float64 // the side of a square, or the height of a lane
}

func newTrack(rules engine.Rules, area geom.Rect) track {
	const mostSquares, smallestCell, largestCell = 100, 25, 84
	t := track{rules: rules, area: area, top: topSquare(rules)}
	cell, best := 0.0, 0.0
	for columns := 2; columns <= min(t.top, 25) && t.top <= mostSquares; columns++ {
		fits := min(area.W/float64(columns), area.H/float64(geom.Rows(t.top, columns)), largestCell)
		// Rows of ten are easiest to count along.
		score := fits
		if columns == 10 {
			score *= 1.25
		}
		if fits >= smallestCell && score >= best {
			t.columns, cell, best = columns, fits, score
		}
	}
	if t.columns == 0 {
		t.square = min((area.H-22)/float64(len(rules.Names)), 56)
		t.area = area.Within(area.W, t.square*float64(len(rules.Names))+22)
		return t
	}
	t.rows = geom.Rows(t.top, t.columns)
	t.square, t.area = cell*0.86, area.Within(float64(t.columns)*cell, float64(t.rows)*cell*1.34)
	return t
}

// at is the place of whole points for a seat.
func (t track) at(points int, seat engine.Seat) geom.Point {
	if t.columns == 0 {
		line := t.area.Inset(max(t.square/2, 22), 0)
		return geom.Pt(line.Right()-line.W*float64(points-1)/float64(t.top-1), t.area.Y+t.square*(float64(seat)+0.5))
	}
	row, column := (points-1)/t.columns, (points-1)%t.columns
	if row%2 == 0 {
		column = t.columns - 1 - column
	}
	return t.area.Cell((t.rows-1-row)*t.columns+column, t.columns, t.rows, 0).Centre()
}

// between is the place of a token that is on its way from one square to the next.
func (t track) between(points float64, seat engine.Seat) geom.Point {
	whole, part := math.Modf(points)
	return t.at(int(whole), seat).Towards(t.at(min(int(whole)+1, t.top), seat), part)
}

func (t track) tokenSize() float64 { return geom.Clamp(t.square*0.86, 14, 56) }

func (t track) draw(f *ui.Frame) {
	if t.columns == 0 {
		t.drawLine(f)
		return
	}
	for row := range t.rows {
		first, last := row*t.columns+1, min((row+1)*t.columns, t.top)
		t.drawPath(f, t.at(first, 0), t.at(last, 0))
		if last < t.top {
			t.drawPath(f, t.at(last, 0), t.at(last+1, 0))
		}
	}
	radius := t.square * 0.24
	for points := t.top; points > 1; points-- {
		r, colour := t.at(points, 0).Square(t.square), f.Theme.Square
		// From these squares one roll can win.
		inReach := points <= t.rules.Faces+1
		if points > t.rules.Start {
			colour = colour.Lit(0.72)
		}
		f.Fill(r.Move(0, t.square*0.07), radius, colour.Lit(0.35))
		if inReach {
			f.Gradient(r, radius, colour.Lit(1.36), colour.Lit(1.1))
			f.Outline(r, radius, 1.6, f.Theme.Accent)
		} else {
			f.Gradient(r, radius, colour.Lit(1.16), colour.Lit(0.95))
			f.Outline(r, radius, 1, f.Theme.Edge)
		}
		f.Text(r.Inset(-2, 0), lang.Number(points), ui.Type{
			Size: max(math.Floor(t.square*0.35), ui.SmallestText), Weight: fonts.Medium, Align: ui.Centre,
		})
	}
	goal := t.at(1, 0).Square(t.square * 1.14)
	table.Glow(f, goal.Inset(-t.square*0.5, -t.square*0.5), f.Theme.Accent.Alpha(0.6))
	f.Gradient(goal, goal.W/2, pixels.White.Colour().To(f.Theme.Lit, 0.5), f.Theme.LitLow)
	f.Outline(goal, goal.W/2, 2, pixels.White.Colour())
	f.Text(goal, lang.Number(1), ui.Type{
		Size: max(math.Floor(t.square*0.6), 16), Weight: fonts.Bold, Colour: f.Theme.OnLit, Align: ui.Centre,
	})
}

func (t track) drawPath(f *ui.Frame, from, to geom.Point) {
	width := t.square * 0.36
	f.Fill(from.Towards(to, 0.5).Box(math.Abs(to.X-from.X)+width, math.Abs(to.Y-from.Y)+width), 0,
		pixels.Black.Alpha(0.34))
}

func (t track) drawLine(f *ui.Frame) {
	lanes := t.area
	scale := lanes.CutBottom(22, 0)
	label := ui.Type{Size: ui.SmallestText, Weight: fonts.Medium, Align: ui.Centre}
	step := 1000
	for _, finer := range []int{500, 200, 100, 50, 20, 10, 5} {
		if t.at(1, 0).X-t.at(1+finer, 0).X >= 52 {
			step = finer
		}
	}
	for points := 0; points <= t.top; points += step {
		x := t.at(max(points, 1), 0).X
		f.Fill(geom.Rect{X: x - 0.5, Y: lanes.Y, W: 1, H: lanes.H}, 0, f.Theme.Text.Alpha(0.22))
		f.Text(geom.Pt(x, scale.Centre().Y).Box(40, 20), lang.Number(max(points, 1)), label)
	}
	for i := range t.rules.Names {
		seat := engine.Seat(i)
		goal, height := t.at(1, seat), max(t.square*0.3, 5)
		lane := func(from int) geom.Rect {
			return t.at(from, seat).Towards(goal, 0.5).Box(goal.X-t.at(from, seat).X+height, height)
		}
		f.Fill(lane(t.top), height/2, pixels.Black.Alpha(0.4))
		f.Fill(lane(min(t.rules.Faces+1, t.top)), height/2, f.Theme.Square.Lit(1.3))
		f.Outline(lane(min(t.rules.Faces+1, t.top)), height/2, 1.2, f.Theme.Accent)
		f.Sprite(sprites.Coin, 0, goal.Square(t.tokenSize()*0.8), canvas.Look{})
	}
}
