// Package pixels paints pictures one pixel at a time, from colours and distances to shapes.
package pixels

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
)

// A Colour has its alpha multiplied in. The zero value is transparent.
type Colour struct{ R, G, B, A float32 }

// Hex is an opaque colour written as 0xrrggbb.
type Hex uint32

// White and Black, for masks and shadows.
const (
	White Hex = 0xffffff
	Black Hex = 0x000000
)

// Colour returns h, opaque.
func (h Hex) Colour() Colour {
	return Colour{float32(h>>16&255) / 255, float32(h>>8&255) / 255, float32(h&255) / 255, 1}
}

// Alpha returns h with an opacity.
func (h Hex) Alpha(a float64) Colour { return h.Colour().Alpha(a) }

// To returns the colour that is the share t of the way to another.
func (h Hex) To(other Hex, t float64) Colour { return h.Colour().To(other.Colour(), t) }

// Unit keeps x from 0 to 1. Comparisons, unlike min and max, are cheap in WebAssembly.
func Unit(x float64) float64 {
	if x > 1 {
		return 1
	} else if x > 0 {
		return x
	}
	return 0
}

func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 { return -lesser(-a, -b) }

// Alpha returns c with its opacity multiplied by a.
func (c Colour) Alpha(a float64) Colour {
	k := float32(Unit(a))
	return Colour{c.R * k, c.G * k, c.B * k, c.A * k}
}

// To returns the colour that is the share t of the way to another.
func (c Colour) To(other Colour, t float64) Colour {
	k := float32(Unit(t))
	return Colour{c.R + (other.R-c.R)*k, c.G + (other.G-c.G)*k, c.B + (other.B-c.B)*k, c.A + (other.A-c.A)*k}
}

// Lit returns c with its light multiplied by k.
func (c Colour) Lit(k float64) Colour {
	return Colour{c.R * float32(k), c.G * float32(k), c.B * float32(k), c.A}
}

// Under returns c with top laid over it.
func (c Colour) Under(top Colour) Colour {
	k := 1 - top.A
	return Colour{c.R*k + top.R, c.G*k + top.G, c.B*k + top.B, c.A*k + top.A}
}

// RGBA implements color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) {
	word := func(x float32) uint32 { return uint32(Unit(float64(x)) * 0xffff) }
	return word(c.R), word(c.G), word(c.B), word(c.A)
}

// Paint fills a picture with the colour at the centre of each pixel.
func Paint(w, h int, colour func(p geom.Point) Colour) *image.RGBA {
	return PaintRows(w, h, func(y int, row []Colour) {
		for x := range row {
			row[x] = colour(geom.Pt(float64(x)+0.5, float64(y)+0.5))
		}
	})
}

// PaintRows is Paint for a large picture, whose painter saves work by filling a transparent row at a time.
func PaintRows(w, h int, fill func(y int, row []Colour)) *image.RGBA {
	picture, row := image.NewRGBA(image.Rect(0, 0, w, h)), make([]Colour, w)
	for y := range h {
		GiveWayAt(y, w)
		clear(row)
		fill(y, row)
		store(picture.Pix[y*picture.Stride:], row)
	}
	return picture
}

// store writes colours as bytes over transparent pixels. No channel comes out above its alpha.
func store(pix []uint8, colours []Colour) {
	level := func(channel float32) int64 { return int64(channel*255 + 0.5) }
	for x := range colours {
		c := &colours[x]
		if c.A <= 0 {
			continue
		}
		r, g, b, a := level(c.R), level(c.G), level(c.B), level(c.A)
		if r|g|b|(a-r)|(a-g)|(a-b)|(255-a) < 0 { // one test for all seven limits
			a = min(a, 255)
			r, g, b = max(min(r, a), 0), max(min(g, a), 0), max(min(b, a), 0)
		}
		pixel := (*[4]uint8)(pix[4*x:])
		pixel[0], pixel[1], pixel[2], pixel[3] = uint8(r), uint8(g), uint8(b), uint8(a)
	}
}

// PaintRound is Paint with both axes running from -1 to 1. cover turns a signed
// distance in those units into the share of the pixel that is inside.
func PaintRound(w, h int, colour func(p geom.Point, cover func(distance float64) float64) Colour) *image.RGBA {
	half := float64(min(w, h)) / 2
	cover := func(distance float64) float64 { return Cover(distance * half) }
	// Half a pixel of margin keeps the edge soft when the picture is turned.
	kx, ky := 2/max(float64(w)-1, 1), 2/max(float64(h)-1, 1)
	return Paint(w, h, func(p geom.Point) Colour {
		return colour(geom.Pt((p.X-float64(w)/2)*kx, (p.Y-float64(h)/2)*ky), cover)
	})
}

// Cover is the share of a pixel that is inside a shape, from its signed distance in pixels.
func Cover(distance float64) float64 { return Unit(0.5 - distance) }

// Smooth rises gently from 0 to 1 as x goes from one value to another.
func Smooth(from, to, x float64) float64 {
	t := Unit((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Box is the signed distance to a rounded box with its centre at the origin.
func Box(p geom.Point, halfW, halfH, radius float64) float64 {
	x, y := math.Abs(p.X)-halfW+radius, math.Abs(p.Y)-halfH+radius
	switch {
	case x > 0 && y > 0:
		return math.Sqrt(x*x+y*y) - radius
	case x > y:
		return x - radius
	default:
		return y - radius
	}
}

// Segment is the distance to the line from a to b.
func Segment(p, a, b geom.Point) float64 { return math.Sqrt(nearestSquared(p, a, []geom.Point{b})) }

// nearestSquared is the square of the distance to the lines that lead from a through some points.
func nearestSquared(p, a geom.Point, points []geom.Point) float64 {
	nearest := math.MaxFloat64
	x, y := p.X-a.X, p.Y-a.Y
	for i := range points {
		nextX, nextY := p.X-points[i].X, p.Y-points[i].Y
		alongX, alongY := x-nextX, y-nextY
		squared := nextX*nextX + nextY*nextY
		if reach, length := x*alongX+y*alongY, alongX*alongX+alongY*alongY; reach <= 0 {
			squared = x*x + y*y
		} else if reach < length {
			across := x*alongY - y*alongX
			squared = across * across / length
		}
		if squared < nearest {
			nearest = squared
		}
		x, y = nextX, nextY
	}
	return nearest
}

// Polygon is the signed distance to a polygon.
func Polygon(p geom.Point, corners []geom.Point) float64 {
	a := corners[len(corners)-1]
	distance := math.Sqrt(nearestSquared(p, a, corners))
	for _, b := range corners {
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(b.X-a.X)*(p.Y-a.Y)/(b.Y-a.Y) {
			distance = -distance
		}
		a = b
	}
	return distance
}

// Star returns the corners of a star with a point at the top.
func Star(points int, outer, inner float64) []geom.Point {
	corners := make([]geom.Point, 2*points)
	for i := range corners {
		corners[i] = geom.Polar([2]float64{outer, inner}[i%2], math.Pi*(float64(i)/float64(points)-0.5))
	}
	return corners
}

// Hash gives a fixed number from 0 to 1 for each pair. Art and particles use it
// instead of the game's chance.
func Hash(a, b int) float64 {
	x := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 ^ 0x68bc21eb
	x = (x ^ x>>15) * 0x2c1b3c6d
	x = (x ^ x>>12) * 0x297a2d39
	return float64(x^x>>15) / (1 << 32)
}

// Noise varies smoothly from 0 to 1, with features one unit across.
func Noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i, j, u := int(left), int(top), Smooth(0, 1, x-left)
	above := Hash(i, j) + (Hash(i+1, j)-Hash(i, j))*u
	below := Hash(i, j+1) + (Hash(i+1, j+1)-Hash(i, j+1))*u
	return above + (below-above)*Smooth(0, 1, y-top)
}

// Seat is the colour of a seat, which its token and its line on a chart share.
func Seat(seat int) Hex { return [...]Hex{0x56b4e9, 0xf5a623, 0xe890c0, 0x5fd3a6, 0xf0e442}[seat%5] }
