package canvas

import "lastone/internal/gfx/geom"

// Cropped hides what draw puts outside r. Unlike Clip, it keeps any clip that is already in force.
func (c *Canvas) Cropped(r geom.Rect, draw func()) {
	outer := c.clip
	c.clip = c.snap(c.Placed(r)).Intersect(outer)
	draw()
	c.clip = outer
}
