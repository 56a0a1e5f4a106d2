// Package scenery lays out and paints the Journey's islands.
package scenery

import (
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// Stops is how many places a road joins. The last is at the host's feet.
const Stops = 7

// A Plan says where things stand on an island, from the top left corner of its picture.
type Plan struct {
	Stops        [Stops]geom.Point
	Disc         float64   // the width of a stop
	Host, Bubble geom.Rect // the robot, and the room for its words

	land  geom.Rect
	start geom.Point // where the road begins
}

// Lay plans an island of a size. Its road runs along a wide one, and winds up any other.
func Lay(w, h float64) Plan {
	whole := geom.Rect{W: w, H: h}
	var p Plan
	var road pixels.Path // in shares of the size
	var tall, shore float64
	switch {
	case w >= 560 && w > 1.6*h:
		road = pixels.Through(0.045, 0.55, 0.115, 0.63, 0.24, 0.44, 0.365, 0.64, 0.49, 0.43, 0.615, 0.64, 0.735, 0.5,
			0.865, 0.58)
		p.Disc, tall, shore = min(h*0.18, w/14), min(h*0.58, w*0.19), 0.19
		p.Bubble = geom.Rect{X: w * 0.42, Y: h * 0.02, W: w*0.445 - tall*0.38, H: max(h*0.22, 42)}
	case h > 1.1*w:
		road = pixels.Through(0.11, 0.71, 0.27, 0.78, 0.54, 0.8, 0.78, 0.67, 0.5, 0.575, 0.22, 0.51, 0.42, 0.37, 0.73, 0.3)
		p.Disc, tall, shore = min(h*0.105, w*0.16), min(h*0.28, w*0.42), 0.13
		p.Bubble = geom.Rect{X: 12, Y: h * 0.01, W: w*0.73 - tall*0.38 - 16, H: h * 0.17}
	default:
		road = pixels.Through(0.1, 0.65, 0.22, 0.72, 0.49, 0.75, 0.74, 0.73, 0.85, 0.47, 0.62, 0.42, 0.37, 0.48, 0.16, 0.39)
		p.Disc, tall, shore = min(h*0.13, w*0.11), min(h*0.38, w*0.3), 0.15
		left := w*0.16 + tall*0.42 + 8
		p.Bubble = geom.Rect{X: left, W: w - left - 12, H: max(h*0.17, 42)}
	}
	p.Disc, p.start = math.Round(max(p.Disc, 44)), whole.At(road[0].X, road[0].Y)
	for i, share := range road[1:] {
		p.Stops[i] = whole.At(share.X, share.Y)
	}
	p.Host = p.Stops[Stops-1].Move(0, -tall*0.46).Box(tall*0.76, tall)
	p.land = geom.Rect{X: p.Disc * 0.3, Y: h * shore, W: w - p.Disc*0.6, H: h*(1-shore) - p.Disc*0.48}
	return p
}

// Road is the point at a place on the road, where the stops are at 0, 1, 2 and so on, and the start is at -1.
func (p *Plan) Road(place float64) geom.Point {
	at := func(i int) geom.Point {
		if i < 0 {
			return p.start
		}
		return p.Stops[min(i, Stops-1)]
	}
	i := int(math.Floor(place))
	from, to, t := at(i), at(i+1), place-float64(i)
	out, in := from.Add(to.Sub(at(i-1)).Mul(0.22)), to.Sub(at(i+2).Sub(from).Mul(0.22))
	return geom.Curve(from, out, in, t).Towards(geom.Curve(out, in, to, t), t)
}

// kept lists the room that scenery must leave free.
func (p *Plan) kept() []geom.Rect {
	kept := []geom.Rect{p.Host, p.Bubble}
	for _, stop := range p.Stops {
		kept = append(kept, stop.Move(0, -p.Disc*0.08).Box(p.Disc*1.3, p.Disc*2.1))
	}
	for place := -1.0; place < Stops-1; place += 0.1 {
		kept = append(kept, p.Road(place).Square(p.Disc*0.42))
	}
	return kept
}
