package race

import (
	"math"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
)

// topSquare is the most points that a player can ever have.
func topSquare(rules engine.Rules) int { return max(rules.Start, 2*rules.Faces) }

// A track places points on the table.
type track interface {
	// draw shows the track, with the squares of a reach lit.
	draw(f *ui.Frame, lit reach)
	at(points int, seat engine.Seat) geom.Point
	// stand is where a seat's piece stands, given all seats' points, and how tall it is.
	stand(all []float64, seat engine.Seat) (foot geom.Point, size float64)
	drawPiece(f *ui.Frame, token engine.Seat, foot geom.Point, size, height float64)
	// mark rings a seat's square.
	mark(f *ui.Frame, points int, seat engine.Seat, colour pixels.Colour)
	// hops is how many hops a roll takes.
	hops(roll int) int
}

// newTrack is a road, or a number line where there are too many squares to draw.
func newTrack(rules engine.Rules, seats int, area geom.Rect) track {
	if r, fits := newRoad(rules, area); fits {
		return r
	}
	return newLine(rules, seats, area)
}

// between is the place of a piece that may be on its way from one square to the next.
func between(t track, points float64, seat engine.Seat) geom.Point {
	return t.at(int(points), seat).Towards(t.at(int(math.Ceil(points)), seat), points-math.Floor(points))
}
