package race

import (
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/sprites"
)

// A chart plots each seat's chance to win or tie through a game, and may ring one roll.
type chart struct {
	history table.History
	points  []chartPoint
	marked  int
}

type chartPoint struct {
	rolls   int
	chances []float64
}

const unmarked = -1

// newChart samples the ends of rounds, thinned so that a long game costs no more
// than a short one. The marked roll, if any, is sampled on both sides.
func newChart(odds *forecast, shown, marked int) chart {
	const mostPoints = 40
	samples, stride := []int{shown}, len(odds.history.StateAt(0).Players)
	for shown/stride > mostPoints {
		stride *= 2
	}
	for rolls := 0; rolls < shown; rolls += stride {
		samples = append(samples, rolls)
	}
	if marked != unmarked {
		samples = append(samples, marked, marked+1)
	}
	slices.Sort(samples)
	c := chart{history: odds.history, marked: marked}
	for _, rolls := range slices.Compact(samples) {
		c.points = append(c.points, chartPoint{rolls, odds.at(rolls)})
	}
	return c
}

func (c chart) latest() []float64 { return c.points[len(c.points)-1].chances }

func (c chart) draw(f *ui.Frame, r geom.Rect, tokens table.Tokens) {
	points, history, shown, marked := c.points, c.history, c.points[len(c.points)-1].rolls, c.marked
	label := ui.Type{Size: ui.SmallestText, Colour: f.Theme.Quiet}
	f.Panel(r)
	room := r.Inset(f.Pick(20, 14, 10), f.Pick(10, 6, 4))
	title, titleType := lang.T("dice.chart"), ui.Type{Size: ui.SmallestText, Weight: fonts.Medium, Colour: f.Theme.Quiet}
	f.Label(room.CutTop(f.LabelHeight(title, titleType, room.W, 24), 10), title, titleType)
	axis, foot := room.CutLeft(f.Width(lang.Percent(1), label)+1, 12), room.CutBottom(20, 8)
	room.CutRight(8, 0)
	f.Text(foot, lang.T("dice.chart-start"), label)
	label.Align = ui.Right
	f.Text(foot, lang.T("dice.chart-end"), label)

	highest := 0.5
	for _, point := range points {
		highest = max(highest, slices.Max(point.chances))
	}
	highest = min(highest*1.08, 1)
	stride := 0.5
	if room.H/highest > 100 {
		stride = 0.25
	}
	for level := 0.0; level <= highest; level += stride {
		y := room.At(0, 1-level/highest).Y
		f.Fill(geom.Rect{X: room.X, Y: y, W: room.W, H: 1}, 0, f.Theme.Edge)
		f.Text(geom.Rect{X: axis.X, Y: y - 9, W: axis.W, H: 18}, lang.Percent(level), label)
	}

	place := func(point chartPoint, seat int) geom.Point {
		return room.At(float64(point.rolls)/float64(max(shown, 1)), 1-point.chances[seat]/highest)
	}
	last := points[len(points)-1]
	var ring geom.Point
	for seat := range last.chances {
		for i, point := range points[1:] {
			colour, width := tokens.Colour(engine.Seat(seat)).Colour(), 2.6
			if point.rolls == marked+1 && history.Step(marked).Seat == engine.Seat(seat) {
				width = 5
				ring = place(point, seat)
			}
			f.Line(place(points[i], seat), place(point, seat), width, colour)
		}
	}
	// Tokens with the same chance step aside, so that each line's shape can be seen.
	var ends []geom.Point
	for seat := range last.chances {
		end := place(last, seat)
		for slices.ContainsFunc(ends, func(other geom.Point) bool { return other.Sub(end).Len() < 12 }) {
			end.X += math.Copysign(15, room.Centre().X-place(last, seat).X)
		}
		ends = append(ends, end)
		f.Sprite(sprites.Token, int(tokens.Of(engine.Seat(seat))), end.Square(19), canvas.Look{})
	}
	if marked != unmarked {
		if marked+1 == shown {
			ring = ends[history.Step(marked).Seat]
		}
		f.Mark(canvas.Ring, ring.Square(30), f.Theme.Text, canvas.Look{})
	}
}
