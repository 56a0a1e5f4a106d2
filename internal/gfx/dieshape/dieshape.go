// Package dieshape knows the shapes of dice and how they lie.
package dieshape

import (
	"cmp"
	"image"
	"math"
	"slices"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
)

// A Die is a convex solid that fits the unit ball.
type Die struct {
	Faces []Face
	sides int     // the highest roll
	tilt  float64 // how far a resting face leans, to show its neighbours
}

// A Face is one flat side, with axes along which its number is upright.
type Face struct {
	Centre, Normal Vec
	Right, Down    Vec
	Outline        Outline
}

// An Outline is a face's corners in its own axes.
type Outline struct {
	corners [5]geom.Point
	count   int
}

// New returns the true shape for 4, 6, 8, 10, 12 or 20 sides, and a ball of 26 faces for any other die.
func New(sides int) Die {
	faces := hull(corners(sides))
	// Squares first, so that a ball rests on one.
	slices.SortStableFunc(faces, func(a, b Face) int { return b.Outline.count - a.Outline.count })
	// Opposite faces add up to one more than the sides, as on a real die.
	for i := 0; i < len(faces)/2 && len(faces) != ballFaces; i++ {
		if j := slices.IndexFunc(faces, func(f Face) bool { return f.Normal.dot(faces[i].Normal) < -0.999 }); j > i {
			faces[j], faces[sides-1-i] = faces[sides-1-i], faces[j]
		}
	}
	nearest := -1.0
	for _, face := range faces[1:] {
		nearest = max(nearest, face.Normal.dot(faces[0].Normal))
	}
	die := Die{Faces: faces, sides: sides, tilt: 0.11}
	if nearest < 0.01 { // seen square on, a d4 or a d6 would be a flat shape
		die.tilt = 0.29 * math.Acos(nearest)
	} else if sides == 10 { // and a d10 would hide its lower half
		die.tilt = -0.2
	}
	return die
}

func corners(sides int) []Vec {
	const phi = math.Phi
	switch sides {
	case 4:
		return []Vec{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}
	case 6:
		return symmetric(Vec{1, 1, 1})
	case 8:
		return symmetric(Vec{1, 0, 0})
	case 10:
		// The zigzag's height is what makes each kite flat.
		cos := math.Cos(math.Pi / 5)
		points := []Vec{{0, 0, 1}, {0, 0, -1}}
		for i := range 10 {
			around := geom.Polar(1, float64(i)*math.Pi/5)
			points = append(points, Vec{around.X, around.Y, (1 - cos) / (1 + cos) * float64(1-i%2*2)})
		}
		return points
	case 12:
		return append(symmetric(Vec{1, 1, 1}), symmetric(Vec{0, 1 / phi, phi})...)
	case 20:
		return symmetric(Vec{0, 1, phi})
	default:
		return symmetric(Vec{1, 1, 1 + math.Sqrt2})
	}
}

// symmetric returns a point with its signs changed and its axes cycled in every way.
func symmetric(p Vec) []Vec {
	var points []Vec
	for range 3 {
		p = Vec{p.Y, p.Z, p.X}
		for signs := range 8 {
			q := Vec{p.X * float64(1-signs&1*2), p.Y * float64(1-signs&2), p.Z * float64(1-signs&4/2)}
			if !slices.Contains(points, q) {
				points = append(points, q)
			}
		}
	}
	return points
}

// hull finds the faces as the planes through three points that have no point beyond them.
func hull(points []Vec) []Face {
	const tolerance = 1e-6
	radius := slices.MaxFunc(points, func(a, b Vec) int { return cmp.Compare(a.length(), b.length()) }).length()
	for i := range points {
		points[i] = points[i].mul(1 / radius)
	}
	var faces []Face
	for i, a := range points {
		for j, b := range points[:i] {
			for _, c := range points[:j] {
				normal := b.sub(a).cross(c.sub(a)).unit()
				normal = normal.mul(math.Copysign(1, normal.dot(a)))
				height := normal.dot(a)
				if slices.ContainsFunc(points, func(p Vec) bool { return p.dot(normal) > height+tolerance }) ||
					slices.ContainsFunc(faces, func(f Face) bool { return f.Normal.dot(normal) > 1-tolerance }) {
					continue
				}
				below := func(p Vec) bool { return p.dot(normal) < height-tolerance }
				faces = append(faces, newFace(normal, slices.DeleteFunc(slices.Clone(points), below)))
			}
		}
	}
	return faces
}

func newFace(normal Vec, corners []Vec) Face {
	var centre Vec
	for _, corner := range corners {
		centre = centre.add(corner.mul(1 / float64(len(corners))))
	}
	reach := func(a, b Vec) int { return cmp.Compare(a.sub(centre).length(), b.sub(centre).length()) }
	// A number stands under the farthest corner, but square to the edges of a square.
	far, near := slices.MaxFunc(corners, reach).sub(centre), slices.MinFunc(corners, reach).sub(centre)
	down := far.unit().mul(-1)
	if len(corners) == 4 && far.length()-near.length() < 1e-6 {
		down = turn(normal, math.Pi/4).Apply(down)
	}
	face := Face{Centre: centre, Normal: normal, Down: down, Right: down.cross(normal),
		Outline: Outline{count: len(corners)}}
	for i, corner := range corners {
		// Rounding makes equal faces equal values, so that they share one picture.
		flat := func(axis Vec) float64 { return math.Round(corner.sub(centre).dot(axis)*1e4) / 1e4 }
		face.Outline.corners[i] = geom.Pt(flat(face.Right), flat(face.Down))
	}
	byAngle := func(a, b geom.Point) int { return cmp.Compare(a.Angle(), b.Angle()) }
	slices.SortFunc(face.Outline.corners[:len(corners)], byAngle)
	return face
}

const ballFaces = 26

func (d Die) isBall() bool { return len(d.Faces) == ballFaces }

// Number is what a face shows while the die is rolling to a roll, or 0 for a blank one.
func (d Die) Number(face, roll int) int {
	switch {
	case !d.isBall():
		return face + 1
	case face == 0:
		return roll
	case d.Faces[face].Outline.count == 3:
		return 0
	default:
		return 1 + int(pixels.Hash(face, d.sides)*float64(d.sides))
	}
}

// Rest is the pose in which a roll faces the player, upright.
func (d Die) Rest(roll int) Pose {
	face := d.Faces[0]
	if !d.isBall() {
		face = d.Faces[roll-1]
	}
	facing := turn(Vec{X: 1}, math.Acos(geom.Clamp(face.Normal.Z, -1, 1)))
	if axis := face.Normal.cross(Vec{Z: 1}); axis.length() > 1e-6 {
		facing = turn(axis, math.Acos(face.Normal.Z))
	}
	down := facing.Apply(face.Down)
	return facing.then(turn(Vec{Z: 1}, math.Atan2(down.X, down.Y)+0.08)).then(turn(Vec{-0.8, -0.6, 0}, d.tilt))
}

// Light is how brightly a side that faces this way is lit, from 0 to 1.
func Light(normal Vec) float64 { return pixels.Unit(0.34 + 0.72*normal.dot(Vec{-0.44, -0.5, 0.75})) }

// Corners lists the corners in order round the face.
func (o Outline) Corners() []geom.Point { return o.corners[:o.count] }

// Reach is the distance from a face's centre to its farthest corner.
func (o Outline) Reach() float64 {
	reach := 0.0
	for _, corner := range o.corners {
		reach = max(reach, corner.Len())
	}
	return reach
}

// Room is the distance from a face's centre to its nearest edge.
func (o Outline) Room() float64 { return -pixels.Polygon(geom.Point{}, o.Corners()) }

// Edge is the colour where two faces of a die meet.
func Edge(body pixels.Hex) pixels.Colour { return body.To(pixels.White, 0.62) }

// A FacePicture is a blank face, with its centre in the middle of a square picture.
type FacePicture struct {
	Outline Outline
	Radius  int // of the die, in pixels
	Body    pixels.Hex
}

// Size is the picture's side in pixels.
func (f FacePicture) Size() int { return 2*int(f.Outline.Reach()*float64(f.Radius)) + 6 }

// Paint returns the face in full light. Its edges are worn pale, and reach a
// little past the outline so that no seam shows between neighbours.
func (f FacePicture) Paint() *image.RGBA {
	body, lit, edge := f.Body.Colour(), f.Body.To(pixels.White, 0.18).Lit(1.1), Edge(f.Body)
	size, radius, reach, corners := f.Size(), float64(f.Radius), f.Outline.Reach(), f.Outline.Corners()
	return pixels.Paint(size, size, func(p geom.Point) pixels.Colour {
		p = p.Move(-float64(size)/2, -float64(size)/2).Mul(1 / radius)
		d := pixels.Polygon(p, corners)
		c := lit.To(body, 0.55+0.45*(p.X+p.Y)/reach)
		c = c.To(edge, 0.25*pixels.Smooth(-0.07, 0, d)+0.75*pixels.Cover((-d-0.01)*radius))
		return c.Alpha(pixels.Cover(d*radius - 0.5))
	})
}

// Lean is how far the resting face's normal falls short of pointing at the player.
func (d Die) Lean() float64 { return 1 - math.Cos(d.tilt) }
