package canvas

import (
	"math"

	"lastone/internal/gfx/geom"
)

// A mirror takes a layout's X to the screen's. So one layout serves languages that read from either side.
type mirror struct {
	turned bool
	shift  float64 // in whole pixels, so that what was sharp stays so
}

func (m mirror) pixel(x float64) float64 {
	if m.turned {
		return m.shift - x
	}
	return m.shift + x
}

// Mirrored reports whether what is drawn is turned from left to right.
func (c *Canvas) Mirrored() bool { return c.mirror.turned }

// Turn swaps the left and right of r for all that is drawn next. A second Turn of the same r undoes it.
func (c *Canvas) Turn(r geom.Rect) {
	c.mirror = mirror{!c.mirror.turned, c.mirror.pixel(math.Round((r.X + r.Right()) * c.scale))}
}

// Placed is where a part of the layout is seen on the screen, in units.
func (c *Canvas) Placed(r geom.Rect) geom.Rect {
	if c.mirror.turned {
		r.X = c.mirror.shift/c.scale - r.Right()
	} else if c.mirror.shift != 0 {
		r.X += c.mirror.shift / c.scale
	}
	return r
}

// reflect moves a shape to its place on the screen. One that must still be read keeps its own left and right.
func (m mirror) reflect(s *shape) {
	s.origin.X = m.pixel(s.origin.X)
	switch {
	case !m.turned:
	case s.form != quad || s.legible:
		s.origin.X -= s.right.X + s.down.X
	default:
		s.right.X, s.down.X = -s.right.X, -s.down.X
	}
}
