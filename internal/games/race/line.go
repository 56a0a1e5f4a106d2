package race

import (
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

// A line is a number line with a lane for each seat.
type line struct {
	rules engine.Rules
	area  geom.Rect
	seats int
	lane  float64 // its height
}

const scaleHeight = 22

func newLine(rules engine.Rules, seats int, area geom.Rect) line {
	lane := geom.Clamp((area.H-scaleHeight)/float64(seats), 0, 64)
	return line{rules: rules, seats: seats, lane: lane, area: area.Within(area.W, lane*float64(seats)+scaleHeight)}
}

func (l line) at(points int, seat engine.Seat) geom.Point {
	rail := l.area.Inset(max(l.lane/2, 22), 0)
	share := float64(points-1) / float64(topSquare(l.rules)-1)
	return geom.Pt(rail.Right()-rail.W*share, l.area.Y+l.lane*(float64(seat)+0.5))
}

func (line) hops(int) int { return 1 }

func (l line) tokenSize() float64 { return geom.Clamp(l.lane*0.8, 14, 56) }

func (l line) stand(all []float64, seat engine.Seat) (foot geom.Point, size float64) {
	return between(l, all[seat], seat).Move(0, l.tokenSize()/2), l.tokenSize()
}

func (line) drawPiece(f *ui.Frame, token engine.Seat, foot geom.Point, size, height float64) {
	table.DrawToken(f, token, foot.Move(0, -size/2), size, height)
}

func (l line) mark(f *ui.Frame, points int, seat engine.Seat, colour pixels.Colour) {
	f.Mark(canvas.Disc, l.at(points, seat).Square(l.tokenSize()*0.5), colour, canvas.Look{})
}

// stretch is the part of a seat's lane that a run covers.
func (l line) stretch(r run, seat engine.Seat) geom.Rect {
	from, to, height := l.at(r.high, seat), l.at(r.low, seat), max(l.lane*0.36, 5)
	return from.Towards(to, 0.5).Box(to.X-from.X+height, height)
}

func (l line) draw(f *ui.Frame, lit reach) {
	l.drawScale(f)
	top := topSquare(l.rules)
	for seat := range engine.Seat(l.seats) {
		whole := l.stretch(run{1, top}, seat)
		f.Fill(whole.Move(1, 3), whole.H/2, pixels.Black.Alpha(0.4))
		f.Gradient(whole, whole.H/2, farStone.Colour(), farStone.Colour().Lit(0.75))
		if !picks(l.rules) {
			near := l.stretch(run{1, min(l.rules.Faces+1, top)}, seat)
			f.Fill(near, near.H/2, plainStone.Colour())
			f.Outline(near, near.H/2, 2, goldRing.Colour())
		}
		if seat == lit.seat {
			l.drawReach(f, lit)
		}
		f.Sprite(sprites.Coin, 0, l.at(1, seat).Square(l.tokenSize()*0.8), canvas.Look{})
	}
}

func (l line) drawReach(f *ui.Frame, lit reach) {
	if !lit.ahead.empty() {
		ahead := l.stretch(lit.ahead, lit.seat)
		f.Fill(ahead, ahead.H/2, aheadStone.Colour())
		f.Outline(ahead, ahead.H/2, 2, aheadRing.Colour())
	}
	if !lit.back.empty() {
		back := l.stretch(lit.back, lit.seat)
		f.Fill(back, back.H/2, backStone.Colour())
		for x := back.X + back.H/2; x <= back.Right()-back.H/2+0.01; x += 8 {
			f.Fill(geom.Pt(x, back.Centre().Y).Box(3, back.H), 0, backRing.Colour())
		}
	}
}

func (l line) drawScale(f *ui.Frame) {
	lanes := l.area
	scale := lanes.CutBottom(scaleHeight, 0)
	label := ui.Type{Size: ui.SmallestText, Weight: fonts.Medium, Align: ui.Centre}
	step := 1000
	for _, finer := range []int{500, 200, 100, 50, 20, 10, 5} {
		if l.at(1, 0).X-l.at(1+finer, 0).X >= 52 {
			step = finer
		}
	}
	for points := 0; points <= topSquare(l.rules); points += step {
		x := l.at(max(points, 1), 0).X
		f.Fill(geom.Rect{X: x - 0.5, Y: lanes.Y, W: 1, H: lanes.H}, 0, f.Theme.Text.Alpha(0.22))
		f.Text(geom.Pt(x, scale.Centre().Y).Box(40, 20), lang.Number(max(points, 1)), label)
	}
}
