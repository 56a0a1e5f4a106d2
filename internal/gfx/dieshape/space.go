package dieshape

import "math"

// A Vec is a point in space: X to the right, Y down, Z towards the player.
type Vec struct{ X, Y, Z float64 }

func (a Vec) add(b Vec) Vec     { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a Vec) sub(b Vec) Vec     { return a.add(b.mul(-1)) }
func (a Vec) mul(k float64) Vec { return Vec{a.X * k, a.Y * k, a.Z * k} }
func (a Vec) dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func (a Vec) length() float64   { return math.Sqrt(a.dot(a)) }
func (a Vec) unit() Vec         { return a.mul(1 / a.length()) }
func (a Vec) cross(b Vec) Vec {
	return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// A Pose is a rotation, held as a unit quaternion.
type Pose struct {
	w float64
	v Vec
}

func turn(axis Vec, angle float64) Pose {
	sin, cos := math.Sincos(angle / 2)
	return Pose{cos, axis.unit().mul(sin)}
}

// then returns the rotation p followed by q.
func (p Pose) then(q Pose) Pose {
	return Pose{q.w*p.w - q.v.dot(p.v), p.v.mul(q.w).add(q.v.mul(p.w)).add(q.v.cross(p.v))}
}

// Apply rotates a point.
func (p Pose) Apply(a Vec) Vec {
	t := p.v.cross(a).mul(2)
	return a.add(t.mul(p.w)).add(p.v.cross(t))
}

func (p Pose) towards(q Pose, t float64) Pose {
	from := 1 - t
	if p.w*q.w+p.v.dot(q.v) < 0 { // the shorter way round
		from = -from
	}
	w, v := p.w*from+q.w*t, p.v.mul(from).add(q.v.mul(t))
	length := math.Sqrt(w*w + v.dot(v))
	return Pose{w / length, v.mul(1 / length)}
}

// Tumble is the pose at the share t of a throw from one pose to another. The
// spin is in whole turns, so it begins and ends exactly on them. way varies the throw.
func Tumble(from, to Pose, t, way float64) Pose {
	left := 2 * math.Pi * (1 - t)
	return from.towards(to, t).
		then(turn(Vec{math.Cos(way), math.Sin(way), 0.6}, left)).
		then(turn(Vec{1, -0.7, 0.2}, left))
}
