package pixels

import (
	"image"
	"math"

	"lastone/internal/gfx/geom"
)

// A Shape is a signed distance, with a rectangle that holds all that is inside.
type Shape struct {
	Bounds   geom.Rect
	Distance func(p geom.Point) float64
}

// Rounded is a rectangle with round corners.
func Rounded(r geom.Rect, radius float64) Shape {
	centre, halfW, halfH := r.Centre(), r.W/2, r.H/2
	radius = min(radius, halfW, halfH)
	return Shape{r, func(p geom.Point) float64 { return Box(p.Sub(centre), halfW, halfH, radius) }}
}

// Circle is a disc.
func Circle(x, y, radius float64) Shape { return Rounded(geom.Pt(x, y).Square(2*radius), radius) }

// A Path is a chain of straight lines.
type Path []geom.Point

// Through is the path through points, each given as its X and then its Y.
func Through(coordinates ...float64) Path {
	path := make(Path, len(coordinates)/2)
	for i := range path {
		path[i] = geom.Pt(coordinates[2*i], coordinates[2*i+1])
	}
	return path
}

// Bend continues the path with a quadratic curve.
func (path Path) Bend(viaX, viaY, x, y float64) Path {
	const steps = 8
	from := path[len(path)-1]
	for i := range steps {
		path = append(path, geom.Curve(from, geom.Pt(viaX, viaY), geom.Pt(x, y), float64(i+1)/steps))
	}
	return path
}

func (path Path) bounds() geom.Rect {
	low, high := path[0], path[0]
	for _, p := range path {
		low, high = geom.Pt(min(low.X, p.X), min(low.Y, p.Y)), geom.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return geom.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// Filled is the inside of the path.
func (path Path) Filled() Shape {
	return Shape{path.bounds(), func(p geom.Point) float64 { return Polygon(p, path) }}
}

// Stroke is a line along the path, with round ends.
func (path Path) Stroke(width float64) Shape {
	return Shape{path.bounds(), func(p geom.Point) float64 {
		return math.Sqrt(nearestSquared(p, path[0], path[1:]))
	}}.Grown(width / 2)
}

// Grown is s with its edge moved outwards, which rounds its corners.
func (s Shape) Grown(by float64) Shape {
	return Shape{s.Bounds.Inset(-by, -by), func(p geom.Point) float64 { return s.Distance(p) - by }}
}

// Edge is a line along the edge of s.
func (s Shape) Edge(width float64) Shape {
	return Shape{s.Bounds, func(p geom.Point) float64 { return math.Abs(s.Distance(p)) }}.Grown(width / 2)
}

// With is all that is in either shape.
func (s Shape) With(other Shape) Shape {
	return Shape{union(s.Bounds, other.Bounds), func(p geom.Point) float64 {
		return lesser(s.Distance(p), other.Distance(p))
	}}
}

// Inside is what s shares with another shape.
func (s Shape) Inside(other Shape) Shape {
	return Shape{s.Bounds.Intersect(other.Bounds), func(p geom.Point) float64 {
		return greater(s.Distance(p), other.Distance(p))
	}}
}

// Without is s with another shape cut out.
func (s Shape) Without(other Shape) Shape {
	return Shape{s.Bounds, func(p geom.Point) float64 { return greater(s.Distance(p), -other.Distance(p)) }}
}

// Facing is s as it is for a side of 1, and its mirror image for -1.
func (s Shape) Facing(side float64) Shape {
	centre := s.Bounds.Centre()
	return Shape{geom.Pt(centre.X*side, centre.Y).Box(s.Bounds.W, s.Bounds.H), func(p geom.Point) float64 {
		return s.Distance(geom.Pt(p.X*side, p.Y))
	}}
}

func union(a, b geom.Rect) geom.Rect {
	return Path{a.At(0, 0), a.At(1, 1), b.At(0, 0), b.At(1, 1)}.bounds()
}

// An Ink gives the colour at a point, which is a depth inside its shape.
type Ink func(p geom.Point, depth float64) Colour

// A Layer is a shape in an ink.
type Layer struct {
	Shape
	Ink  Ink
	Blur float64 // how far its edge fades each way
	Halo float64 // how far it glows beyond its edge

	plainFrom float64 // if above 0, the depth beyond which its ink takes no notice of depth
}

// In colours s with an ink.
func (s Shape) In(ink Ink) Layer { return Layer{Shape: s, Ink: ink} }

// Flat gives s one colour.
func (s Shape) Flat(colour Colour) Layer {
	return Layer{Shape: s, Ink: func(geom.Point, float64) Colour { return colour }, plainFrom: math.SmallestNonzeroFloat64}
}

// Blurred returns l with a soft edge.
func (l Layer) Blurred(by float64) Layer {
	l.Blur = by
	return l
}

// Glowing returns l with a halo.
func (l Layer) Glowing(reach float64) Layer {
	l.Halo = reach
	return l
}

func (l Layer) reach() geom.Rect { return l.Bounds.Inset(-l.Blur-l.Halo, -l.Blur-l.Halo) }

// cover is the layer's opacity at a signed distance, with scale pixels to a unit.
func (l *Layer) cover(distance, scale float64) float64 {
	cover := Cover(distance * scale)
	if l.Blur*scale > 0.5 {
		cover = Smooth(l.Blur, -l.Blur, distance)
	}
	if distance < l.Halo && l.Halo > 0 {
		near := Unit(1 - distance/l.Halo)
		cover += (1 - cover) * 0.36 * near * near
	}
	return cover
}

// A Drawing is layers from the bottom up. Each costs only the pixels that it can reach.
type Drawing []Layer

// Bounds holds all that the drawing paints.
func (d Drawing) Bounds() geom.Rect {
	bounds := d[0].reach()
	for _, layer := range d[1:] {
		bounds = union(bounds, layer.reach())
	}
	return bounds
}

// Around is the pixels that hold r at a scale, with one to spare so that a turned edge stays soft.
func Around(r geom.Rect, scale float64) image.Rectangle {
	return image.Rect(int(math.Floor(r.X*scale)), int(math.Floor(r.Y*scale)),
		int(math.Ceil(r.Right()*scale)), int(math.Ceil(r.Bottom()*scale))).Inset(-1)
}

// Paint paints the pixels Around the drawing's bounds, with scale pixels to a unit.
func (d Drawing) Paint(scale float64) *image.RGBA {
	whole := Around(d.Bounds(), scale)
	boxes := make([]image.Rectangle, len(d))
	for i := range d {
		boxes[i] = Around(d[i].reach(), scale).Intersect(whole)
	}
	return PaintRows(whole.Dx(), whole.Dy(), func(y int, row []Colour) {
		for i, box := range boxes {
			if top := whole.Min.Y + y; top >= box.Min.Y && top < box.Max.Y {
				d[i].paintRow(row[box.Min.X-whole.Min.X:box.Max.X-whole.Min.X], image.Pt(box.Min.X, top), scale)
			}
		}
	})
}

// paintRow lays the layer over a row that starts at a pixel. A distance also tells how many of the next pixels are
// surely outside or deep inside, and for those it is not worked out.
func (l *Layer) paintRow(row []Colour, start image.Point, scale float64) {
	unit := 1 / scale
	edge, y := l.Blur+l.Halo+unit, (float64(start.Y)+0.5)*unit
	solid := max(l.Blur+unit, l.plainFrom)
	at := func(x int) geom.Point { return geom.Pt((float64(start.X+x)+0.5)*unit, y) }
	for x := 0; x < len(row); x++ {
		distance := l.Distance(at(x))
		switch {
		case distance > edge:
			x += int((distance - edge) * scale)
		case l.plainFrom > 0 && -distance > solid:
			last := min(x+int((-distance-solid)*scale/2), len(row)-1) // half, since a cog overstates its depth
			for ; x <= last; x++ {
				row[x] = row[x].Under(l.Ink(at(x), solid))
			}
			x = last
		default:
			row[x] = row[x].Under(l.Ink(at(x), -distance).Alpha(l.cover(distance, scale)))
		}
	}
}

// A Material is the colours of a solid thing, from its lit side to its shaded one.
type Material struct{ Light, Middle, Dark Hex }

// Of makes s a solid of the material, lit from the upper left, with a rim.
func (m Material) Of(s Shape) Layer {
	light, middle, dark, white := m.Light.Colour(), m.Middle.Colour(), m.Dark.Colour(), White.Colour()
	box := s.Bounds
	perW, perH, perBevel := 1/box.W, 1/box.H, 1/geom.Clamp(min(box.W, box.H)/9, 2, 8)
	return Layer{Shape: s, plainFrom: 1 / perBevel, Ink: func(p geom.Point, depth float64) Colour {
		u, v := (p.X-box.X)*perW, (p.Y-box.Y)*perH
		far := geom.Pt(u-0.28, v-0.18).Len()
		colour := light.To(middle, far/0.42).To(dark, (far-0.45)/0.62)
		if edge := 1 - depth*perBevel; edge > 0 {
			lit := 1 - 0.8*u - 1.2*v
			colour = colour.To(dark.Lit(0.8), edge*edge*(0.5-0.4*lit))
			colour = colour.To(white, Unit(1-4*math.Abs(edge-0.62))*(0.2+0.4*Unit(lit)))
		}
		return colour
	}}
}
