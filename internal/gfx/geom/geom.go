// Package geom has the points and rectangles of layout.
package geom

import "math"

// A Point is a position or an offset. Y grows downwards.
type Point struct{ X, Y float64 }

// Pt makes a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar is the offset of a length at an angle, clockwise from the right.
func Polar(length, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{length * cos, length * sin}
}

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul scales p.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Move returns p moved by x and y.
func (p Point) Move(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Dot is the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Len is the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Angle is the inverse of Polar.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Towards returns the point that is the share t of the way to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Box is the rectangle of a size with p at its centre.
func (p Point) Box(w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Square is the square of a size with p at its centre.
func (p Point) Square(size float64) Rect { return p.Box(size, size) }

// A Rect is a top left corner and a size.
type Rect struct{ X, Y, W, H float64 }

// Right is the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At is the point at the shares u of the width and v of the height.
func (r Rect) At(u, v float64) Point { return Point{r.X + u*r.W, r.Y + v*r.H} }

// Centre is the middle of r.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether p is inside r.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Move returns r moved by x and y.
func (r Rect) Move(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Inset shrinks r by x on the left and right, and by y above and below.
func (r Rect) Inset(x, y float64) Rect { return r.Centre().Box(max(r.W-2*x, 0), max(r.H-2*y, 0)) }

// Within is the largest rectangle in the middle of r that is no larger than w by h.
func (r Rect) Within(w, h float64) Rect { return r.Centre().Box(min(r.W, w), min(r.H, h)) }

// Intersect returns what r and s share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.Right(), s.Right())-x, 0), max(min(r.Bottom(), s.Bottom())-y, 0)}
}

// CutTop takes a strip off the top of r, and then a gap.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, min(h, r.H)}
	r.Y, r.H = r.Y+min(h+gap, r.H), max(r.H-h-gap, 0)
	return strip
}

// CutBottom takes a strip off the bottom of r, and then a gap.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - min(h, r.H), r.W, min(h, r.H)}
	r.H = max(r.H-h-gap, 0)
	return strip
}

// CutLeft takes a strip off the left of r, and then a gap.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, min(w, r.W), r.H}
	r.X, r.W = r.X+min(w+gap, r.W), max(r.W-w-gap, 0)
	return strip
}

// CutRight takes a strip off the right of r, and then a gap.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - min(w, r.W), r.Y, min(w, r.W), r.H}
	r.W = max(r.W-w-gap, 0)
	return strip
}

// Cell is cell i of r divided into a grid, counted along the rows.
func (r Rect) Cell(i, columns, rows int, gap float64) Rect {
	columns, rows = max(columns, 1), max(rows, 1)
	w, h := (r.W+gap)/float64(columns), (r.H+gap)/float64(rows)
	return Rect{r.X + w*float64(i%columns), r.Y + h*float64(i/columns), w - gap, h - gap}
}

// Rows is how many rows n cells fill. Where there is no room for a column, there is one all the same.
func Rows(n, columns int) int {
	columns = max(columns, 1)
	return (n + columns - 1) / columns
}

// Clamp keeps x from low to high.
func Clamp(x, low, high float64) float64 { return max(min(x, high), low) }

// Curve is the point at the share t of a quadratic curve.
func Curve(from, via, to Point, t float64) Point {
	return from.Towards(via, t).Towards(via.Towards(to, t), t)
}
