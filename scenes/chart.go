package scenes

import (
	"fmt"
	"math"
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/swing"
	"lastone/internal/ui"
	"lastone/sprites"
)

// chart plots each seat's chance to win or tie through a dice game.
type chart struct {
	tracker *swing.Tracker
	lines   []chartPoint // nil when they must be worked out again
}

type chartPoint struct {
	rolls   int
	chances []float64
}

// points samples the ends of rounds, thinned so that a long game costs no more
// than a short one. The marked roll, if any, is sampled on both sides.
func (c *chart) points(match *engine.Match, shown, marked int) []chartPoint {
	const mostPoints = 40
	if c.lines != nil {
		return c.lines
	}
	if c.tracker == nil {
		tracker := swing.Track(match)
		c.tracker = &tracker
	}
	samples, stride := []int{shown}, len(match.Rules().Names)
	for shown/stride > mostPoints {
		stride *= 2
	}
	for rolls := 0; rolls < shown; rolls += stride {
		samples = append(samples, rolls)
	}
	if marked >= 0 {
		samples = append(samples, marked, marked+1)
	}
	slices.Sort(samples)
	for _, rolls := range slices.Compact(samples) {
		c.lines = append(c.lines, chartPoint{rolls, c.tracker.At(rolls)})
	}
	return c.lines
}

func (c *chart) latest(match *engine.Match, shown int) []float64 {
	points := c.points(match, shown, -1)
	return points[len(points)-1].chances
}

// draw plots the first shown rolls, and rings a marked one unless that is negative.
func (c *chart) draw(f *ui.Frame, r geom.Rect, match *engine.Match, shown, marked int) {
	points := c.points(match, shown, marked)
	label := ui.Type{Size: ui.SmallestText, Colour: f.Theme.Quiet}
	f.Panel(r)
	room := r.Inset(f.Pick(20, 14, 10), f.Pick(10, 6, 4))
	f.Text(room.CutTop(24, 10), "CHANCE TO WIN OR TIE", ui.Type{Size: ui.SmallestText, Weight: fonts.Medium, Colour: f.Theme.Quiet})
	axis, foot := room.CutLeft(38, 12), room.CutBottom(20, 8)
	room.CutRight(8, 0)
	f.Text(foot, "start", label)
	label.Align = ui.Right
	f.Text(foot, ui.Either(match.StateAt(shown).Over(), "end", "now"), label)

	highest := 0.5
	for _, point := range points {
		highest = max(highest, slices.Max(point.chances))
	}
	highest = min(highest*1.08, 1)
	for level := 0.0; level <= highest; level += ui.Either(room.H/highest > 100, 0.25, 0.5) {
		y := room.At(0, 1-level/highest).Y
		f.Fill(geom.Rect{X: room.X, Y: y, W: room.W, H: 1}, 0, f.Theme.Edge)
		f.Text(geom.Rect{X: axis.X, Y: y - 9, W: axis.W, H: 18}, fmt.Sprintf("%.0f%%", 100*level), label)
	}

	place := func(point chartPoint, seat int) geom.Point {
		return room.At(float64(point.rolls)/float64(max(shown, 1)), 1-point.chances[seat]/highest)
	}
	last := points[len(points)-1]
	var ring geom.Point
	for seat := range last.chances {
		for i, point := range points[1:] {
			colour, width := pixels.Seat(seat).Colour(), 2.6
			if point.rolls == marked+1 && match.Step(marked).Seat == engine.Seat(seat) {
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
		f.Sprite(sprites.Token, seat, end.Square(19), canvas.Look{})
	}
	if marked >= 0 {
		if marked+1 == shown {
			ring = ends[match.Step(marked).Seat]
		}
		f.Mark(canvas.Ring, ring.Square(30), f.Theme.Text, canvas.Look{})
	}
}
