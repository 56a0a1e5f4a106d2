// Package boardart paints the parts of a race board: its road, stones and pawns, and a tray for dice.
package boardart

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A Course is the middle line of a road that winds up from square 1, at the bottom right.
type Course struct {
	Squares, Columns int
	Goal             geom.Point // the place of square 1
	Pitch            geom.Point // from one column and one row to the next
	Bend             float64    // the radius of a corner
}

// Rows counts the straights.
func (c Course) Rows() int { return geom.Rows(c.Squares, c.Columns) }

// At is the place of a square. Those at the ends of a row lie on the corners.
func (c Course) At(square int) geom.Point {
	row, along := (square-1)/c.Columns, (square-1)%c.Columns
	inward, up, cut := float64(along)*c.Pitch.X, float64(row)*c.Pitch.Y, c.Bend*(1-math.Sqrt2/2)
	switch {
	case along == 0 && row > 0:
		inward, up = inward+cut, up-cut
	case along == c.Columns-1 && square < c.Squares:
		inward, up = inward-cut, up+cut
	}
	if row%2 == 1 {
		inward = c.span() - inward
	}
	return c.Goal.Move(-inward, -up)
}

func (c Course) span() float64 { return float64(c.Columns-1) * c.Pitch.X }

// Distance is how far a point is from the line.
func (c Course) Distance(p geom.Point) float64 {
	last, span := c.Rows()-1, c.span()
	along, up := c.Goal.X-p.X, c.Goal.Y-p.Y
	row := min(max(int(up/c.Pitch.Y+0.5), 0), last)
	up -= float64(row) * c.Pitch.Y
	if row%2 == 1 {
		along = span - along
	}
	corner := func(inward, up float64) float64 {
		wide := span + c.Pitch.Y
		p, half := geom.Pt(wide-inward, up-c.Pitch.Y/2), c.Pitch.Y/2
		// The inside of a bend is fully round, however tight its outside is.
		return max(pixels.Box(p, wide, half, c.Bend), -pixels.Box(p, wide, half, half), 0)
	}
	switch end := max(float64((c.Squares-1)%c.Columns)*c.Pitch.X, c.Bend); {
	case row == last && along > end:
		return geom.Pt(along-end, up).Len()
	case row < last && along > span/2:
		return corner(span-along, up)
	case row > 0:
		return corner(along, -up)
	case along < 0:
		return geom.Pt(along, up).Len()
	default:
		return math.Abs(up)
	}
}

// A Road is a raised, sandy way along a course, all in pixels.
type Road struct {
	Course Course
	Width  float64
	Size   image.Point
}

// Paint implements canvas.Picture. The straights are most of it, so one stretch is painted and mirrored along them.
func (r Road) Paint() *image.RGBA {
	colour, copied, stretch := r.colours(), r.straights(), max(int(r.Width), 1)
	copied.Min.X += stretch
	picture := pixels.Paint(r.Size.X, r.Size.Y, func(p geom.Point) pixels.Colour {
		if image.Pt(int(p.X), int(p.Y)).In(copied) {
			return pixels.Colour{}
		}
		return colour(p)
	})
	for y := copied.Min.Y; y < copied.Max.Y; y++ {
		pixels.GiveWayAt(y, copied.Dx())
		for x := copied.Min.X; x < copied.Max.X; x++ {
			picture.SetRGBA(x, y, picture.RGBAAt(x-2*((x-copied.Min.X)%stretch)-1, y))
		}
	}
	return picture
}

// straights is the part of the picture in which the road neither bends nor ends.
func (r Road) straights() image.Rectangle {
	c, top := r.Course, 0.0
	margin := max(c.Pitch.Y, r.Width)/2 + r.Width*0.1
	if c.Squares%c.Columns != 0 {
		top = c.Goal.Y - c.Pitch.Y*(float64(c.Rows())-1.5) + r.Width*0.2
	}
	return image.Rectangle{
		Min: image.Pt(int(c.Goal.X-c.span()+margin)+1, int(top)), Max: image.Pt(int(c.Goal.X-margin), r.Size.Y),
	}.Intersect(image.Rectangle{Max: r.Size})
}

func (r Road) colours() func(p geom.Point) pixels.Colour {
	const sand, worn, kerb, litKerb pixels.Hex = 0xd2a968, 0xe8c98f, 0x7a4a1e, 0xc08a45
	half, rim := r.Width/2, max(r.Width*0.06, 1.5)
	fall, grain := geom.Pt(r.Width*0.04, r.Width*0.11), 9/r.Width
	return func(p geom.Point) pixels.Colour {
		d := r.Course.Distance(p) - half
		if d > r.Width*0.2 {
			return pixels.Colour{}
		}
		if d < -rim*3 {
			return worn.To(sand, 1+d/half).Lit(0.975 + 0.05*pixels.Noise(p.X*grain, p.Y*grain))
		}
		behind := r.Course.Distance(p.Sub(fall)) - half
		lit := (behind - d) / fall.Len()
		ground := worn.To(sand, 1+d/half).Lit(0.975 + 0.05*pixels.Noise(p.X*grain, p.Y*grain) -
			(0.08+0.08*lit)*pixels.Smooth(-rim*3, -rim, d))
		road := ground.To(kerb.To(litKerb, 0.45+0.55*lit), pixels.Cover(-d-rim))
		shadow := pixels.Black.Alpha(0.45 * (1 - pixels.Smooth(-rim, rim*1.2, behind)))
		return shadow.Under(road.Alpha(pixels.Cover(d)))
	}
}
